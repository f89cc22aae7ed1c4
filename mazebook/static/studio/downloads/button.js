// Makes one download's button, which starts the work, shows its progress, and saves the file or says why it cannot.

import { h, withCode } from "../../serve/dom.js";
import { capitalise } from "../../serve/words.js";
import { post } from "../api.js";
import { rewordFault } from "../wording.js";
import { saveFile, waitForJob, WORDS_BY_STATE } from "./jobs.js";

const problemLine = (message) => h("p", { class: "fault" }, withCode(capitalise(message)));

function faultLine(fault) {
  const { place, text } = rewordFault(fault);
  const words = [fault.warning && "Warning", place, text].filter(Boolean).join(": ");
  return h("p", { class: fault.warning ? "fault warning" : "fault" }, withCode(words));
}

/** Return the lines that say why a job ended without a file. */
function failureLines(job) {
  if (job.state !== "failed") return h("p", { class: "hint" }, WORDS_BY_STATE[job.state]);
  const errors = job.faults.filter((fault) => !fault.warning);
  return [problemLine(WORDS_BY_STATE.failed), job.problem && problemLine(job.problem), errors.map(faultLine)];
}

/**
 * Return {element, clearOutcome} for one of the server's offers. `request` is what to ask the server for. `options` is
 * null, or {element, chosen()} with more to ask for. `onMade` is called with the status of each job that succeeds.
 */
export function downloadButton(offer, request, options, onMade) {
  const outcome = h("div", { class: "download-outcome", role: "status" });
  const bar = h("progress", { "aria-label": `Making: ${offer.label}` });
  const doing = h("span", { class: "hint" });
  const cancelButton = h("button", { type: "button", class: "quiet", onclick: cancel }, "Cancel");
  const progress = h("div", { class: "download-progress", hidden: true }, h("div", {}, bar, doing), cancelButton);
  const label = h("span", { class: "download-label" }, offer.label);
  const button = h(
    "button",
    { type: "button", class: offer.is_main ? "download-button primary" : "download-button", onclick: onPress },
    h("span", { class: "download-words" }, label, h("span", {}, offer.about)),
    h("span", { class: "download-kind" }, offer.file.split(".").at(-1).toUpperCase()),
  );
  let startedJob = null; // This is a promise of the job's first status, for as long as the job runs.

  async function cancel() {
    // A failure needs no message here, as `makeAndSave` is asking the same server.
    await startedJob.then(({ id }) => post("api/downloads/cancel", { id })).catch(() => null);
  }

  function showProgress(job) {
    progress.hidden = false;
    doing.textContent = job.total > 1 ? `${job.doing}: ${job.done} of ${job.total}` : job.doing;
    if (job.total > 1) bar.value = job.done / job.total;
    else bar.removeAttribute("value");
  }

  /** Run the job, and return the lines that say what came of it. */
  async function makeAndSave() {
    startedJob = post("api/downloads", { ...request, ...options?.chosen() });
    const job = await waitForJob(await startedJob, showProgress);
    if (job.state !== "ready") return failureLines(job);
    const name = offer.saved_as ?? offer.file;
    saveFile(job, offer.file, name);
    onMade(job);
    return [h("p", { class: "download-done" }, `In your downloads: ${name}`), job.faults.map(faultLine)];
  }

  async function onPress() {
    if (startedJob) return;
    outcome.replaceChildren();
    const lines = await makeAndSave().catch((error) => problemLine(error.message));
    if (document.activeElement === cancelButton) button.focus();
    startedJob = null;
    progress.hidden = true;
    outcome.replaceChildren(h("div", {}, lines));
  }

  return {
    element: h("div", { class: "download" }, button, progress, outcome, options?.element),
    clearOutcome: () => outcome.replaceChildren(),
  };
}
