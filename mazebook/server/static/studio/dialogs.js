// Questions that need an answer before anything else, and panels that lie over the page.

import { h } from "../serve/dom.js";
import { icon } from "./icons.js";

export function dialogWith(title, body, { closable = true } = {}) {
  const close = { class: "quiet square", "aria-label": "Close", onclick: () => dialog.close() };
  const head = h("div", { class: "dialog-head" }, h("h2", {}, title), closable && h("button", close, icon("close")));
  const attributes = { class: "studio-dialog", "aria-label": title, closedby: closable ? "any" : "none" };
  const dialog = h("dialog", attributes, head, ...body);
  document.body.append(dialog);
  return dialog;
}

function answered(title, drawBody, closable) {
  return new Promise((resolve) => {
    let chosen;
    const answer = (value) => {
      chosen = value;
      dialog.close();
    };
    const dialog = dialogWith(title, drawBody(answer), { closable });
    dialog.addEventListener("close", () => {
      if (!closable && chosen === undefined) return dialog.showModal();
      dialog.remove();
      resolve(chosen);
    });
    dialog.showModal();
  });
}

/** One of `choices`, which have a label, a hint and an icon; or undefined if the dialog is closed. */
export function choose(title, choices) {
  const button = (choice, index, answer) =>
    h(
      "button",
      { class: "option", autofocus: index === 0, onclick: () => answer(choice) },
      icon(choice.icon),
      h("span", {}, h("strong", {}, choice.label), " ", h("span", { class: "hint" }, choice.hint)),
    );
  const list = (answer) =>
    h("div", { class: "options" }, ...choices.map((choice, index) => button(choice, index, answer)));
  return answered(title, (answer) => [list(answer)], true);
}

/** The value of one of `answers`. There is no other way out, unless it is `closable`. */
export function ask({ title, body, answers, closable = false }) {
  const buttons = (answer) => answers.map(({ label, value }) => h("button", { onclick: () => answer(value) }, label));
  return answered(title, (answer) => [...body, h("div", { class: "dialog-foot" }, ...buttons(answer))], closable);
}

export const PICTURE_ENDINGS = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".heic", ".heif", ".svg"];

/** A picture from the user's computer, or undefined. */
export function pickPicture() {
  return new Promise((resolve) => {
    const done = () => resolve(input.files[0]);
    const input = h("input", { type: "file", accept: PICTURE_ENDINGS.join(), onchange: done, oncancel: done });
    input.click();
  });
}
