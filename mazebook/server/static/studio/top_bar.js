// The strip along the top: what is open, Undo and Redo, whether all is saved, the checks, and Download.

import { h } from "../serve/dom.js";
import { redo, undo } from "./edits.js";
import { icon } from "./icons.js";
import { model } from "./model.js";
import { linkTo } from "./places.js";
import { redraw } from "./redraw.js";

const COMMAND = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl+";
const STEPS = {
  undo: { word: "Undo", run: undo, shortcut: `${COMMAND}Z`, keys: "Control+Z Meta+Z" },
  redo: { word: "Redo", run: redo, shortcut: `${COMMAND}Shift+Z`, keys: "Control+Shift+Z Meta+Shift+Z Control+Y" },
};

const CHECKS = { checking: "Checking…", pass: "Checks passed" };

export const topBar = h("header", { class: "top-bar" });

export const isTyping = (target) =>
  target.matches("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])");

// In a text field, these keys undo the typing, as they do everywhere else.
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (!["z", "y"].includes(key) || isTyping(event.target) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

function stepButton(name) {
  const { word, run, shortcut, keys } = STEPS[name];
  const label = model.project[name];
  const attributes = {
    class: "quiet",
    "data-key": name,
    "aria-label": label ? `${word} ${label}` : word,
    "aria-disabled": !label,
    "aria-keyshortcuts": keys,
    title: label ? `${word}: ${label} (${shortcut})` : `Nothing to ${name}`,
    onclick: run,
  };
  return h("button", attributes, icon(name), word);
}

function savedWords() {
  if (!model.unsaved.size) return "Saved";
  return model.offline || model.refused ? "Not saved" : "Saving…";
}

/** `checks` is {state, words} for a document that is printed, and null for anything else. */
export function drawTopBar({ title, checks, isOpen, onDownload }) {
  const mark = checks?.state === "pass" ? "pass" : checks?.state === "checking" ? "list" : "fault";
  redraw(
    topBar,
    h("img", { src: "studio/icon.svg", alt: "", width: 24, height: 24 }),
    h(
      "h1",
      {},
      h(
        "button",
        { class: "quiet", popovertarget: "library", title: "All your documents, and the trash" },
        h("span", {}, title),
        icon("more"),
      ),
    ),
    isOpen && h("a", { class: "button quiet", href: linkTo({ view: "new" }) }, icon("add"), "New"),
    // Beside the buttons and not in them, so that they stay under the pointer however often they are pressed.
    h("span", { class: "last-step" }, model.project.undo),
    h("div", { class: "steps" }, stepButton("undo"), stepButton("redo")),
    h("span", { class: "saved" }, savedWords()),
    checks &&
      h(
        "button",
        { class: "quiet checks", "data-key": "checks", "data-state": checks.state, popovertarget: "checks" },
        icon(mark),
        CHECKS[checks.state] ?? `Checks: ${checks.words}`,
      ),
    isOpen &&
      h("button", { class: "primary", "data-key": "download", onclick: onDownload }, icon("download"), "Download"),
  );
}
