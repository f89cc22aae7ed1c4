// Loads pictures of pages, the most wanted first. A browser has six connections to a server: one is the long poll, and
// two are left for whatever else the user does.
import { h } from "./dom.js";
import { address } from "./state.js";

// These are the urgencies of a picture. The lowest loads first.
export const IN_VIEW = 0;
export const NEARBY = 1;
export const THUMBNAIL = 2;

const MAX_LOADING = 3;
const MAX_LOADING_IN_BACKGROUND = 2;
const MAX_WIDTH_PX = 4096;

const waiting = new Set();
const loading = new Set();

function startNext() {
  const jobs = [...waiting].toSorted((a, b) => a.urgency - b.urgency);
  for (const job of jobs) {
    const isViewLoading = [...loading].some((other) => other.urgency === IN_VIEW);
    if (job.urgency !== IN_VIEW && (isViewLoading || loading.size >= MAX_LOADING_IN_BACKGROUND)) return;
    if (loading.size >= MAX_LOADING) postpone([...loading].findLast((other) => other.urgency !== IN_VIEW));
    start(job);
  }
}

function postpone(job) {
  if (!job) return;
  withdraw(job);
  waiting.add(job);
}

function withdraw(job) {
  job.request?.abort();
  waiting.delete(job);
  loading.delete(job);
  queueMicrotask(startNext); // That runs once the caller has asked for all that it wants.
}

async function start(job) {
  job.request = new AbortController();
  const { signal } = job.request;
  waiting.delete(job);
  loading.add(job);
  const url = job.urgency === IN_VIEW ? job.url : `${job.url}&thumbnail`;
  const outcome = await fetchImage(url, signal).catch(() => ({ problem: "" }));
  if (signal.aborted) return release(outcome.image);
  withdraw(job);
  job.finish(outcome);
}

async function fetchImage(url, signal) {
  const answer = await fetch(url, { signal });
  if (answer.status === 204) return {}; // The page has gone, and the viewer is about to hear so.
  if (!answer.ok) return { problem: (await answer.json()).message };
  const image = h("img", { src: URL.createObjectURL(await answer.blob()), draggable: "false" });
  await image.decode();
  return { image };
}

function release(image) {
  if (image) URL.revokeObjectURL(image.src);
}

/** The picture of one page. It keeps what it shows until a newer one is ready to be painted. */
export class Picture {
  element = h("span", { class: "page-picture" });
  #image = null;
  #shown = null; // The `{url, version, rev}` of the picture that is shown.
  #job = null;
  #refused = null; // The `{url, version, rev}` that last failed.
  #alt = "";

  /**
   * Asks for the picture of a page, `width` of the screen's own pixels wide.
   * After a failure, the same picture is asked for again once `rev` has moved.
   */
  load({ slug, version, rev }, { part, number }, width, urgency) {
    const pixels = Math.min(MAX_WIDTH_PX, Math.ceil(width));
    const query = new URLSearchParams({ width: pixels, v: version });
    const url = address(`pages/${encodeURIComponent(slug)}/${part}/${number}.png?${query}`).href;
    this.element.classList.toggle("outdated", Boolean(this.#shown) && this.#shown.version !== version);
    if (url === this.#job?.url && urgency >= this.#job.urgency) {
      this.#job.urgency = urgency;
      return;
    }
    this.cancelLoading();
    if (url === this.#shown?.url || (url === this.#refused?.url && rev === this.#refused.rev)) return;
    this.#job = { url, urgency, finish: (outcome) => this.#finish({ url, version, rev }, outcome) };
    waiting.add(this.#job);
    queueMicrotask(startNext);
  }

  #finish(asked, { image, problem }) {
    this.#job = null;
    if (!image) {
      this.#refused = asked;
      if (problem && !this.#image) this.element.replaceChildren(h("span", { class: "hint" }, problem));
      return;
    }
    release(this.#image);
    this.#image = image;
    this.#shown = asked;
    image.alt = this.#alt;
    image.dataset.version = asked.version;
    this.element.replaceChildren(image);
    this.element.classList.remove("outdated");
  }

  set alt(words) {
    this.#alt = words;
    if (this.#image) this.#image.alt = words;
  }

  /** Shows a smaller picture of the same page, if there is nothing better yet. */
  showPlaceholder(small) {
    if (this.#image || !small?.#image || this.element.firstChild) return;
    this.element.append(h("img", { src: small.#image.src, alt: "", class: "stand-in" }));
  }

  /** Gives up whatever is still on its way. */
  cancelLoading() {
    if (this.#job) withdraw(this.#job);
    this.#job = null;
  }

  discard() {
    this.cancelLoading();
    release(this.#image);
  }
}
