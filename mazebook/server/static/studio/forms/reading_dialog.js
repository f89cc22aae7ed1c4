// The dialog in which a list is pasted or dropped, and shown as it was read before it is used.

import { h } from "../../serve/dom.js";
import { columnPicker } from "./column_picker.js";
import { faultLine } from "./faults.js";
import { fileButton } from "./files.js";
import { typingBox } from "./typing.js";

/** It lies inside its field, which passes on any file that is dropped on it or chosen in it. */
export function readingDialog({ sort, key, read, onUse, parent, value, file }) {
  parent.querySelector("dialog")?.remove();
  const box = typingBox("textarea", { rows: 6, wrap: "off", spellcheck: "false", placeholder: sort.example, "aria-label": `Your ${sort.nouns[1]}`, autofocus: true }, (text) => begin({ text }));
  const messages = h("div", { role: "status" });
  const table = h("div", { class: "kf-table", tabindex: 0, role: "region", "aria-label": "How it was read", hidden: true });
  const picker = columnPicker((picks) => show(picks));
  const use = h("button", { type: "button", class: "primary", disabled: true, onclick }, "Use");
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const buttons = h("div", { class: "kf-buttons" }, fileButton(key), cancel, use);
  const body = h("div", { class: "kf-reading" }, h("p", { class: "hint" }, sort.advice), box.element, messages, picker.element, table);
  const dialog = h("dialog", { class: "kf-dialog", "aria-label": key.label, onclose: () => dialog.remove() }, h("h2", {}, key.label), body, buttons);
  let source = null;
  let reading = null;
  let latest = 0;
  box.element.addEventListener("input", () => (use.disabled = true));

  function onclick() {
    dialog.close();
    onUse(reading);
  }

  function begin(newSource) {
    source = newSource;
    return show(null);
  }

  async function show(picks) {
    const turn = (latest += 1);
    const nothing = { rows: [], problems: [], doubts: [], notes: [], repeated: [], columns: [] };
    const isEmpty = source.text?.trim() === "";
    const answer = isEmpty ? nothing : await read({ ...source, ...picks }).catch((error) => ({ ...nothing, problems: [error.message] }));
    if (turn !== latest) return;
    reading = answer;
    const { rows, problems, doubts, notes } = reading;
    const line = (warning) => (message) => faultLine({ message, warning }, new Map());
    const note = (message) => Object.assign(line(true)(message), { className: "hint" });
    messages.replaceChildren(...problems.map(line(false)), ...[...remarksOn(reading, sort), ...doubts].map(line(true)), ...notes.map(note));
    if (!picks) picker.show(reading, problems.length + doubts.length > 0);
    table.hidden = rows.length === 0;
    use.disabled = table.hidden || rows.length < reading.least;
    table.replaceChildren(tableOf(rows, sort.columns));
    use.textContent = rows.length ? `Use ${rows.length} ${sort.nouns[rows.length === 1 ? 0 : 1]}` : "Use";
  }

  parent.append(dialog);
  dialog.showModal();
  if (file) {
    box.element.placeholder = `Read from ${file.name}. Paste here to use something else.`;
    box.element.rows = 2;
    return inBase64(file).then((data) => begin({ data }));
  }
  return value && begin({ value }).then(() => box.show(reading?.text ?? ""));
}

function remarksOn({ rows, least, repeated }, sort) {
  const isShort = rows.length > 0 && rows.length < least;
  const names = new Intl.ListFormat("en").format(repeated.map((name) => `“${name}”`));
  return [
    isShort && `The smallest maze needs ${least} ${sort.nouns[1]}. Add ${least - rows.length} more.`,
    repeated.length > 0 && `${names} ${repeated.length > 1 ? "are" : "is"} in the list more than once. ${sort.onRepeats}`,
  ].filter(Boolean);
}

function tableOf(rows, columns) {
  const cellsOf = (row) => [...row.slice(0, columns.length - 1), row.slice(columns.length - 1).join(" · ")];
  const head = h("tr", {}, ["No.", ...columns].map((name) => h("th", { scope: "col" }, name)));
  const body = rows.map((row, index) => h("tr", {}, [String(index + 1), ...cellsOf(row)].map((cell) => h("td", {}, cell))));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, body));
}

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(",")[1] ?? ""));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}
