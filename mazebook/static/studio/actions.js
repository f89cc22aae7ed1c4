// Names each thing that the user does, so that all the writes which it causes are one step of Undo.
// A click, a key or a drop is an action. So is typing in one box, until the typing pauses.

import { isTextBox } from "../forms/typing.js";

const PAUSE_MS = 3000;
let action = crypto.randomUUID();
let lastInputAt = 0;

export const currentAction = () => action;

function beginAction() {
  action = crypto.randomUUID();
}

function onInput({ target, timeStamp }) {
  if (target.matches("select") || timeStamp - lastInputAt > PAUSE_MS) beginAction();
  lastInputAt = timeStamp;
}

// A box that is left saves before the next one has the focus, and so its last letters join the rest.
for (const type of ["click", "focusin", "drop"]) addEventListener(type, beginAction, { capture: true });
addEventListener("keydown", ({ target }) => isTextBox(target) || beginAction(), { capture: true });
addEventListener("input", onInput, { capture: true });
