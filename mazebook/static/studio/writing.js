// Makes the editor's Words and File tabs: a text area for a file's prose, or for all its text, that saves as one types.

import { h } from "../serve/dom.js";
import { pickPicture } from "./dialogs.js";
import { editFile, outsideChangesSeen, queueUpload } from "./edits.js";
import { releaseEdit } from "./held_edits.js";
import { icon } from "./icons.js";
import { imageMarkdown, insertParagraph, toggleLineMark, toggleWordMark } from "./markdown.js";
import { announceModelChange, fileName, model } from "./model.js";

const SAVE_AFTER_MS = 400;
/** Every panel is kept, so that what could not be saved is still there when the user comes back. */
const panels = new Map();

/** Return the editor's panel for one part of a file, which is its "prose" or its whole "text". */
export function writingPanel(path, part) {
  const key = `${part} ${path}`;
  if (!panels.has(key)) panels.set(key, createPanel(path, part));
  return panels.get(key);
}

function createPanel(path, part) {
  const isProse = part === "prose";
  const label = isProse ? "Words" : `The text of ${fileName(path)}`;
  const area = h("textarea", { class: `writing-${part}`, "aria-label": label, spellcheck: String(isProse) });
  saveWhileTyping(area, path, part, isProse ? "Edit the words" : `Edit ${fileName(path)}`);
  return {
    element: h("div", { class: "writing" }, isProse && formattingToolbar(area, path), area),
    update(file) {
      // The server adds spaces to the end of a line of prose, to make a line break.
      const plain = (text) => (isProse ? text.replaceAll(/ +$/gm, "") : text).trim();
      const isUpToDate = plain(area.value) === plain(file[part]);
      if (isUpToDate || model.unsaved.has(area)) return;
      const caret = area.selectionStart;
      area.value = file[part];
      area.setSelectionRange(caret, caret);
    },
    focusLine: (line) => selectLine(area, line),
  };
}

/** Save a text area as a part of a file whenever the typing pauses, and when the area is left. */
function saveWhileTyping(area, path, part, undoLabel) {
  const heldAs = `${part} ${path}`;
  let timer;
  let seen;
  let isSaving = false;

  async function save() {
    clearTimeout(timer);
    releaseEdit(heldAs, true); // The next try takes whatever has been typed since.
    if (isSaving || !model.unsaved.has(area)) return;
    let sentText;
    function changes() {
      sentText = area.value;
      seen = outsideChangesSeen();
      return [{ op: part, value: sentText }];
    }
    isSaving = true;
    const isSaved = await editFile(path, changes, undoLabel, { seen, heldAs });
    isSaving = false;
    if (isSaved && area.value !== sentText) return save();
    model.unsaved.delete(area);
    announceModelChange();
  }

  area.addEventListener("blur", () => isSaving || save());
  area.addEventListener("input", () => {
    if (!model.unsaved.has(area)) seen = outsideChangesSeen();
    model.unsaved.add(area);
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
    announceModelChange();
  });
}

/** Focus a text area, and select one of its lines, counted from 1. */
function selectLine(area, line) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start, start); // The caret is placed first, as focusing scrolls to it.
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

function formattingToolbar(area, path) {
  async function addPicture() {
    const picture = await pickPicture();
    const name = picture && (await queueUpload(path, picture));
    if (name) insertParagraph(area, imageMarkdown(name));
  }
  const button = (name, face, onclick) =>
    h("button", { class: "quiet square", "aria-label": name, title: name, onclick }, face);
  return h(
    "div",
    { class: "writing-tools", role: "group", "aria-label": "Formatting" },
    button("Bold", h("b", {}, "B"), () => toggleWordMark(area, "**")),
    button("Italic", h("i", {}, "I"), () => toggleWordMark(area, "_")),
    button("Heading", "H", () => toggleLineMark(area, "## ")),
    button("List", icon("list"), () => toggleLineMark(area, "- ")),
    button("Picture", icon("picture"), addPicture),
  );
}
