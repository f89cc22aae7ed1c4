// A box to type in, which saves after a pause and is never rewritten under the caret.

import { h } from "../../serve/dom.js";
import { beforeSaving } from "../queue.js";

const PAUSE = 300;

/** Any value of front matter as one line, from which `fromText` gets it back. */
export function asText(typed) {
  if (typed === undefined || typed === null) return "";
  if (typeof typed !== "object") return String(typed);
  const isFlat = Array.isArray(typed) && typed.every((item) => typeof item !== "object" && !String(item).includes(","));
  return isFlat ? typed.join(", ") : JSON.stringify(typed);
}

export function fromText(text) {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text.trim() || null;
  } catch {
    return text.trim();
  }
}

export function typingBox(tag, attributes, save) {
  const element = h(tag, { autocomplete: "off", ...attributes });
  let timer = null;
  let isInHand = false; // Typed in since it got the focus.
  function flush() {
    if (timer === null) return;
    clearTimeout(timer);
    timer = null;
    beforeSaving.delete(flush);
    save(element.value);
  }
  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE);
    beforeSaving.add(flush);
  }
  function enter(value) {
    element.value = value;
    saveSoon();
  }
  element.addEventListener("input", () => {
    isInHand = true;
    saveSoon();
  });
  element.addEventListener("change", flush);
  element.addEventListener("blur", () => {
    isInHand = false;
    flush();
  });
  function show(value) {
    if (!isInHand && timer === null && element.value !== value) element.value = value;
  }
  return { element, show, enter };
}

/** The box between buttons for one less and one more. */
export function withSteps(box, key, label = key.label) {
  function step(by) {
    const now = Number.parseInt(box.element.value || box.element.placeholder, 10);
    box.enter(Math.min(key.most, Math.max(key.least, Number.isNaN(now) ? 1 : now + by)));
  }
  const button = (sign, word, by) => h("button", { type: "button", "aria-label": `${label}: one ${word}`, onclick: () => step(by) }, sign);
  return h("span", { class: "kf-steps" }, button("−", "less", -1), box.element, button("+", "more", 1));
}
