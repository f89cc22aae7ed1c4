// When the studio and another program have changed the same thing, both versions are shown, and the user chooses.

import { h } from "../serve/dom.js";
import { ask } from "./dialogs.js";
import { nameOf } from "./model.js";

const VERBS = { remove: "Remove", move: "Move", insert: "Add to" };

function theirs(file, { op, at }) {
  if (!at) return file[op];
  const span = file.lines.find((line) => line.at.length === 1 && line.at[0] === at[0]);
  return span
    ? file.text
        .split(/\r\n?|\n/)
        .slice(span.first - 1, span.last)
        .join("\n")
    : `No ${at[0]}`;
}

function mine({ op, at, value }) {
  if (!at) return value;
  const name = at.map((step) => (typeof step === "number" ? `item ${step + 1}` : step)).join(", ");
  const shown = typeof value === "string" ? value : JSON.stringify(value);
  return [VERBS[op], shown === undefined ? name : `${name}: ${shown}`].filter(Boolean).join(" ");
}

function version(label, texts) {
  return h("label", {}, label, h("textarea", { readonly: true, rows: 10 }, [...new Set(texts)].join("\n")));
}

/** Gives the changes that are to be made after all. */
export async function settleConflict(file, changes, clashes) {
  const prose = clashes.find(({ op }) => op === "prose");
  const both = prose && [{ op: "prose", value: `${file.prose.trimEnd()}\n\n${prose.value}` }];
  return ask({
    title: `${nameOf(file.path)} was changed in another program`,
    body: [
      h("p", {}, "You have changed the same thing here. Nothing has been overwritten."),
      h(
        "div",
        { class: "two-versions" },
        version(
          "In the file now",
          clashes.map((change) => theirs(file, change)),
        ),
        version("Yours, from the studio", clashes.map(mine)),
      ),
    ],
    answers: [
      { label: "Keep the file’s", value: [] },
      both && { label: "Keep both", value: both },
      { label: "Use mine", value: changes },
    ].filter(Boolean),
  });
}
