// Follows what the server knows of one document: its parts, pages and checks.
import { address, watchState } from "./state.js";

let latest = null; // The newest request, which all who follow that document share.

/** Returns a promise of a document's description at one revision of the state, or of null after a failure. */
function fetchDescription(slug, rev) {
  if (latest?.slug !== slug || latest.rev !== rev) {
    if (latest?.slug !== slug) latest?.request.abort();
    const request = new AbortController();
    const url = address(`documents/${encodeURIComponent(slug)}`);
    const answer = fetch(url, { signal: request.signal, cache: "no-store" })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    latest = { slug, rev, request, answer };
  }
  return latest.answer;
}

/**
 * Returns a function `follow(slug)`. Once that is called, `listener({state, entry, description})` hears of every change.
 * `entry` is the document's line in the state, and `description` its last known parts and checks. Either may be null.
 */
export function watchDocument(listener) {
  let slug; // Undefined until there is something to follow, and null for no document.
  let state = null;
  let description = null;
  let pending = null; // The promise of a description that is on its way.
  let askedAtRev = null;

  function report() {
    if (!state) return;
    const entry = state.documents.find((each) => each.slug === slug) ?? null;
    if (!entry || state.offline) askedAtRev = null;
    if (!entry) description = null;
    listener({ state, entry, description });
    const isFinal = entry?.settled && description?.settled && description.version === entry.version;
    if (entry && !state.offline && !isFinal && !pending && askedAtRev !== state.rev) ask();
  }

  // There is one request at a time, as progress moves the state far more often than the pages.
  async function ask() {
    askedAtRev = state.rev;
    const request = fetchDescription(slug, state.rev);
    pending = request;
    const answer = await request;
    if (pending !== request) return;
    description = answer ?? description;
    pending = null;
    report();
  }

  watchState((newState) => {
    state = newState;
    if (slug !== undefined) report();
  });
  return (another) => {
    if (another === slug) return;
    slug = another;
    description = pending = askedAtRev = null;
    report();
  };
}
