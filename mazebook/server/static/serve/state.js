// What the server knows, kept up to date by one long poll that every listener shares.

const RETRY_MS = 1000;
const NOTHING_YET = { rev: null, build: null, failed: false, busy: null, faults: [], documents: [] };

const listeners = new Set();
let state = null;
let polling = null;

/** The URL of one of the server's own paths. */
export function address(path) {
  return new URL(`../${path}`, import.meta.url);
}

/**
 * Calls `listener(state)` on every change, and at once if the state is known. While the server is away, the state is
 * the last one with `offline: true`. Gives a function that stops the calls.
 */
export function watchState(listener) {
  listeners.add(listener);
  if (state) listener(state);
  if (!polling) poll();
  return () => listeners.delete(listener);
}

function tell(news) {
  state = news;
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
    const news = await ask(rev, signal);
    if (signal.aborted) return;
    if (news && news.rev !== rev) tell(news);
    if (!news && !state?.offline) tell({ ...(state ?? NOTHING_YET), busy: null, offline: true });
    if (!news) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    rev = news?.rev ?? null;
  }
}

function ask(rev, signal) {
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
