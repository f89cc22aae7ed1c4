// A document's faults and preflight checks, the worst first, each leading to its page.
import { watchDocument } from "./documents.js";
import { h, withCode } from "./dom.js";
import { nameOf } from "./spreads.js";

const WORDS = { fault: "Fault", warning: "Warning", pass: "Passed" };

const counted = (count, noun) => count > 0 && `${count} ${noun}${count > 1 ? "s" : ""}`;
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const asWritten = ({ file, line, message }) => ({ place: file && `${file}${line ? `, line ${line}` : ""}`, text: message });

function findingsOf(state, slug, description, reword) {
  const faults = state.faults
    .filter((fault) => (fault.document ?? slug) === slug || !state.documents.some((d) => d.slug === fault.document))
    .map((fault) => ({ ...fault, state: fault.warning ? "warning" : "fault", ...reword(fault), fault }));
  // What preflight finds is also among the faults, where it has a file and a line.
  const isTold = (check) => check.state !== "pass" && faults.some((fault) => fault.message.includes(check.text));
  const all = [...faults, ...(description?.checks ?? []).filter((check) => !isTold(check))];
  return Object.keys(WORDS).map((kind) => all.filter((finding) => finding.state === kind));
}

/**
 * `onPage(part, page)` and `onFault(fault)` are called when the user follows a finding. `reword(fault)` gives the
 * `place` and the `text` to show.
 */
export function findingsList({ onPage, onFault, reword = asWritten }) {
  const summary = h("p", { class: "findings-summary", role: "status" });
  const problems = h("ul");
  const passes = h("ul");
  const passCount = h("summary");
  const passed = h("details", { hidden: true }, passCount, passes);
  const element = h("div", { class: "findings" }, summary, problems, passed);
  let [slug, shown] = [null, null];

  const link = (words, onclick) => h("button", { type: "button", class: "finding-link", onclick }, words);

  function item({ state, name, text, part, page, place, fault }) {
    return h(
      "li",
      { "data-state": state },
      h("span", { class: "visually-hidden" }, `${WORDS[state]}: `),
      name && h("strong", {}, `${sentence(name)} `),
      withCode(name ? text : sentence(text)),
      h(
        "span",
        { class: "finding-places" },
        (page || part) && link(nameOf(part ?? "pages", [page ?? 1]), () => onPage(part ?? "pages", page ?? 1)),
        place && (onFault ? link(place, () => onFault(fault)) : h("span", { class: "hint" }, place)),
      ),
    );
  }

  const follow = watchDocument(({ state, entry, description }) => {
    const [faults, warnings, good] = findingsOf(state, slug, description, reword);
    const isChecking = entry?.printed && !(entry.settled && description?.settled);
    const counts = [counted(faults.length, "fault"), counted(warnings.length, "warning")].filter(Boolean);
    const words = counts.join(" and ") || (isChecking ? "Checking the pages…" : "Nothing to mend");
    if (summary.textContent !== words) summary.textContent = words;
    summary.dataset.state = (faults[0] ?? warnings[0])?.state ?? (isChecking ? "checking" : "pass");

    const now = JSON.stringify([faults, warnings, good]);
    if (now === shown) return; // Leaves the keyboard's focus where it is.
    shown = now;
    problems.replaceChildren(...[...faults, ...warnings].map(item));
    passes.replaceChildren(...good.map(item));
    passCount.textContent = `${counted(good.length, "check")} passed`;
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
