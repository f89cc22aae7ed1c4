// Runs Undo and Redo, from a button, a message or the keyboard. The server keeps the steps.

import { post } from "./api.js";
import { isTextBox } from "../forms/typing.js";
import { documentAt, model } from "./model.js";
import { goToPlace } from "./places.js";
import { flushPendingInput, queueSave } from "./queue.js";
import { showToast } from "./toast.js";

/** Take one step, if there is any to take. The direction is "undo" or "redo". */
async function takeStep(direction, doneWords) {
  flushPendingInput();
  let files = [];
  await queueSave(async () => {
    const label = model.project[direction];
    if (!label) return;
    files = model.project[`${direction}Files`];
    await post(`api/${direction}`);
    showToast(`${doneWords}: ${label}`);
  });
  showWhatChanged(files);
}

/** Open the document that a step has changed, if that is not the open one, so that no step is taken unseen. */
function showWhatChanged(files) {
  const isChanged = ({ file, chapters }) => files.includes(file) || chapters.some((one) => files.includes(one.file));
  const changed = model.project.documents.filter(isChanged);
  if (changed.length > 0 && !changed.includes(documentAt())) goToPlace({ document: changed[0].slug });
}

export const undo = () => takeStep("undo", "Undone");
export const redo = () => takeStep("redo", "Done again");

/** Say what was just done, with an Undo button that stays for as long as that is the last step. */
export function showToastWithUndo(message) {
  const label = model.project.undo;
  showToast(message, { action: { label: "Undo", run: undo }, isStillTrue: () => model.project.undo === label });
}

export function listenForUndoKeys() {
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    // In a text box, these keys undo the typing, as they do everywhere else.
    if (isTextBox(event.target) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}
