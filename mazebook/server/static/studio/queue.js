// Runs all that reads or writes the project in one queue, so that an edit always names its file's latest version.

import { reloadModel } from "./loading.js";
import { announceModelChange, model } from "./model.js";
import { askingBeforeReplacing } from "./replacement_question.js";
import { showToast } from "./toast.js";

const RETRY_MS = 2000;
let endOfQueue = Promise.resolve();
let waitingReload = null;

/** This has a function for each thing that was typed or picked but is not queued yet. Calling it queues that thing. */
export const pendingInput = new Set();

/**
 * Wait until all pending input is in the queue. Whatever moves or removes an item waits for this first, or what was
 * typed for that item would land on its neighbour.
 */
export async function flushPendingInput() {
  if (!pendingInput.size) return;
  await Promise.all([...pendingInput].map((flush) => flush()));
  await flushPendingInput();
}

/** Run `work` after all earlier work, and return its result. If it is refused, say why, and return undefined. */
function enqueue(work) {
  endOfQueue = endOfQueue.then(work).catch((error) => {
    model.wasSaveRefused = true;
    showToast(error.message, { isFault: true, isStillTrue: () => model.wasSaveRefused });
  });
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
export function queueSave(work) {
  model.unsaved.add(work);
  model.wasSaveRefused = false;
  announceModelChange();
  return enqueue(async () => {
    try {
      const result = await askingBeforeReplacing(work);
      await retryWhileOffline(reloadModel);
      return result ?? true;
    } finally {
      model.unsaved.delete(work);
    }
  });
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

// The browser asks before it leaves a page on which something is not saved yet.
addEventListener("beforeunload", (event) => {
  if (model.unsaved.size || pendingInput.size) event.preventDefault();
});
