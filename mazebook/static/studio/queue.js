// Runs all that reads or writes the project in one queue, so that an edit always names its file's latest version.

import { pendingInput } from "../forms/typing.js";
import { currentAction } from "./actions.js";
import { asAction } from "./api.js";
import { reloadModel } from "./loading.js";
import { announceModelChange, model } from "./model.js";
import { askingBeforeReplacing } from "./replacement_question.js";
import { showFaultToast } from "./toast.js";

const RETRY_MS = 2000;
let endOfQueue = Promise.resolve();
let waitingReload = null;

/**
 * Put all pending input into the queue. Whatever moves or removes an item does this first, or what was typed for that
 * item would land on its neighbour.
 */
export function flushPendingInput() {
  for (const flush of pendingInput) flush();
}

/** Wait until all that has been typed or picked is saved, unless the studio has stopped. */
export async function allSaved() {
  flushPendingInput();
  if (!model.isOffline) await endOfQueue;
}

/** Run `work` after all earlier work, and return its result. If it is refused, tell `onRefusal`, and return undefined. */
function enqueue(work, onRefusal = (error) => showFaultToast(error.message)) {
  endOfQueue = endOfQueue.then(work).catch((error) => void onRefusal(error));
  return endOfQueue.finally(announceModelChange);
}

/** Reload the model in its turn. Calls that come while a reload is still waiting share that one. */
export function queueReload() {
  waitingReload ??= enqueue(async () => {
    waitingReload = null;
    await retryWhileOffline(reloadModel);
  });
  return waitingReload;
}

/**
 * Run `work`, which changes files, in its turn, and then reload the model. Return the work's result, or true if it has
 * none; false if the user took the change back; or undefined if the server refused it.
 */
export function queueSave(work, { action = currentAction(), onRefusal } = {}) {
  model.unsaved.add(work);
  model.savesBegun += 1;
  announceModelChange();
  return enqueue(async () => {
    try {
      const result = await asAction(action, () => askingBeforeReplacing(work));
      await retryWhileOffline(reloadModel);
      return result ?? true;
    } finally {
      model.unsaved.delete(work);
    }
  }, onRefusal);
}

/** Try a request again for as long as the server does not answer. So the request must be safe to send twice. */
export async function retryWhileOffline(request) {
  try {
    return await request();
  } catch (error) {
    if (error.status !== 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return retryWhileOffline(request);
  }
}

export const isAllSaved = () => !(model.unsaved.size || pendingInput.size || model.heldEdits.size);

// The browser asks before it leaves a page on which something is not saved yet.
addEventListener("beforeunload", (event) => {
  if (!isAllSaved()) event.preventDefault();
});
addEventListener("input", announceModelChange); // What has just been typed is not saved yet.
