// Shows the small pictures of choices. Only those in view are fetched, and only a few at a time, so that the preview's
// pages never wait for a connection.

import { h } from "../serve/dom.js";

const MAX_LOADING = 2;
const waitingFrames = [];
const sourceFinders = new WeakMap(); // For each frame, the function that gives the address of its picture.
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
  const image = h("img", { alt: "", draggable: "false", fetchpriority: "low" });
  loadingCount += 1;
  try {
    image.src = await sourceFinders.get(frame)();
    await image.decode();
    frame.append(image);
  } catch {
    frame.classList.add("kf-blank");
  }
  loadingCount -= 1;
  loadWaitingFrames();
}

/** Return a frame that will get the picture of one value of a key from a form's host, or stay blank if there is none. */
export function choicePicture(key, value, host) {
  // Where something else is usual, to have none is a look of its own.
  const hasPicture = value === "none" ? key.control === "gallery" && key.otherwise : value;
  if (!hasPicture) return h("span", { class: "kf-picture kf-blank" });
  const frame = h("span", { class: "kf-picture" });
  sourceFinders.set(frame, () => host.pictureUrl(key.name, value));
  viewObserver.observe(frame);
  return frame;
}
