// Says beside the pages how the work stands: its progress, a fault that stops it, or a warning.

import { label } from "./page_data.js";

const maker = document.getElementById("maker");
const words = document.getElementById("standing");
const bar = document.getElementById("progress");
const retryButton = document.querySelector("[data-do=retry]");
const faultButton = document.querySelector("[data-do=showFault]");

/** Show a state, by which the style sheet goes: "loading", "working", "ready", "refused" or "stopped". */
function show(state, message, { leadsToField = false } = {}) {
  maker.dataset.state = state;
  if (words.textContent !== message) words.replaceChildren(message);
  bar.hidden = !["loading", "working"].includes(state);
  retryButton.hidden = state !== "stopped";
  faultButton.hidden = !leadsToField;
}

/** Show how much of Python has come, as a share of 1. */
export function showLoading(share) {
  show("loading", label(share < 1 ? "loading" : "starting"));
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
}

/** Show how much of the pages has been made, as a share of 1. */
export function showWorking(share) {
  show("working", label("working"));
  bar.value = share;
}

/** Show that the work is done. `fault` is the first error or warning, if any, and `sentence` its words. */
export function showOutcome(fault, sentence) {
  show(fault?.warning === false ? "refused" : "ready", sentence ?? "", { leadsToField: Boolean(fault?.key) });
}

/** Show that the maker cannot go on, for a `MakerError` or any other. */
export function showFailure(error) {
  const kind = ["failed", "too_old"].includes(error.kind) ? error.kind : "broken";
  if (kind === "broken") console.error(error);
  show("stopped", label(kind));
  retryButton.hidden = kind === "too_old";
}
