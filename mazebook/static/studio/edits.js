// Saves changes to files. None overwrites what another program has written, unless the user has seen both versions.
// A change is {op, at, value, to}, as the server's class `Change` describes it.

import { currentAction } from "./actions.js";
import { post, upload } from "./api.js";
import { askAboutConflict } from "./conflict.js";
import { holdEdit, releaseEdit } from "./held_edits.js";
import { holdFile, model, rememberFile } from "./model.js";
import { queueSave, retryWhileOffline } from "./queue.js";

/** Return how many outside changes the user has had on screen. Take it when typing begins, for `editFile`. */
export const outsideChangesSeen = () => model.outsideChanges.length;

/**
 * Save changes to a file. Return true once they are written, false if the user took them back, or undefined if they
 * were refused. `changes` is a list, or a function that makes one from the file as it is when the edit's turn comes.
 *
 * `seen` is what `outsideChangesSeen` gave when the user began the edit. With a name as `heldAs`, an edit that is refused
 * waits under that name until it is written after all, or the user drops it.
 */
export async function editFile(path, changes, label, options = {}) {
  const { seen = outsideChangesSeen(), route = "api/edit", action = currentAction(), heldAs } = options;
  const edit = { path, label, route };
  let waiting = null;
  const onRefusal = heldAs && ((error) => (waiting = holdEdit(heldAs, edit, error.message)));
  const isSaved = await queueSave(() => sendEdit(edit, changes, seen), { action, onRefusal });
  if (waiting) return (await waiting) && editFile(path, changes, label, { seen, route, action, heldAs });
  releaseEdit(heldAs, false);
  return isSaved;
}

/** Send an edit. If another program has changed the file meanwhile, try again on its version. */
async function sendEdit(edit, changes, seen) {
  const { path, label, route } = edit;
  const file = model.files.get(path);
  const wanted = typeof changes === "function" ? await changes(file) : changes;
  if (!wanted.length) return true;
  const unseen = model.outsideChanges.slice(seen).filter(({ after }) => after.path === path);
  const clashes = wanted.filter((change) => unseen.some((outside) => touchesSamePart(outside, change)));
  const agreed = clashes.length ? await askAboutConflict(unseen[0].before, file, wanted, clashes) : wanted;
  if (!agreed.length) return false;
  const seenNow = outsideChangesSeen();
  try {
    const body = { path, version: file.version, label, changes: agreed };
    holdFile(await retryWhileOffline(() => post(route, body)));
    return true;
  } catch (error) {
    if (error.status !== 409 || !error.body?.file) throw error;
    rememberFile(error.body.file);
    return sendEdit(edit, clashes.length ? agreed : changes, seenNow);
  }
}

/** Return whether an outside change altered the part of a file that one of the studio's changes is about. */
function touchesSamePart({ before, after }, { op, at }) {
  if (!at) return before[op] !== after[op]; // The change is to the file's "prose", or to all its "text".
  // An index means something else once its list has changed, so the whole top-level value is compared.
  return JSON.stringify(before.keys[at[0]]) !== JSON.stringify(after.keys[at[0]]);
}

/** Copy a file into the project in its turn, and return its name there, or undefined if it was refused. */
export const queueUpload = (beside, file) => queueSave(() => upload(beside, file));
