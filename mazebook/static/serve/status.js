// Says how far the work has come, and why the pages are not there yet, or not the newest.
import { h } from "./dom.js";

/** Returns `[kind, words]` for the status line. Work on other documents is not mentioned. */
function statusOf({ state, entry }, hasPages) {
  if (state.offline) return ["stopped", "mazebook has stopped. Start it again to carry on."];
  if (entry?.outdated && hasPages) return ["stopped", "These are the last good pages, until the fault is mended."];
  if (entry ? entry.outdated : state.failed) return ["stopped", "No pages until the fault is mended."];
  if (state.busy && !entry?.settled) return ["busy", `${state.busy.doing}…`];
  if (hasPages) return ["idle", ""];
  return ["idle", entry?.printed ? "Setting the pages…" : "There are no printed pages to show."];
}

/** Returns the status line of the viewer. Its `show` takes what `watchDocument` gives. */
export function pageStatus() {
  const words = h("span", { role: "status" });
  const bar = h("progress", { "aria-label": "Progress" });
  const element = h("div", { class: "page-status" }, words, bar);

  function show(known, hasPages) {
    const [kind, text] = statusOf(known, hasPages);
    const { busy } = known.state;
    words.ariaLive = kind === "busy" ? "off" : "polite"; // Each keystroke brings several steps.
    if (words.textContent !== text) words.textContent = text;
    element.dataset.kind = kind;
    element.classList.toggle("shown", Boolean(text));
    bar.hidden = kind !== "busy" || !(busy.total > 1);
    if (!bar.hidden) Object.assign(bar, { max: busy.total, value: busy.done });
  }

  return { element, show };
}
