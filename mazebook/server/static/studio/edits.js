// Changes to files. None overwrites what another program has written, unless the user has seen both.

import { post, upload } from "./api.js";
import { settleConflict } from "./conflict.js";
import { model, remember, valueAt } from "./model.js";
import { afterTyping, save, whenReachable } from "./queue.js";
import { tell } from "./toast.js";

/** What the user has had on screen so far. Take it when typing begins, and give it to `edit` as `seen`. */
export const seenSoFar = () => model.outsideChanges.length;

/**
 * `changes` is a list, or a function that makes one from the file as it is when the edit's turn comes.
 * Gives true once they are written, false if the user would rather not, and undefined if they were refused.
 */
export function edit(path, changes, label, { seen = seenSoFar(), route = "api/edit" } = {}) {
  return save(() => write({ path, label, route }, changes, seen));
}

async function write(job, changes, seen) {
  const { path, label, route } = job;
  const file = model.files.get(path);
  const wanted = typeof changes === "function" ? changes(file) : changes;
  const unseen = model.outsideChanges.slice(seen).filter(({ after }) => after.path === path);
  const clashes = wanted.filter((change) => unseen.some((outside) => touches(outside, change)));
  const agreed = clashes.length ? await settleConflict(file, wanted, clashes) : wanted;
  if (!agreed.length) return false;
  const seenNow = seenSoFar();
  try {
    const body = { path, version: file.version, label, changes: agreed };
    model.files.set(path, await whenReachable(() => post(route, body)));
    return true;
  } catch (error) {
    if (error.status !== 409 || !error.body?.file) throw error;
    remember(error.body.file);
    return write(job, clashes.length ? agreed : changes, seenNow);
  }
}

/** A place in a list means something else once the list has changed, so the whole list is compared. */
function touches({ before, after }, { op, at }) {
  if (!at) return before[op] !== after[op];
  const [old, fresh] = [before, after].map(({ keys }) => JSON.stringify(valueAt(keys, at.slice(0, 1))));
  return old !== fresh;
}

/** Copies a file into the project, and gives the name by which `beside` can refer to it. */
export async function bringIn(beside, file) {
  return (await save(() => upload(beside, file)))?.name;
}

async function step(direction, done) {
  let label;
  await afterTyping();
  await save(async () => {
    label = model.project[direction];
    if (label) await post(`api/${direction}`, {});
    if (label) tell(`${done}: ${label}`);
  });
}

export const undo = () => step("undo", "Undone");
export const redo = () => step("redo", "Done again");

export function tellWithUndo(message) {
  const label = model.project.undo;
  tell(message, { action: { label: "Undo", run: undo }, holds: () => model.project.undo === label });
}
