// One download: its button, its progress, and what came of it.

import { h, withCode } from "../serve/dom.js";
import { address, get, post } from "./api.js";
import { reworded } from "./wording.js";

const ASK_EVERY_MS = 250;
const ENDINGS = {
  cancelled: "Cancelled.",
  outdated: "Your files changed while this was being made. Press the button again for the new one.",
  failed: "This could not be made.",
};

const pause = () => new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
const problem = (message) => h("p", { class: "fault" }, withCode(message[0].toUpperCase() + message.slice(1)));

function faultLine(fault) {
  const { place, text } = reworded(fault);
  const words = `${fault.warning ? "Warning at" : "At"} “${place}”: ${text}`;
  return h("p", { class: fault.warning ? "fault warning" : "fault" }, withCode(words));
}

/** `options` is null, or `{element, chosen()}`, which adds to the order. `forget` clears what came of the last press. */
export function downloadButton(offer, order, options, onMade) {
  const outcome = h("div", { class: "download-outcome", role: "status" });
  const bar = h("progress", { "aria-label": `Making: ${offer.label}` });
  const doing = h("span", { class: "hint" });
  const cancel = h("button", { type: "button", class: "quiet", onclick: stop }, "Cancel");
  const progress = h("div", { class: "download-progress", hidden: true }, h("div", {}, bar, doing), cancel);
  const button = h(
    "button",
    { type: "button", class: offer.is_main ? "download-button primary" : "download-button", onclick: press },
    h("span", { class: "download-words" }, h("span", { class: "download-label" }, offer.label), h("span", {}, offer.about)),
    h("span", { class: "download-kind" }, offer.file.split(".").at(-1).toUpperCase()),
  );
  let started = null;

  async function stop() {
    // A failure shows through `make`, which asks the same server.
    await started.then(({ id }) => post("api/downloads/cancel", { id })).catch(() => null);
  }

  function showStep(job) {
    doing.textContent = job.total > 1 ? `${job.doing}: ${job.done} of ${job.total}` : job.doing;
    if (job.total > 1) bar.value = job.done / job.total;
    else bar.removeAttribute("value");
  }

  async function make() {
    started = post("api/downloads", { ...order, ...options?.chosen() });
    let job = await started;
    while (job.state === "working") {
      showStep(job);
      progress.hidden = false;
      await pause();
      job = await get(`api/downloads/${job.id}`);
    }
    if (job.state === "failed") {
      const errors = job.faults.filter((fault) => !fault.warning);
      return [problem(ENDINGS.failed), job.problem && problem(job.problem), errors.map(faultLine)];
    }
    if (job.state !== "ready") return h("p", { class: "hint" }, ENDINGS[job.state]);
    const name = offer.saved_as ?? offer.file;
    const href = address(`api/downloads/${job.id}/${encodeURIComponent(offer.file)}`, { as: name });
    h("a", { href, download: name }).click();
    onMade(job);
    return [h("p", { class: "download-done" }, `In your downloads: ${name}`), job.faults.map(faultLine)];
  }

  async function press() {
    if (started) return;
    outcome.replaceChildren();
    const words = await make().catch((error) => problem(error.message));
    if (document.activeElement === cancel) button.focus();
    [started, progress.hidden] = [null, true];
    outcome.replaceChildren(h("div", {}, words));
  }

  const element = h("div", { class: "download" }, button, progress, outcome, options?.element);
  return { element, forget: () => outcome.replaceChildren() };
}
