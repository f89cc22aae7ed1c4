// A text area for a file's prose, or for all its text, that saves as one types.

import { h } from "../serve/dom.js";
import { pickPicture } from "./dialogs.js";
import { bringIn, edit, seenSoFar } from "./edits.js";
import { icon } from "./icons.js";
import { imageMarkdown, insertBlock, markLines, markWords } from "./markdown.js";
import { announce, model, nameOf } from "./model.js";

const PAUSE_MS = 400;
const plain = (text) => text.replaceAll(/\r\n?/g, "\n");
// They are kept, so that what could not be saved is still there on coming back.
const areas = new Map();

/** `field` is "prose" or "text". */
export function writingArea(path, field) {
  const key = `${field} ${path}`;
  if (!areas.has(key)) areas.set(key, newArea(path, field));
  return areas.get(key);
}

function newArea(path, field) {
  const isProse = field === "prose";
  const label = isProse ? "Words" : `The text of ${nameOf(path)}`;
  const area = h("textarea", { class: `writing-${field}`, "aria-label": label, spellcheck: String(isProse) });
  let timer, seen;
  let isSaving = false;
  const isUnsaved = () => model.unsaved.has(area);

  async function flush() {
    clearTimeout(timer);
    if (isSaving || !isUnsaved()) return;
    isSaving = true;
    let sent;
    const changes = () => {
      [sent, seen] = [area.value, seenSoFar()];
      return [{ op: field, value: sent }];
    };
    const outcome = await edit(path, changes, isProse ? "Edit the words" : `Edit ${nameOf(path)}`, { seen });
    isSaving = false;
    if (outcome === undefined) return; // It was refused, and waits for the next try.
    if (area.value !== sent) return flush();
    model.unsaved.delete(area);
    announce();
  }

  area.addEventListener("blur", flush);
  area.addEventListener("input", () => {
    if (!isUnsaved()) seen = seenSoFar();
    model.unsaved.add(area);
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
    announce();
  });

  return {
    element: h("div", { class: "writing" }, isProse && toolbar(area, path), area),
    update(file) {
      if (isUnsaved() || area.value.trim() === plain(file[field]).trim()) return;
      const caret = area.selectionStart;
      area.value = file[field];
      area.setSelectionRange(caret, caret);
    },
    focusLine(line) {
      const lines = area.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      area.setSelectionRange(start, start); // Focusing scrolls to the caret.
      area.focus();
      area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    },
  };
}

function toolbar(area, path) {
  async function addPicture() {
    const picture = await pickPicture();
    const name = picture && (await bringIn(path, picture));
    if (name) insertBlock(area, imageMarkdown(name));
  }
  const tools = [
    ["Bold", h("b", {}, "B"), () => markWords(area, "**")],
    ["Italic", h("i", {}, "I"), () => markWords(area, "_")],
    ["Heading", "H", () => markLines(area, "## ")],
    ["List", icon("list"), () => markLines(area, "- ")],
    ["Picture", icon("picture"), addPicture],
  ];
  const buttons = tools.map(([name, face, onclick]) =>
    h("button", { class: "quiet square", "aria-label": name, title: name, onclick }, face),
  );
  return h("div", { class: "writing-tools", role: "group", "aria-label": "Formatting" }, buttons);
}
