// Lets a picture, a font or a spreadsheet be dropped anywhere. The user says what it is for before it is kept.

import { h } from "../serve/dom.js";
import { chooseOption } from "./dialogs.js";
import { usesOfFile } from "./drop_uses.js";
import { itemAt } from "./items.js";
import { model } from "./model.js";
import { currentPlace } from "./places.js";
import { showFaultToast } from "./toast.js";
import { showToastWithUndo } from "./undo.js";

export const dropSign = h(
  "div",
  { class: "drop-sign", hidden: true },
  h("p", {}, "Drop a picture, a font or a spreadsheet"),
);

function refuseFile(file) {
  const endings = (type) => model.endings[type].join(" ");
  showFaultToast(
    `“${file.name}” cannot be used here. Drop a picture (${endings("picture")}), a font (${endings("font")}) ` +
      `or, on a book or a handout, a list (${endings("table")}).`,
  );
}

/** Ask what a dropped file is for, and put it to that use. */
async function receiveFile(file) {
  const item = model.project && itemAt(currentPlace());
  if (!item) return showFaultToast("Start a book or a sheet first, then drop the file on it.");
  const ending = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
  const uses = usesOfFile(ending, item);
  if (!uses.length) return refuseFile(file);
  const use = await chooseOption(`What is “${file.name}” for?`, uses);
  const name = await use?.take(file);
  if (name) showToastWithUndo(`${use.label}: ${name}`);
}

export function listenForDrops() {
  let isOwnDrag = false; // A picture that is dragged within the page looks like a file too.
  const hasFiles = (event) => !isOwnDrag && event.dataTransfer.types.includes("Files");
  addEventListener("dragstart", () => (isOwnDrag = true));
  addEventListener("dragend", () => (isOwnDrag = false));
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) dropSign.hidden = true; // The drag has left the window.
  });
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    dropSign.hidden = event.defaultPrevented; // A field that takes files knows what they are for, and needs no sign.
    event.preventDefault();
  });
  addEventListener("drop", () => (dropSign.hidden = true), { capture: true });
  addEventListener("drop", async (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    for (const file of Array.from(event.dataTransfer.files)) {
      // oxlint-disable-next-line no-await-in-loop -- The user is asked about one file at a time.
      await receiveFile(file).catch((error) => showFaultToast(error.message));
    }
  });
}
