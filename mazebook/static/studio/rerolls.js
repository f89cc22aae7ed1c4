// Replaces single mazes, by listing their codes under the key `reroll`.

import { post } from "./api.js";
import { editFile } from "./edits.js";
import { itemHolding } from "./items.js";
import { showToastWithUndo } from "./undo.js";
import { appendChange, asList, removalOf, valueAt } from "../forms/values.js";

/** Replace a maze. Its code goes in the document's main file, where it holds wherever the maze may move. */
export async function replaceMaze(entry, { code: printedCode, made_code: madeCode, edits_code: editsCode, number }) {
  const code = madeCode || printedCode;
  function changes(file) {
    if (asList(file.keys.reroll).includes(code)) return [];
    const hasEdits = editsCode && file.keys.edits?.[editsCode];
    return [appendChange(file, "reroll", code), ...(hasEdits ? [removalOf(file, ["edits", editsCode])] : [])];
  }
  if (!(await editFile(entry.file, changes, `Replace maze ${number}`))) return;
  await post("api/keep-picked", { slug: entry.slug, number });
  showToastWithUndo(`Replaced maze ${number}.`);
}

/** Take codes that no maze has any more out of the `reroll` and the `edits` of the item at a line of a file. */
export function forgetCodes(path, line, codes) {
  const isKept = (code) => !codes.includes(code.toUpperCase());
  function changesTo(file, key) {
    const at = [...itemHolding(path, line).at, key];
    const stated = valueAt(file.keys, at);
    const entries = key === "edits" ? Object.entries(stated || {}) : asList(stated).map((code) => [code]);
    const kept = entries.filter(([code]) => isKept(code));
    if (kept.length === entries.length) return [];
    const value = key === "edits" ? Object.fromEntries(kept) : kept.flat();
    return [kept.length ? { op: "set", at, value } : { op: "remove", at }];
  }
  return editFile(
    path,
    (file) => ["reroll", "edits"].flatMap((key) => changesTo(file, key)),
    "Forget mazes that are gone",
  );
}
