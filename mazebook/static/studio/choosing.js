// Saves a choice in a form together with whatever must give way to it. The server knows what goes with what.

import { valueAt } from "../forms/values.js";
import { post } from "./api.js";
import { editFile } from "./edits.js";
import { inheritedKeys } from "./inheritance.js";
import { model } from "./model.js";
import { noteOldTitle } from "./naming.js";
import { retryWhileOffline } from "./queue.js";

/** Return an item's keys, and those that it inherits, in the form of the server's class `FormScope`. */
export function scopeOf(item) {
  const file = model.files.get(item.path);
  return {
    role: item.at.length ? "group" : file.role,
    kind: file.kind.name,
    path: file.path,
    keys: valueAt(file.keys, item.at) || {},
    inherited: inheritedKeys(item),
  };
}

/**
 * Save a choice for an item, and return the server's `Resolution`, or undefined if the user took the choice back.
 * Throw if the choice makes no sense. `options` are those of `editFile`.
 */
export async function saveChoice(item, choice, label, options = {}) {
  let resolution;
  let refusal;

  // What must give way depends on all earlier choices, so it is worked out only when the edit's turn comes.
  async function changes() {
    const request = { ...scopeOf(item), ...choice };
    if (choice.key === "title") noteOldTitle(item, request.keys.title);
    resolution = await retryWhileOffline(() => post("api/keys/resolve", request)).catch(
      (error) => void (refusal = error),
    );
    if (!resolution) return [];
    if (!Object.keys(resolution.chapters).length) {
      return resolution.changes.map((change) => ({ ...change, at: [...item.at, ...change.at] }));
    }
    // Several files change, so the server saves them itself, all or none.
    await retryWhileOffline(() => post("api/keys/apply-to-book", { ...request, label }));
    return [];
  }

  const heldAs = JSON.stringify([item.path, item.at, choice.class_group, choice.key ?? label]);
  const isSaved = await editFile(item.path, changes, label, { heldAs, ...options });
  if (refusal) throw refusal;
  return isSaved ? resolution : undefined;
}
