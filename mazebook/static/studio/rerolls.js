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

/** Take codes out of the `reroll` at a line of a file. This is for codes that no maze has since other keys changed. */
export function forgetCodes(path, line, codes) {
  const at = [...itemHolding(path, line).at, "reroll"];
  function changes(file) {
    const kept = asList(valueAt(file.keys, at)).filter((code) => !codes.includes(code.toUpperCase()));
    return [kept.length ? { op: "set", at, value: kept } : { op: "remove", at }];
  }
  return editFile(path, changes, "Forget replaced mazes");
}
