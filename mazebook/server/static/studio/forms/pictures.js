// Shows the small pictures of choices. Only those in view are fetched, and only a few at a time, so that the preview's
// pages never wait for a connection.

import { h } from "../../serve/dom.js";
import { serverUrl } from "../api.js";

const MAX_LOADING = 2;
const waitingFrames = [];
let loadingCount = 0;

const viewObserver = new IntersectionObserver(queueFramesInView, { rootMargin: "200px" });

function queueFramesInView(entries) {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    viewObserver.unobserve(target);
    waitingFrames.push(target);
  }
  loadWaitingFrames();
}

function loadWaitingFrames() {
  while (loadingCount < MAX_LOADING && waitingFrames.length) {
    const frame = waitingFrames.shift();
    if (frame.isConnected) loadFrame(frame);
  }
}

async function loadFrame(frame) {
  const image = h("img", { alt: "", draggable: "false", fetchpriority: "low", src: frame.dataset.source });
  loadingCount += 1;
  try {
    await image.decode();
    frame.append(image);
  } catch {
    frame.classList.add("kf-blank");
  }
  loadingCount -= 1;
  loadWaitingFrames();
}

export const isFileName = (value) => /\.\w{2,5}$/.test(value);

/**
 * Return a frame that will get the picture of one value of a key, or stay blank if there is none. A value that names a
 * file is looked for from the Markdown file `beside`.
 */
export function choicePicture(key, value, beside) {
  if (!value || value === "none") return h("span", { class: "kf-picture kf-blank" });
  const source = isFileName(value)
    ? serverUrl("api/picture", { beside, name: value })
    : serverUrl(`api/choices/${key.name}`, { value });
  const frame = h("span", { class: "kf-picture", "data-source": source });
  viewObserver.observe(frame);
  return frame;
}
