// Makes the controls for a class list and for questions: a row that says what is there, and opens the reading dialog.

import { h } from "../../serve/dom.js";
import { post } from "../api.js";
import { documentAt, keysOfFile, model } from "../model.js";
import { valueAsText } from "../values.js";
import { acceptFiles } from "./files.js";
import { isFileName } from "./pictures.js";
import { countInWords, openReadingDialog } from "./reading_dialog.js";
import { inputAttributes, typingBox, withStepButtons } from "./typing.js";

const MAX_ROWS_SAMPLED = 8;
/** This has the route that reads each kind of list, and the words for it, by the name of its control. */
const LIST_KINDS = {
  "class-list": {
    route: "api/read/class-list",
    singular: "pupil",
    plural: "pupils",
    columns: ["Name", "Group"],
    invitation: "Paste or drop a class list",
    advice: "Paste from a spreadsheet, or type a name on each line. Only names and groups are kept.",
    adviceOnRepeats: "Each line gets a sheet, so remove a line, or add an initial to tell them apart.",
    example: "Ana Silva\nBen Okafor\nChloe Martin",
  },
  questions: {
    route: "api/read/questions",
    singular: "question",
    plural: "questions",
    columns: ["Question", "Answer", "Wrong answers"],
    invitation: "Paste or drop questions",
    advice: "Paste from a spreadsheet, or type a question and its answer on each line. Wrong answers may follow.",
    adviceOnRepeats: "Remove a line, unless you mean it.",
    example: "Capital of Peru? Lima, Quito\nLargest planet? Jupiter",
  },
};

/** Return the language of a file: its own, or else that of the open document or of the site. */
function languageOf(path) {
  const paths = model.project ? [path, documentAt()?.file, model.project.site] : [path];
  return paths.map((each) => keysOfFile(each).language).find(Boolean);
}

/** Have the server read a list for a form, and return its reading. `source` has the list's text, data or value. */
function readList(listKind, form, source) {
  const { name_column = [], groups } = form.keys();
  return post(listKind.route, {
    ...source,
    // `name_column` is about the file that the key names now, and not about a new list.
    name_column: "value" in source ? name_column : [],
    beside: form.path(),
    groups: Object.keys(groups || {}),
    language: languageOf(form.path()),
  });
}

/** Return the row that says how many pupils or questions there are, and shows the first few. */
function listControl(key, context) {
  const listKind = LIST_KINDS[key.control];
  const read = (source) => readList(listKind, context.form, source);
  const heading = h("strong", {});
  const sample = h("small", {});
  const summary = h("span", { id: `${context.id}-now`, class: "kf-now" }, heading, sample);
  const rowAttributes = {
    type: "button",
    class: "kf-row kf-list",
    ...inputAttributes(context),
    "aria-haspopup": "dialog",
    "aria-labelledby": `${context.id}-label ${summary.id}`,
    onclick: () => openDialog(),
  };
  const row = h("button", rowAttributes, summary);
  const element = h("div", {}, row);
  let typed;
  let drawnFor = null;

  function openDialog(file) {
    const onUse = ({ value, groups }) => context.set(value, { groups });
    return openReadingDialog({ listKind, key, read, onUse, parent: element, value: typed, file });
  }

  async function show(state) {
    typed = state.typed === "none" ? undefined : state.typed;
    const signature = JSON.stringify(typed ?? "");
    if (signature === drawnFor) return;
    drawnFor = signature;
    row.classList.toggle("kf-empty", !typed);
    const reading = typed ? await read({ value: typed }).catch(() => null) : null;
    if (signature !== drawnFor) return; // The value has changed again meanwhile.
    const rows = reading?.rows ?? [];
    const origin = typeof typed === "string" && isFileName(typed) ? `, from ${typed}` : "";
    const firstCells = rows.slice(0, MAX_ROWS_SAMPLED).map(([first]) => first);
    heading.textContent = typed ? countInWords(rows.length, listKind) + origin : listKind.invitation;
    sample.textContent = rows.length ? firstCells.join(" · ") : valueAsText(typed);
  }

  return { element, show, takeFile: openDialog };
}

export const questionsControl = listControl;

/** Return the control for a class list, with a box for a mere number of sheets, without names. */
export function classListControl(key, context) {
  const list = listControl(key, context);
  const label = "Sheets without names";
  const countBox = typingBox("input", { type: "text", inputmode: "numeric", "aria-label": label }, (text) =>
    context.set(text.trim() || null),
  );
  const countLine = h(
    "div",
    { class: "kf-line kf-count" },
    h("span", { class: "hint" }, "Or so many sheets, without names"),
    withStepButtons(countBox, key, label),
  );
  function show(state) {
    const text = valueAsText(state.typed);
    const isCount = /^\d*$/.test(text);
    countLine.hidden = !isCount && document.activeElement !== countBox.element;
    countBox.show(isCount ? text : "");
    list.show(isCount ? {} : state);
  }
  return { ...list, element: h("div", {}, list.element, countLine), show };
}

/**
 * Show how a file that was dropped away from its field is read, and return the reading if the user takes it. `form`
 * needs only `keys()` and `path()`. `onFault` is called with the message if another file is dropped and refused.
 */
export function readDroppedList(key, form, file, onFault) {
  return new Promise((resolve, reject) => {
    const listKind = LIST_KINDS[key.control];
    const parent = h("div", { class: "key-form" });
    const read = (source) => readList(listKind, form, source);
    let usedReading;
    const onUse = (reading) => (usedReading = reading);
    const openDialog = (chosen) => openReadingDialog({ listKind, key, read, onUse, parent, file: chosen });
    function onClose() {
      parent.remove();
      resolve(usedReading);
    }
    parent.addEventListener("close", onClose, { capture: true });
    acceptFiles(parent, key, { showMessage: (message) => message && onFault(message) }, openDialog);
    document.body.append(parent);
    openDialog(file).catch(reject);
  });
}
