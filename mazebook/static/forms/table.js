// Makes a table whose cells are edited in place. It always ends in an empty row, in which to add one more.
//
// A row is saved when it is left, and not at each key: a pupil's name decides their maze, and a question is at fault
// until it has its answer.

import { h } from "../serve/dom.js";
import { faultParagraph } from "./fault_words.js";
import { say } from "./phrases.js";
import { pendingInput } from "./typing.js";

const isFilled = (cells) => cells.some((cell) => cell.trim());

/** Return whether pasted text is several cells of a spreadsheet, or several lines. One cell ends in a line break too. */
const isSeveralCells = (text) => /[\t\n]/.test(text.trim());

/** Return a cell to type in, which grows with its text. */
export function textCell(attributes) {
  const element = h("textarea", { rows: 1, autocomplete: "off", spellcheck: "false", ...attributes });
  return { element, show: (text) => element.value !== text && (element.value = text) };
}

/**
 * Return {element, show, rows, focusNewRow}.
 *
 * `words` are what `listWords` gives.
 * `columns` has a {heading, createCell} for each column, where `createCell()` gives {element, show(text, index)}.
 * `createActions(row)` may give more buttons for a row, which is {index(), cells()}.
 * `onRowFocus(index)` may hear which row the user has gone to.
 * `onSave(rows, label)` is called with all the rows after a change, and `onPaste(text)` with text for several cells.
 */
export function editableTable({ label, words, columns, createActions, onRowFocus, onSave, onPaste }) {
  const body = h("tbody");
  const headings = columns.map(({ heading }) => h("th", { scope: "col" }, heading));
  const head = h("tr", {}, h("th", { scope: "col" }, say("No.")), headings, h("td"));
  const table = h("table", { "aria-label": label }, h("thead", {}, head), body);
  const element = h("div", { class: "kf-table kf-edited" }, table);
  let rows = [];
  let editedRow = null;

  const filledRows = () => rows.map((row) => row.cells()).filter(isFilled);

  function saveEditedRow() {
    const row = editedRow;
    if (!row) return;
    editedRow = null;
    pendingInput.delete(saveEditedRow);
    row.element.classList.remove("kf-editing");
    if (row.isSaved || isFilled(row.cells())) save(row);
  }

  function save(row) {
    const verb = row.isSaved ? "Change" : "Add";
    row.isSaved = isFilled(row.cells());
    if (!row.isSaved && row !== rows.at(-1)) removeRow(row);
    onSave(filledRows(), row.isSaved ? `${verb} a ${words.singular}` : `Remove a ${words.singular}`);
  }

  function removeRow(row) {
    rows = rows.filter((other) => other !== row);
    row.element.remove();
    row.messageRow.remove();
    numberRows();
  }

  function addRow() {
    rows.push(createRow());
    body.append(rows.at(-1).element, rows.at(-1).messageRow);
    numberRows();
  }

  function numberRows() {
    for (const [index, row] of rows.entries()) row.number(index + 1, row === rows.at(-1));
  }

  function createRow() {
    const cells = columns.map((column) => column.createCell());
    const number = h("th", { scope: "row" });
    const message = h("td", { colspan: columns.length + 2 });
    const removeButton = h("button", { type: "button", class: "quiet kf-remove", onclick: remove }, "×");
    const doneButton = h("button", { type: "button", class: "kf-done", onclick: () => moveOn(true) }, say("Done"));
    const row = {
      isSaved: false,
      messageRow: h("tr", { class: "kf-row-message", hidden: true }, message),
      index: () => rows.indexOf(row),
      cells: () => cells.map((cell) => cell.element.value),
      focus: () => cells[0].element.focus(),
      show(texts, index) {
        row.isSaved = isFilled(texts);
        for (const [column, cell] of cells.entries()) cell.show(texts[column] ?? "", index);
      },
      showFault(fault) {
        row.messageRow.hidden = !fault;
        message.replaceChildren(fault ? faultParagraph(fault) : "");
        cells[0].element.setAttribute("aria-invalid", Boolean(fault && !fault.warning));
      },
      number(place, isNew) {
        const cellName = ({ heading }) => (isNew ? words.newCell(heading) : words.cell(heading, place));
        number.textContent = isNew ? "+" : place;
        row.element.classList.toggle("kf-new", isNew);
        cells[0].element.placeholder = isNew ? words.addOne : "";
        removeButton.ariaLabel = isNew ? words.removeNew : words.remove(place);
        for (const [column, cell] of cells.entries()) cell.element.ariaLabel = cellName(columns[column]);
      },
    };
    const actions = h("td", { class: "kf-row-actions" }, doneButton, createActions?.(row), removeButton);
    const boxes = cells.map((cell) => h("td", {}, cell.element));
    const onfocusin = () => row.isSaved && onRowFocus?.(row.index());
    row.element = h("tr", { oninput, onkeydown, onpaste, onfocusin, onfocusout }, number, boxes, actions);

    function oninput({ target }) {
      editedRow = row;
      pendingInput.add(saveEditedRow);
      row.element.classList.add("kf-editing");
      if (row === rows.at(-1)) addRow();
      if (target.matches("select") && row.cells()[0].trim()) saveEditedRow();
    }

    function onfocusout({ relatedTarget }) {
      if (editedRow === row && !row.element.contains(relatedTarget)) saveEditedRow();
    }

    function onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing || !event.target.matches("textarea")) return;
      event.preventDefault();
      moveOn(false);
    }

    /** Go on to a cell that the row still needs, or else save the row and go to the next. */
    function moveOn(isDone) {
      const needed = cells.find((cell) => cell.element.required && !cell.element.value.trim());
      if (!isDone && needed && needed.element !== document.activeElement) return needed.element.focus();
      const next = rows[row.index() + 1];
      saveEditedRow();
      return next?.focus();
    }

    function onpaste(event) {
      const text = event.clipboardData.getData("text/plain");
      event.preventDefault();
      if (isSeveralCells(text)) onPaste(text);
      // This call is old, but it is the only way to type that the browser's own Undo can take back.
      else document.execCommand("insertText", false, text.trim());
    }

    function remove() {
      const next = rows[row.index() + 1];
      if (editedRow === row) editedRow = null;
      pendingInput.delete(saveEditedRow);
      removeRow(row);
      next.element.querySelector(next === rows.at(-1) ? "textarea" : ".kf-remove").focus();
      onSave(filledRows(), `Remove a ${words.singular}`);
    }
    return row;
  }

  /** Show these rows, unless one is being typed in. `faults` has a {message, warning} or nothing for each. */
  function show(texts, faults) {
    if (editedRow) return;
    while (rows.length > texts.length + 1) removeRow(rows.at(-1));
    while (rows.length < texts.length + 1) addRow();
    for (const [index, row] of rows.entries()) {
      row.show(texts[index] ?? [], index);
      row.showFault(faults[index]);
    }
  }

  return { element, show, rows: filledRows, focusNewRow: () => rows.at(-1).focus() };
}
