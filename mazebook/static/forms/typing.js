// Makes boxes to type in, which save after a pause and are never rewritten under the caret.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";

const SAVE_AFTER_MS = 300;

/** This has a function for each thing that was typed but is not chosen yet. Calling it makes that choice. */
export const pendingInput = new Set();

export const isTextBox = (element) =>
  element.matches("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])");

/** Return the attributes that tie a control's main input to its field's label, help and faults. */
export const inputAttributes = (context) => ({ id: context.id, "aria-describedby": context.describedBy });

/**
 * Return {element, show, enter} for an input or a text area, whose text is passed to `save`. `show(text)` puts text in
 * the box unless the user is typing there. `enter(text)` puts text in as if the user had typed it.
 */
export function typingBox(tag, attributes, save) {
  const element = h(tag, { autocomplete: "off", ...attributes });
  let timer = null;
  let wasTypedInSinceFocus = false;

  function saveNow() {
    if (timer === null) return;
    clearTimeout(timer);
    timer = null;
    pendingInput.delete(saveNow);
    save(element.value);
  }

  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVE_AFTER_MS);
    pendingInput.add(saveNow);
  }

  element.addEventListener("input", () => {
    wasTypedInSinceFocus = true;
    saveSoon();
  });
  element.addEventListener("change", saveNow);
  element.addEventListener("blur", () => {
    wasTypedInSinceFocus = false;
    saveNow();
  });

  return {
    element,
    show(text) {
      if (!wasTypedInSinceFocus && timer === null && element.value !== text) element.value = text;
    },
    enter(text) {
      element.value = text;
      saveSoon();
    },
  };
}

/** Return a box's element between buttons for one less and one more, which keep within the key's limits. */
export function withStepButtons(box, key, label) {
  function step(amount) {
    const number = Number.parseInt(box.element.value || box.element.placeholder, 10);
    const stepped = Number.isNaN(number) ? 1 : number + amount;
    box.enter(Math.min(key.most, Math.max(key.least, stepped)));
  }
  const button = (sign, name, amount) =>
    h("button", { type: "button", "aria-label": name, onclick: () => step(amount) }, sign);
  const lessButton = button("−", say("{label}: one less", { label }), -1);
  const moreButton = button("+", say("{label}: one more", { label }), 1);
  return h("span", { class: "kf-steps" }, lessButton, box.element, moreButton);
}
