// What the server knows of one document: its parts, pages and checks.
import { address, watchState } from "./state.js";

let latest = null; // The newest request, which all who follow that document share.

function described(slug, rev) {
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
 * Gives `follow(slug)`. From then on, `listener({state, entry, description})` hears of every change: `entry` is the
 * document's line in the state, and `description` its last known parts and checks. Either may be null.
 */
export function watchDocument(listener) {
  let slug; // Undefined until there is something to follow, and null for no document.
  let [state, description, asking, askedAt] = [null, null, null, null];

  function report() {
    if (!state) return;
    const entry = state.documents.find((each) => each.slug === slug) ?? null;
    if (!entry || state.offline) askedAt = null;
    if (!entry) description = null;
    listener({ state, entry, description });
    const isFinal = entry?.settled && description?.settled && description.version === entry.version;
    if (entry && !state.offline && !isFinal && !asking && askedAt !== state.rev) ask();
  }

  // One request at a time: progress moves the state far more often than the pages.
  async function ask() {
    askedAt = state.rev;
    const request = (asking = described(slug, state.rev));
    const answer = await request;
    if (asking !== request) return;
    [description, asking] = [answer ?? description, null];
    report();
  }

  watchState((news) => {
    state = news;
    if (slug !== undefined) report();
  });
  return (another) => {
    if (another === slug) return;
    [slug, description, asking, askedAt] = [another, null, null, null];
    report();
  };
}
