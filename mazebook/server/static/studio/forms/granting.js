// Saves a choice with whatever must give way to it. The server knows what goes with what.

import { post } from "../api.js";
import { valueAt } from "../model.js";
import { save } from "../queue.js";

/** A file, or the group at `at` in it, as the server is told of it. */
export function scopeOf(file, at, inherited) {
  const role = at.length ? "group" : file.role;
  return { role, kind: file.kind, path: file.path, keys: valueAt(file.keys, at) || {}, inherited };
}

/** `change(changes, label)` saves an edit of the one file. Gives the keys that were `removed` and `changed` too. */
export async function grant(choice, at, label, change) {
  const { changes, chapters, removed, changed } = await post("api/keys/settle", choice);
  const saving = Object.keys(chapters).length
    ? save(() => post("api/keys/grant", { ...choice, label }))
    : !changes.length || change(changes.map((one) => ({ ...one, at: [...at, ...one.at] })), label);
  return { isSaved: Boolean(await saving), removed, changed };
}
