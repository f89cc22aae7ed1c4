// Shows one line at the foot of the window, which says what has just happened.

import { h, withCode } from "../serve/dom.js";
import { capitalise } from "../serve/words.js";
import { icon } from "./icons.js";
import { model, onModelChange } from "./model.js";

const SHOWN_MS = 8000;
export const toast = h("div", { class: "toast", role: "status" });
let timer;
let isShownStillTrue = null;

function dismiss() {
  isShownStillTrue = null;
  if (toast.contains(document.activeElement)) document.querySelector("main").focus();
  toast.replaceChildren();
}

function dismissUnlessInUse() {
  if (!toast.matches(":hover, :focus-within")) dismiss();
}

/**
 * Show a message for some seconds, or until it is dismissed if it is a fault. It goes early if the model changes so
 * that `isStillTrue()` is false. An `action`, which is {label, run}, adds a button.
 */
export function showToast(message, { action, isStillTrue, isFault = false } = {}) {
  function runAction() {
    dismiss();
    action.run();
  }
  clearTimeout(timer);
  isShownStillTrue = isStillTrue;
  toast.classList.toggle("is-fault", isFault);
  toast.replaceChildren(
    h("span", {}, withCode(capitalise(message))),
    action ? h("button", { onclick: runAction }, action.label) : "",
    h("button", { class: "square", "aria-label": "Dismiss", onclick: dismiss }, icon("close")),
  );
  if (!isFault) timer = setTimeout(dismissUnlessInUse, SHOWN_MS);
}

/** Show why something could not be done, until the user goes on to another change or another place. */
export function showFaultToast(message) {
  const now = () => `${model.savesBegun} ${location.hash}`;
  const then = now();
  showToast(message, { isFault: true, isStillTrue: () => now() === then });
}

function dismissIfOutdated() {
  if (isShownStillTrue && !isShownStillTrue()) dismiss();
}

onModelChange(dismissIfOutdated);
addEventListener("hashchange", dismissIfOutdated);
