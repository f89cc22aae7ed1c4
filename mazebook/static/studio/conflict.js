// When the studio and another program have changed the same thing, shows both versions and lets the user choose.

import { h } from "../serve/dom.js";
import { askQuestion } from "./dialogs.js";
import { fileName } from "./model.js";

const VERBS = { remove: "Remove", move: "Move", insert: "Add to" };

/** Return what the file now says in the part that a change is about. */
function textInFile(file, { op, at }) {
  if (!at) return file[op];
  const span = file.lines.find((line) => line.at.length === 1 && line.at[0] === at[0]);
  if (!span) return `No ${at[0]}`;
  const lines = file.text.split(/\r\n?|\n/);
  return lines.slice(span.first - 1, span.last).join("\n");
}

/** Return one of the studio's changes in words. */
function describeChange({ op, at, value }) {
  if (!at) return value;
  const name = at.map((step) => (typeof step === "number" ? `item ${step + 1}` : step)).join(", ");
  const valueText = typeof value === "string" ? value : JSON.stringify(value);
  const subject = valueText === undefined ? name : `${name}: ${valueText}`;
  return VERBS[op] ? `${VERBS[op]} ${subject}` : subject;
}

function versionBox(label, texts) {
  return h("label", {}, label, h("textarea", { readonly: true, rows: 10 }, [...new Set(texts)].join("\n")));
}

/**
 * Ask which version to keep, and return the changes to make after all. `base` is the file as both sides had it, and
 * `clashes` are the changes that conflict.
 */
export function askAboutConflict(base, file, changes, clashes) {
  const theirs = clashes.map((change) => textInFile(file, change));
  const mine = clashes.map(describeChange);
  const prose = clashes.find(({ op }) => op === "prose");
  const bothProse = prose && [{ ...prose, base: base.prose }];
  return askQuestion({
    title: `${fileName(file.path)} was changed in another program`,
    body: [
      h("p", {}, "You have changed the same thing here. Nothing has been overwritten."),
      h(
        "div",
        { class: "two-versions" },
        versionBox("In the file now", theirs),
        versionBox("Yours, from the studio", mine),
      ),
    ],
    answers: [
      { label: "Keep the file’s", value: [] },
      bothProse && { label: "Keep both", value: bothProse },
      { label: "Use mine", value: changes },
    ].filter(Boolean),
  });
}
