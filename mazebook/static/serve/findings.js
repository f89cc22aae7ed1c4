// Lists a document's faults and preflight checks, the worst first, each with a link to its page.
import { watchDocument } from "./documents.js";
import { h, withCode } from "./dom.js";
import { nameOf } from "./spreads.js";
import { capitalise, countOf } from "./words.js";

const STATE_NAMES = { fault: "Fault", warning: "Warning", pass: "Passed" };

/** Returns a fault's place and text in the words of the server. */
function asWritten({ file, line, message }) {
  return { place: file && line ? `${file}, line ${line}` : file, text: message };
}

/** Returns three lists: the faults, the warnings and the passed checks. Those of other documents are left out. */
function findingsOf(state, slug, description, reword) {
  const faults = state.faults
    .filter((fault) => (fault.document ?? slug) === slug || !state.documents.some((d) => d.slug === fault.document))
    .map((fault) => ({ ...fault, state: fault.warning ? "warning" : "fault", ...reword(fault), fault }));
  // What preflight finds is also among the faults, where it has a file and a line.
  const isAmongFaults = (check) => check.state !== "pass" && faults.some((fault) => fault.message.includes(check.text));
  const all = [...faults, ...(description?.checks ?? []).filter((check) => !isAmongFaults(check))];
  return Object.keys(STATE_NAMES).map((kind) => all.filter((finding) => finding.state === kind));
}

/**
 * Returns the list of findings, as `{element, show(slug)}`.
 * `onPage(part, page)` and `onFault(fault)` are called when the user follows a finding. `reword(fault)` gives the
 * `place` and the `text` to show, and perhaps the `fixLabel` of a button that calls `onFix(fault)`.
 */
export function findingsList({ onPage, onFault, onFix, reword = asWritten }) {
  const summary = h("p", { class: "findings-summary", role: "status" });
  const problems = h("ul");
  const passes = h("ul");
  const passCount = h("summary");
  const passed = h("details", { hidden: true }, passCount, passes);
  const element = h("div", { class: "findings" }, summary, problems, passed);
  let slug = null;
  let shownJson = null;

  const link = (words, onclick) => h("button", { type: "button", class: "finding-link", onclick }, words);

  function listItem({ state, name, text, part, page, place, fixLabel, fault }) {
    return h(
      "li",
      { "data-state": state },
      h("span", { class: "visually-hidden" }, `${STATE_NAMES[state]}: `),
      name && h("strong", {}, `${capitalise(name)} `),
      withCode(name ? text : capitalise(text)),
      h(
        "span",
        { class: "finding-places" },
        (page || part) && link(nameOf(part ?? "pages", [page ?? 1]), () => onPage(part ?? "pages", page ?? 1)),
        place && (onFault ? link(place, () => onFault(fault)) : h("span", { class: "hint" }, place)),
      ),
      Boolean(fixLabel) && h("button", { type: "button", class: "finding-fix", onclick: () => onFix(fault) }, fixLabel),
    );
  }

  const follow = watchDocument(({ state, entry, description }) => {
    const [faults, warnings, good] = findingsOf(state, slug, description, reword);
    const isChecking = entry?.printed && !(entry.settled && description?.settled);
    const counts = [];
    if (faults.length) counts.push(countOf(faults.length, "fault"));
    if (warnings.length) counts.push(countOf(warnings.length, "warning"));
    const words = counts.join(" and ") || (isChecking ? "Checking the pages…" : "Nothing to mend");
    if (summary.textContent !== words) summary.textContent = words;
    summary.dataset.state = (faults[0] ?? warnings[0])?.state ?? (isChecking ? "checking" : "pass");

    const json = JSON.stringify([faults, warnings, good]);
    if (json === shownJson) return; // This leaves the keyboard's focus where it is.
    shownJson = json;
    problems.replaceChildren(...[...faults, ...warnings].map(listItem));
    passes.replaceChildren(...good.map(listItem));
    passCount.textContent = `${countOf(good.length, "check")} passed`;
    passed.hidden = !good.length;
  });

  return {
    element,
    show(another) {
      slug = another;
      follow(slug);
    },
  };
}
