// Opens the dialog in which a list is pasted or dropped, and is shown as it was read before it is used.

import { h } from "../serve/dom.js";
import { columnPicker } from "./column_picker.js";
import { faultParagraph } from "./fault_words.js";
import { fileButton, readAsBase64 } from "./files.js";
import { listWords, newRows, replacingRows } from "./list_kinds.js";
import { say } from "./phrases.js";
import { typingBox } from "./typing.js";

const MAX_ROWS_NAMED = 5;
const EMPTY_READING = { rows: [], problems: [], doubts: [], notes: [], columns: [] };

/**
 * Open the dialog, with a `file` or some `text` in it if there is any. `present` are the rows that the list has now,
 * and `isSample` says that they are only an example.
 * `onUse(rows)` is called with the whole new list, or with null if the user would rather type into the table.
 * The dialog lies inside `parent`, which must pass on any file that is dropped on the dialog or chosen in it.
 */
export function openReadingDialog({ key, form, present, isSample, onUse, parent, text, file }) {
  const words = listWords(key.name);
  const boxAttributes = {
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    placeholder: words.example,
    "aria-label": words.yours,
    autofocus: true,
  };
  const box = typingBox("textarea", boxAttributes, (typed) => readAndShow({ text: typed }));
  const messages = h("div", { role: "status" });
  const picker = columnPicker((picks) => readAndShow(source, picks));
  const table = h("div", {
    class: "kf-table",
    tabindex: 0,
    role: "region",
    "aria-label": say("How it was read"),
    hidden: true,
  });
  const comparison = h("p", { class: "hint", role: "status" });
  const useButtons = h("span", { class: "kf-line" });
  const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);
  const otherWays = h(
    "div",
    { class: "kf-chips" },
    fileButton(key),
    present.length === 0 && button(say("Type them one by one"), () => use(null)),
    key.name === "pupils" && otherClassButtons(),
  );
  const dialog = h(
    "dialog",
    { class: "kf-dialog", "aria-label": key.label, onclose: () => dialog.remove() },
    h("h2", {}, key.label),
    h(
      "div",
      { class: "kf-reading" },
      h("p", { class: "hint" }, words.advice),
      box.element,
      otherWays,
      messages,
      comparison,
      picker.element,
      table,
    ),
    h(
      "div",
      { class: "kf-buttons" },
      button(say("Cancel"), () => dialog.close()),
      useButtons,
    ),
  );
  box.element.addEventListener("input", () => showUseButtons([]));
  let source = null;
  let columnPicks = null;
  let requestCount = 0;

  function use(rows) {
    dialog.close();
    onUse(rows);
  }

  function otherClassButtons() {
    async function take(other) {
      requestCount += 1;
      show({ ...EMPTY_READING, rows: await other.rows(), isWholeList: true });
    }
    return (form.host.otherClasses?.() ?? []).map((other) =>
      button(`The class of “${other.title}”`, () => take(other)),
    );
  }

  function fetchReading(picks) {
    if (source.text?.trim() === "") return EMPTY_READING;
    const request = { ...form.scope(), key: key.name, ...source, ...picks };
    return form.host.readList(request).catch((error) => ({ ...EMPTY_READING, problems: [error.message] }));
  }

  /** Read a list. The columns that the user has picked hold for as long as the list has that many. */
  async function readAndShow(newSource, picks = columnPicks) {
    requestCount += 1;
    const requestNumber = requestCount;
    source = newSource;
    const reading = await fetchReading(picks);
    if (requestNumber !== requestCount) return; // A newer request is on its way.
    columnPicks = picks?.headings.length === reading.columns.length ? picks : null;
    if (picks && !columnPicks) return void readAndShow(source, null);
    show(reading);
  }

  function show(reading) {
    const { rows, problems, doubts } = reading;
    messages.replaceChildren(...messageLines(reading, form.keys));
    if (!columnPicks) picker.show(reading, problems.length + doubts.length > 0);
    table.hidden = rows.length === 0;
    table.replaceChildren(tableOfRows(rows, words.columns));
    showUseButtons(rows, isSample || reading.isWholeList);
  }

  /** Offer to use the rows. Unless they are meant to be the whole list, the main button adds to it, and loses nothing. */
  function showUseButtons(rows, isWholeList) {
    const added = newRows(rows, present);
    const canAdd = present.length > 0 && added.length > 0;
    const isAddingMain = canAdd && !isWholeList;
    const wholeLabel = present.length > 0 ? words.replace(rows.length) : words.use(rows.length);
    const wholeAttributes = { class: isAddingMain ? null : "primary", disabled: rows.length === 0 };
    const wholeButton = button(
      rows.length ? wholeLabel : say("Use"),
      () => use(replacingRows(rows, present)),
      wholeAttributes,
    );
    const addAttributes = { class: isAddingMain ? "primary" : null };
    const addButton = button(words.add(added.length), () => use([...present, ...added]), addAttributes);
    const buttons = isAddingMain ? [wholeButton, addButton] : [addButton, wholeButton];
    useButtons.replaceChildren(...(canAdd ? buttons : [wholeButton]));
    comparison.textContent = rows.length && present.length && !isSample ? describeDifference(rows, present) : "";
  }

  showUseButtons([]);
  parent.querySelector("dialog")?.remove();
  parent.append(dialog);
  dialog.showModal();
  if (file) {
    box.element.placeholder = say("Read from {file}. Paste here to use something else.", { file: file.name });
    box.element.rows = 2;
    return readAsBase64(file).then((data) => readAndShow({ data }));
  }
  box.show(text ?? "");
  return text && readAndShow({ text });
}

/** Return the sentences that say who or what is new in a pasted list, and what it lacks. */
function describeDifference(pasted, present) {
  function listed(rows) {
    const named = rows.slice(0, MAX_ROWS_NAMED).map(([first]) => first);
    if (rows.length > named.length) named.push(say("{count} more", { count: rows.length - named.length }));
    return named.join(" · ");
  }
  const added = listed(newRows(pasted, present));
  const lacking = listed(newRows(present, pasted));
  const sentences = [
    added && say("New: {rows}.", { rows: added }),
    lacking && say("Only in your present list: {rows}.", { rows: lacking }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Return the paragraphs for a reading's problems, then its warnings, then its notes. */
function messageLines({ problems, doubts, notes }, keys) {
  return [
    ...problems.map((message) => faultParagraph({ message }, keys)),
    ...doubts.map((message) => faultParagraph({ message, warning: true }, keys)),
    ...notes.map((message) => Object.assign(faultParagraph({ message }), { className: "hint" })),
  ];
}

/** Return the rows as a numbered table. The last column takes all the cells that are left. */
function tableOfRows(rows, columns) {
  const lastColumn = columns.length - 1;
  const headings = [say("No."), ...columns].map((name) => h("th", { scope: "col" }, name));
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
