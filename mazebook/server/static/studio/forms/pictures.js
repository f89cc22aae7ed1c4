// The small pictures of choices. Only those in view are fetched, two at a time, so that pages never wait for a connection.

import { h } from "../../serve/dom.js";
import { address } from "../api.js";

const AT_ONCE = 2;
const waiting = [];
let loading = 0;

const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    watcher.unobserve(target);
    waiting.push(target);
  }
  loadNext();
}, { rootMargin: "200px" });

function loadNext() {
  while (loading < AT_ONCE && waiting.length) {
    const frame = waiting.shift();
    if (!frame.isConnected) continue;
    const image = h("img", { alt: "", draggable: "false", fetchpriority: "low", src: frame.dataset.source });
    loading += 1;
    image.decode().then(() => frame.append(image), () => frame.classList.add("kf-blank")).finally(() => {
      loading -= 1;
      loadNext();
    });
  }
}

export const isFile = (value) => /\.\w{2,5}$/.test(value);

/** With no value, or one that has no picture, the frame stays blank. */
export function picture(key, value, beside) {
  if (!value || value === "none") return h("span", { class: "kf-picture kf-blank" });
  const source = isFile(value) ? address("api/picture", { beside, name: value }) : address(`api/choices/${key.name}`, { value });
  const frame = h("span", { class: "kf-picture", "data-source": source });
  watcher.observe(frame);
  return frame;
}
