// Saves a choice together with whatever must give way to it. The server knows what goes with what.

import { post } from "../api.js";
import { queueSave } from "../queue.js";
import { valueAt } from "../values.js";

/** Return a file, or the group at the trail `at` in it, in the form of the server's class `FormScope`. */
export function scopeOf(file, at, inherited) {
  return {
    role: at.length ? "group" : file.role,
    kind: file.kind.name,
    path: file.path,
    keys: valueAt(file.keys, at) || {},
    inherited,
  };
}

/**
 * Save a choice, which has the form of the server's class `FormChoice`. Return `isSaved`, and the names of the other
 * keys that were `removed` and `changed`. `saveChanges(changes, label)` must save an edit of the choice's own file.
 */
export async function saveChoice(choice, at, label, saveChanges) {
  const { changes, chapters, removed, changed } = await post("api/keys/resolve", choice);
  let isSaved = true;
  if (Object.keys(chapters).length) {
    // Several files change, so the server saves them itself, as one step of Undo.
    isSaved = await queueSave(() => post("api/keys/apply-to-book", { ...choice, label }));
  } else if (changes.length) {
    const changesInFile = changes.map((change) => ({ ...change, at: [...at, ...change.at] }));
    isSaved = await saveChanges(changesInFile, label);
  }
  return { isSaved: Boolean(isSaved), removed, changed };
}
