// Opens the dialog in which a list is pasted or dropped, and is shown as the server read it before it is used.

import { h } from "../../serve/dom.js";
import { columnPicker } from "./column_picker.js";
import { faultParagraph } from "./faults.js";
import { fileButton } from "./files.js";
import { typingBox } from "./typing.js";

const EMPTY_READING = { rows: [], problems: [], doubts: [], notes: [], repeated: [], columns: [] };

/** Return a number of rows in words, such as "1 pupil" or "8 questions". */
export const countInWords = (count, listKind) => `${count} ${count === 1 ? listKind.singular : listKind.plural}`;

/**
 * Open the dialog, with a `file` or the key's present `value` in it if there is one. `read(source)` asks the server for
 * a reading, and `onUse(reading)` is called if the user takes one. The dialog lies inside `parent`, which must pass on
 * any file that is dropped on the dialog or chosen in it.
 */
export function openReadingDialog({ listKind, key, read, onUse, parent, value, file }) {
  const boxAttributes = {
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    placeholder: listKind.example,
    "aria-label": `Your ${listKind.plural}`,
    autofocus: true,
  };
  const box = typingBox("textarea", boxAttributes, (text) => readSource({ text }));
  const messages = h("div", { role: "status" });
  const picker = columnPicker(readAndShow);
  const table = h("div", {
    class: "kf-table",
    tabindex: 0,
    role: "region",
    "aria-label": "How it was read",
    hidden: true,
  });
  const useButton = h("button", { type: "button", class: "primary", disabled: true, onclick: use }, "Use");
  const cancelButton = h("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const dialog = h(
    "dialog",
    { class: "kf-dialog", "aria-label": key.label, onclose: () => dialog.remove() },
    h("h2", {}, key.label),
    h(
      "div",
      { class: "kf-reading" },
      h("p", { class: "hint" }, listKind.advice),
      box.element,
      messages,
      picker.element,
      table,
    ),
    h("div", { class: "kf-buttons" }, fileButton(key), cancelButton, useButton),
  );
  box.element.addEventListener("input", () => (useButton.disabled = true));
  let source = null;
  let reading = null;
  let requestCount = 0;

  function use() {
    dialog.close();
    onUse(reading);
  }

  function readSource(newSource) {
    source = newSource;
    return readAndShow(null);
  }

  async function fetchReading(columnPicks) {
    if (source.text?.trim() === "") return EMPTY_READING;
    return read({ ...source, ...columnPicks }).catch((error) => ({ ...EMPTY_READING, problems: [error.message] }));
  }

  /** Read the source with the columns that the user picked, or with null to leave them to the server. */
  async function readAndShow(columnPicks) {
    requestCount += 1;
    const requestNumber = requestCount;
    const answer = await fetchReading(columnPicks);
    if (requestNumber !== requestCount) return; // A newer request is on its way.
    reading = answer;
    const { rows, problems, doubts } = reading;
    messages.replaceChildren(...messageLines(reading, listKind));
    if (!columnPicks) picker.show(reading, problems.length + doubts.length > 0);
    table.hidden = rows.length === 0;
    table.replaceChildren(tableOfRows(rows, listKind.columns));
    useButton.disabled = rows.length === 0 || rows.length < reading.least;
    useButton.textContent = rows.length ? `Use ${countInWords(rows.length, listKind)}` : "Use";
  }

  parent.querySelector("dialog")?.remove();
  parent.append(dialog);
  dialog.showModal();
  if (file) {
    box.element.placeholder = `Read from ${file.name}. Paste here to use something else.`;
    box.element.rows = 2;
    return readAsBase64(file).then((data) => readSource({ data }));
  }
  return value && readSource({ value }).then(() => box.show(reading?.text ?? ""));
}

/** Return the paragraphs for a reading's problems, then its warnings, then its notes. */
function messageLines({ rows, least, repeated, problems, doubts, notes }, listKind) {
  const warnings = [];
  if (rows.length > 0 && rows.length < least) {
    warnings.push(`The smallest maze needs ${least} ${listKind.plural}. Add ${least - rows.length} more.`);
  }
  if (repeated.length > 0) {
    const names = new Intl.ListFormat("en").format(repeated.map((name) => `“${name}”`));
    const verb = repeated.length > 1 ? "are" : "is";
    warnings.push(`${names} ${verb} in the list more than once. ${listKind.adviceOnRepeats}`);
  }
  return [
    ...problems.map((message) => faultParagraph({ message })),
    ...[...warnings, ...doubts].map((message) => faultParagraph({ message, warning: true })),
    ...notes.map((message) => Object.assign(faultParagraph({ message }), { className: "hint" })),
  ];
}

/** Return the rows as a numbered table. The last column takes all the cells that are left. */
function tableOfRows(rows, columns) {
  const lastColumn = columns.length - 1;
  const headings = ["No.", ...columns].map((name) => h("th", { scope: "col" }, name));
  const bodyRows = rows.map((row, index) => {
    const cells = [String(index + 1), ...row.slice(0, lastColumn), row.slice(lastColumn).join(" · ")];
    return h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, bodyRows));
}

function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(",")[1] ?? ""));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}
