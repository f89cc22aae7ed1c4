// Follows the state of the preview on the server, by one long poll that every listener shares.

const RETRY_MS = 1000;
const NOTHING_YET = { rev: null, build: null, failed: false, busy: null, faults: [], documents: [] };

const listeners = new Set();
let state = null;
let polling = null; // The controller that aborts the long poll.

/** Returns the URL of one of the server's own paths. */
export function address(path) {
  return new URL(`../${path}`, import.meta.url);
}

/**
 * Calls `listener(state)` on every change, and at once if the state is known. While the server is away, the state is
 * the last one with `offline: true`.
 */
export function watchState(listener) {
  listeners.add(listener);
  if (state) listener(state);
  if (!polling) poll();
}

function notify(newState) {
  state = newState;
  for (const listener of Array.from(listeners)) {
    try {
      listener(state);
    } catch (error) {
      reportError(error); // The others still need to hear.
    }
  }
}

async function poll() {
  polling = new AbortController();
  const { signal } = polling;
  let rev = null; // The first answer comes at once, as the server may be another one by now.
  while (!signal.aborted) {
    const newState = await fetchState(rev, signal);
    if (signal.aborted) return;
    if (newState && newState.rev !== rev) notify(newState);
    if (!newState && !state?.offline) notify({ ...(state ?? NOTHING_YET), busy: null, offline: true });
    if (!newState) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    rev = newState?.rev ?? null;
  }
}

/** Returns a promise of the next state after revision `rev`, or of null if the server is away. */
function fetchState(rev, signal) {
  const url = address(rev === null ? "state" : `state?after=${encodeURIComponent(rev)}`);
  return fetch(url, { signal, cache: "no-store" })
    .then((answer) => (answer.ok ? answer.json() : null))
    .catch(() => null);
}

// All tabs share a browser's six connections to the server, so a tab out of sight gives its own back.
document.addEventListener("visibilitychange", () => {
  polling?.abort();
  if (polling && !document.hidden) poll();
});
