// Downloads the sheets of one pupil, just as they are in the whole class's.

import { post } from "../api.js";
import { allSaved } from "../queue.js";
import { showToast } from "../toast.js";
import { rewordFault } from "../wording.js";
import { saveFile, waitForJob, WORDS_BY_STATE } from "./jobs.js";

/** Return words as a part of a file's name. A note in brackets, as on an allergy, is left out. */
const plainName = (words) =>
  words
    .replace(/\(.*/, "")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? "sheet";

export async function reprintPupil(entry, index, pupilName) {
  await allSaved();
  const job = await waitForJob(await post("api/downloads", { work: "reprint", slug: entry.slug, pupil: index }));
  if (job.state !== "ready") {
    const fault = job.faults.find(({ warning }) => !warning);
    throw new Error(`${WORDS_BY_STATE[job.state]} ${fault ? rewordFault(fault).text : job.problem}`.trim());
  }
  const name = `${plainName(entry.title)}-${plainName(pupilName)}.pdf`;
  saveFile(job, job.files[0], name);
  showToast(`In your downloads: ${name}`);
}
