// Draws the strip along the top: what is open, Undo and Redo, whether all is saved, the checks, and Download.

import { h } from "../serve/dom.js";
import { icon } from "./icons.js";
import { model } from "./model.js";
import { linkTo } from "./places.js";
import { isAllSaved } from "./queue.js";
import { redraw } from "../serve/redraw.js";
import { redo, undo } from "./undo.js";

const COMMAND_KEY = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl+";
const STEP_BUTTONS = {
  undo: { word: "Undo", run: undo, shortcut: `${COMMAND_KEY}Z`, keys: "Control+Z Meta+Z" },
  redo: { word: "Redo", run: redo, shortcut: `${COMMAND_KEY}Shift+Z`, keys: "Control+Shift+Z Meta+Shift+Z Control+Y" },
};
const LOOK_BY_CHECKS_STATE = {
  checking: { iconName: "list", label: "Checking…" },
  pass: { iconName: "pass", label: "Checks passed" },
};

export const topBar = h("header", { class: "top-bar" });

function libraryButton(title) {
  const attributes = { class: "quiet", popovertarget: "library", title: "All your documents, and the trash" };
  return h("button", attributes, h("span", {}, title), icon("more"));
}

/** Return the button for "undo" or for "redo". */
function stepButton(direction) {
  const { word, run, shortcut, keys } = STEP_BUTTONS[direction];
  const label = model.project[direction];
  const attributes = {
    class: "quiet",
    "data-key": direction,
    "aria-label": label ? `${word} ${label}` : word,
    "aria-disabled": !label,
    "aria-keyshortcuts": keys,
    title: label ? `${word}: ${label} (${shortcut})` : `Nothing to ${direction}`,
    onclick: run,
  };
  return h("button", attributes, icon(direction), word);
}

function checksButton({ state, words }) {
  const { iconName, label } = LOOK_BY_CHECKS_STATE[state] ?? { iconName: "fault", label: `Checks: ${words}` };
  const attributes = { class: "quiet checks", "data-key": "checks", "data-state": state, popovertarget: "checks" };
  return h("button", attributes, icon(iconName), label);
}

function savedWords() {
  if (isAllSaved()) return "Saved";
  if (model.isOffline || model.heldEdits.size) return "Not saved";
  return model.unsaved.size ? "Saving…" : "Editing…";
}

/** Draw the top bar. `checks` is {state, words} for a document that is printed, and false for anything else. */
export function drawTopBar({ title, checks, isItemOpen, onDownload }) {
  const downloadAttributes = { class: "primary", "data-key": "download", onclick: onDownload };
  redraw(
    topBar,
    h("img", { src: "studio/icon.svg", alt: "", width: 24, height: 24 }),
    h("h1", {}, libraryButton(title)),
    isItemOpen && h("a", { class: "button quiet", href: linkTo({ view: "new" }) }, icon("add"), "New"),
    // The last step is named beside the buttons, so that they stay under the pointer however often they are pressed.
    h("span", { class: "last-step" }, model.project.undo),
    h("div", { class: "steps" }, stepButton("undo"), stepButton("redo")),
    h("span", { class: "saved" }, savedWords()),
    checks && checksButton(checks),
    isItemOpen && h("button", downloadAttributes, icon("download"), "Download"),
  );
}
