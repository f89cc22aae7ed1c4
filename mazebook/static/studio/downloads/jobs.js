// Follows a download that the server is making, and has the browser save its file.

import { h } from "../../serve/dom.js";
import { get, serverUrl } from "../api.js";

const POLL_MS = 250;
export const WORDS_BY_STATE = {
  cancelled: "Cancelled.",
  outdated: "Your files changed while this was being made. Press the button again for the new one.",
  failed: "This could not be made.",
};

/** Ask the server about a job until it ends, and return its last status. */
export async function waitForJob(job, onProgress) {
  if (job.state !== "working") return job;
  onProgress?.(job);
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return waitForJob(await get(`api/downloads/${job.id}`), onProgress);
}

/** Have the browser save one file of a finished job under a name. */
export function saveFile(job, file, name) {
  const href = serverUrl(`api/downloads/${job.id}/${encodeURIComponent(file)}`, { as: name });
  h("a", { href, download: name }).click();
}
