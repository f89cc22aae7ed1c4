// Shows dialogs that lie over the page, and waits for the user's answer.

import { h } from "../serve/dom.js";
import { icon } from "./icons.js";
import { model } from "./model.js";

/** Add a dialog to the page, not yet open, and return it. */
export function createDialog(title, body, { closable = true } = {}) {
  const close = h(
    "button",
    { class: "quiet square", "aria-label": "Close", onclick: () => dialog.close() },
    icon("close"),
  );
  const head = h("div", { class: "dialog-head" }, h("h2", {}, title), closable && close);
  const attributes = { class: "studio-dialog", "aria-label": title, closedby: closable ? "any" : "none" };
  const dialog = h("dialog", attributes, head, body);
  document.body.append(dialog);
  return dialog;
}

/** Open a dialog, and return its answer. `drawBody` is given the function that its buttons call to answer. */
function waitForAnswer(title, drawBody, closable) {
  return new Promise((resolve) => {
    let chosen;
    function answer(value) {
      chosen = value;
      dialog.close();
    }
    const dialog = createDialog(title, drawBody(answer), { closable });
    dialog.addEventListener("close", () => {
      // A browser may close any dialog on Escape, so one that needs an answer opens again.
      if (!closable && chosen === undefined) return dialog.showModal();
      dialog.remove();
      resolve(chosen);
    });
    dialog.showModal();
  });
}

/** Return the one of `options` that the user picks, or undefined. Each option has a label, a hint and an icon. */
export function chooseOption(title, options) {
  function drawBody(answer) {
    const buttons = options.map((option, index) => {
      const words = h("span", {}, h("strong", {}, option.label), " ", h("span", { class: "hint" }, option.hint));
      const attributes = { class: "option", autofocus: index === 0, onclick: () => answer(option) };
      return h("button", attributes, icon(option.icon), words);
    });
    return h("div", { class: "options" }, buttons);
  }
  return waitForAnswer(title, drawBody, true);
}

/** Return the value of the one of `answers` that the user picks. There is no other way out, unless it is `closable`. */
export function askQuestion({ title, body, answers, closable = false }) {
  function drawBody(answer) {
    const buttons = answers.map(({ label, value }) => h("button", { onclick: () => answer(value) }, label));
    return [body, h("div", { class: "dialog-foot" }, buttons)];
  }
  return waitForAnswer(title, drawBody, closable);
}

/** Return the picture that the user picks in the browser's own file dialog, or undefined. */
export function pickPicture() {
  return new Promise((resolve) => {
    const done = () => resolve(input.files[0]);
    const input = h("input", { type: "file", accept: model.endings.picture.join(), onchange: done, oncancel: done });
    input.click();
  });
}
