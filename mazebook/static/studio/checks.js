// Shows the checks of the open document in a drawer, from which each leads to its page or its setting.

import { h } from "../serve/dom.js";
import { findingsList } from "../serve/findings.js";
import { goToFault } from "./faults.js";
import { applyFix } from "./mending.js";
import { announceModelChange } from "./model.js";
import { viewer } from "./printed.js";
import { rewordFault } from "./wording.js";

function closeDrawerAnd(action) {
  return (...args) => {
    checksDrawer.hidePopover();
    action(...args);
  };
}

const findings = findingsList({
  onPage: closeDrawerAnd(viewer.goTo),
  onFault: closeDrawerAnd(goToFault),
  onFix: closeDrawerAnd(applyFix),
  reword: rewordFault,
});
export const checksDrawer = h(
  "section",
  { id: "checks", class: "drawer", popover: true, "aria-label": "Checks" },
  findings.element,
);
export const showChecks = (slug) => findings.show(slug);

// The list of findings does the counting, and the top bar repeats its summary whenever that changes.
const summary = findings.element.querySelector(".findings-summary");
new MutationObserver(announceModelChange).observe(summary, { childList: true });
export const checksSummary = () => ({ state: summary.dataset.state, words: summary.textContent.toLowerCase() });
