// Makes the controls for a class list and for questions: a row that says what is there, and opens a table to edit.

import { h } from "../serve/dom.js";
import { translateText } from "./finished_text.js";
import { listWords } from "./list_kinds.js";
import { say } from "./phrases.js";
import { openReadingDialog } from "./reading_dialog.js";
import { editableTable, textCell } from "./table.js";
import { inputAttributes, typingBox, withStepButtons } from "./typing.js";
import { valueAsText } from "./values.js";

const MAX_ROWS_SAMPLED = 8;
const LEAST_WRONG_ANSWER_COLUMNS = 2;

/** Return a list's control. `columnsFor(state)` gives the table's columns, and the other two are as for a table. */
function listControl(key, context, { columnsFor, createActions, onRowFocus }) {
  const words = listWords(key.name);
  const heading = h("strong", {});
  const sample = h("small", {});
  const summary = h("span", { id: `${context.id}-now`, class: "kf-now" }, heading, sample);
  const rowAttributes = {
    type: "button",
    class: "kf-row kf-list",
    ...inputAttributes(context),
    "aria-expanded": false,
    "aria-labelledby": `${context.id}-label ${summary.id}`,
    onclick: () => (isEmpty && panel.hidden ? openDialog() : setOpen(panel.hidden)),
  };
  const row = h("button", rowAttributes, summary);
  const note = h("p", { class: "hint kf-note", role: "status" });
  const tableHolder = h("div");
  const origin = h("p", { class: "hint" });
  const tools = h(
    "div",
    { class: "kf-line kf-tools" },
    h("button", { type: "button", onclick: () => table.focusNewRow() }, words.addOne),
    h("button", { type: "button", onclick: () => openDialog() }, say("Paste or choose a list…")),
    h(
      "button",
      { type: "button", class: "kf-link", onclick: () => save([], `Remove all ${words.plural}`) },
      say("Remove all"),
    ),
  );
  const panel = h("div", { class: "kf-panel kf-wide", hidden: true }, tools, origin, tableHolder);
  const element = h("div", {}, row);
  let table = null;
  let tableIsFor = "";
  let isEmpty = true;
  let isSample = false;

  const save = (rows, label) => context.choose({ key: key.name, rows }, label);

  function setOpen(isOpen) {
    panel.hidden = !isOpen;
    row.setAttribute("aria-expanded", isOpen);
  }

  function openDialog(source = {}) {
    function onUse(rows) {
      setOpen(true);
      if (rows) save(rows, `Paste ${words.plural}`);
      else table.focusNewRow();
    }
    return openReadingDialog({
      key,
      form: context.form,
      present: table.rows(),
      isSample,
      onUse,
      parent: element,
      ...source,
    });
  }

  /** Make a new table if the columns have changed, as they do when the first group of pupils is added. */
  function tableFor(columns) {
    const signature = JSON.stringify(columns.map((column) => column.heading));
    if (signature !== tableIsFor && !tableHolder.querySelector(".kf-editing")) {
      const onPaste = (text) => openDialog({ text });
      table = editableTable({
        label: key.label,
        words,
        columns,
        createActions,
        onRowFocus,
        onSave: save,
        onPaste,
      });
      tableIsFor = signature;
      tableHolder.replaceChildren(table.element);
    }
    return table;
  }

  function show(state) {
    const { rows, problems, repeats, file } = state.table;
    const repeatWarning = { message: words.repeated, warning: true };
    const faults = problems.map((message, index) => (message ? { message } : repeats[index] && repeatWarning));
    tableFor(columnsFor(state)).show(rows, faults);
    isEmpty = rows.length === 0;
    ({ isSample } = state.table);
    row.classList.toggle("kf-empty", isEmpty);
    heading.textContent = isEmpty ? words.invitation : words.count(rows.length);
    const firstCells = rows.slice(0, MAX_ROWS_SAMPLED).map(([first]) => first);
    sample.textContent = firstCells.join(" · ") || file;
    origin.hidden = !file;
    origin.textContent = say(
      "These are read from {file}. A change here copies them into this sheet, and leaves that file alone.",
      { file },
    );
    const noteText = translateText(state.table.note);
    if (note.textContent !== noteText) note.textContent = noteText;
  }

  return {
    element,
    panel: [note, panel],
    show,
    open: () => setOpen(true),
    takeFile: (file) => openDialog({ file }),
    showsFaults: (state) => !panel.hidden && (state.table.problems.some(Boolean) || state.table.repeats.includes(true)),
  };
}

export function questionsControl(key, context) {
  function columnsFor({ table }) {
    const wrongCount = Math.max(LEAST_WRONG_ANSWER_COLUMNS, ...table.rows.map((row) => row.length - 2));
    const wrong = (_, index) => ({
      heading: say("Wrong answer {number}", { number: index + 1 }),
      createCell: () => textCell({}),
    });
    return [
      { heading: say("Question"), createCell: () => textCell({ required: true }) },
      { heading: say("Right answer"), createCell: () => textCell({ required: true }) },
      ...Array.from({ length: wrongCount }, wrong),
    ];
  }
  return listControl(key, context, { columnsFor });
}

/** Return a cell with a menu of the groups that `groupsNow()` gives. */
function groupCell(groupsNow) {
  const element = h("select");
  let drawnFor = "";
  function show(_, index) {
    const names = groupsNow().map(({ name }) => name);
    if (drawnFor !== JSON.stringify(names)) {
      drawnFor = JSON.stringify(names);
      element.replaceChildren(new Option(say("No group"), ""), ...names.map((name) => new Option(name, name)));
    }
    element.value = groupsNow().find(({ pupils }) => pupils.includes(index))?.name ?? "";
  }
  show();
  return { element, show };
}

function reprintButton(row, context) {
  const button = h("button", { type: "button", class: "kf-reprint", onclick }, say("Reprint"));
  async function onclick() {
    if (button.ariaDisabled === "true") return;
    Object.assign(button, { ariaDisabled: "true", textContent: say("Making…") });
    await context.form.host
      .reprint(row.index(), row.cells()[0])
      .catch((error) => context.showMessage(error.message, true));
    Object.assign(button, { ariaDisabled: null, textContent: say("Reprint") });
  }
  return button;
}

/** Return the control for a class list, with a box for a mere number of sheets, without names. */
export function classListControl(key, context) {
  let groups = [];
  const nameColumn = { heading: say("Name"), createCell: () => textCell({}) };
  const groupColumn = { heading: say("Group"), createCell: () => groupCell(() => groups) };
  const list = listControl(key, context, {
    columnsFor: () => (groups.length ? [nameColumn, groupColumn] : [nameColumn]),
    onRowFocus: context.form.host.showPupil,
    createActions: context.form.host.reprint && ((row) => reprintButton(row, context)),
  });
  const label = say("Sheets without names");
  const countBox = typingBox("input", { type: "text", inputmode: "numeric", "aria-label": label }, (text) =>
    context.set(text.trim() || null),
  );
  const countLine = h(
    "div",
    { class: "kf-line kf-count" },
    h("span", { class: "hint" }, say("Or so many sheets, without names")),
    withStepButtons(countBox, key, label),
  );
  function show(state) {
    const text = valueAsText(state.typed);
    const isCount = /^\d*$/.test(text);
    countLine.hidden = !isCount && document.activeElement !== countBox.element;
    countBox.show(isCount ? text : "");
    groups = state.classGroups;
    list.show(state);
  }
  return { ...list, element: h("div", {}, list.element, countLine), show };
}
