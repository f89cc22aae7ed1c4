// One line at the foot of the window that says what has just happened.

import { h, withCode } from "../serve/dom.js";
import { icon } from "./icons.js";
import { onChange } from "./model.js";

const SHOWN_MS = 8000;
export const toast = h("div", { class: "toast", role: "status" });
let timer;
let stillHolds = null;

function dismiss() {
  stillHolds = null;
  if (toast.contains(document.activeElement)) document.querySelector("main").focus();
  toast.replaceChildren();
}

/** A fault stays. An action is {label, run}. The line goes early once `holds()` is false. */
export function tell(message, { action, holds, isFault = false } = {}) {
  clearTimeout(timer);
  stillHolds = holds;
  toast.classList.toggle("is-fault", isFault);
  const act = () => {
    dismiss();
    action.run();
  };
  toast.replaceChildren(
    h("span", {}, withCode(message[0].toUpperCase() + message.slice(1))),
    action ? h("button", { onclick: act }, action.label) : "",
    h("button", { class: "square", "aria-label": "Dismiss", onclick: dismiss }, icon("close")),
  );
  if (!isFault) timer = setTimeout(() => toast.matches(":hover, :focus-within") || dismiss(), SHOWN_MS);
}

onChange(() => stillHolds && !stillHolds() && dismiss());
