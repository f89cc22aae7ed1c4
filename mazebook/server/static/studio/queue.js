// Everything that reads or writes the project waits in one line, so that an edit always names the latest version.

import { announce, model, reload } from "./model.js";
import { askingBeforeReplacing } from "./replacing.js";
import { tell } from "./toast.js";

const RETRY_MS = 2000;
let last = Promise.resolve();
let waitingReload = null;

/** What has been typed or picked, but is not in the line yet. Each is a function that sees it on its way. */
export const beforeSaving = new Set();

/** Whatever moves or removes a part waits for this, or what was typed for that part would land on its neighbour. */
export async function afterTyping() {
  if (!beforeSaving.size) return;
  await Promise.all([...beforeSaving].map((hurry) => hurry()));
  await afterTyping();
}

/** Runs after all earlier work, and gives its result; or says why it was refused, and gives undefined. */
function enqueue(work) {
  last = last.then(work).catch((error) => {
    model.refused = true;
    tell(error.message, { isFault: true, holds: () => model.refused });
  });
  return last.finally(announce);
}

export function refresh() {
  waitingReload ??= enqueue(async () => {
    waitingReload = null;
    await whenReachable(reload);
  });
  return waitingReload;
}

/** As `enqueue`, for work that changes files. The project is read again before it counts as done. */
export function save(work) {
  model.unsaved.add(work);
  model.refused = false;
  announce();
  return enqueue(async () => {
    try {
      const result = await askingBeforeReplacing(work);
      await whenReachable(reload);
      return result ?? true;
    } finally {
      model.unsaved.delete(work);
    }
  });
}

/** Tries again for as long as the server does not answer. So the request must be safe to send twice. */
export async function whenReachable(request) {
  try {
    return await request();
  } catch (error) {
    if (error.status !== 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return whenReachable(request);
  }
}

addEventListener("beforeunload", (event) => (model.unsaved.size || beforeSaving.size) && event.preventDefault());
