// Keeps an edit that could not be saved, as when a text editor has left its file broken, so that no typing is lost.
// It is tried again when the file changes, or when the user says so.

import { announceModelChange, model, onModelChange } from "./model.js";

/** End the wait of the edit that is held under a name, if any. It is tried again if `isWanted`, or else dropped. */
export function releaseEdit(name, isWanted) {
  const held = model.heldEdits.get(name);
  model.heldEdits.delete(name);
  held?.release(isWanted);
}

/** Hold an edit in place of any earlier one of the same name, and return a promise of whether to try it again. */
export function holdEdit(name, { path, label }, reason) {
  releaseEdit(name, false);
  return new Promise((release) => {
    model.heldEdits.set(name, { path, label, reason, version: model.files.get(path)?.version, release });
    announceModelChange();
  });
}

onModelChange(() => {
  for (const [name, { path, version }] of model.heldEdits) {
    const file = model.files.get(path);
    if (file && !file.unreadable && file.version !== version) releaseEdit(name, true);
  }
});
