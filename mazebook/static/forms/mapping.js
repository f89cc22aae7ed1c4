// Makes the control for a key that holds further keys, with a row for each name and its value.

import { h } from "../serve/dom.js";
import { valueAsText, valueFromText } from "./values.js";
import { typingBox } from "./typing.js";

export function mappingControl(key, context) {
  const rowList = h("div", { class: "kf-rows" });
  const addButton = h(
    "button",
    { type: "button", class: "kf-link", "aria-label": `Add to ${key.label}`, onclick: addRow },
    "Add one",
  );
  // This box is for mending a value that is not a mapping at all.
  const wholeBox = typingBox("input", { type: "text", "aria-label": key.label }, (text) =>
    context.set(valueFromText(text)),
  );
  const element = h(
    "div",
    { role: "group", "aria-labelledby": `${context.id}-label` },
    wholeBox.element,
    rowList,
    addButton,
  );
  let rows = [];
  let drawnFor = null;

  function save() {
    const entries = rows.map((row) => row.entry()).filter(([name, value]) => name && value !== null);
    const names = entries.map(([name]) => name);
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated) {
      context.showMessage(`Not saved: two rows are called ${repeated}. Rename or remove one of them.`, true);
      return;
    }
    context.showMessage("");
    const mapping = Object.fromEntries(entries);
    drawnFor = JSON.stringify(mapping);
    context.set(entries.length ? mapping : null);
  }

  /** Return {element, entry}, where `entry()` gives the row's name and value as they now are. */
  function createRow(name, typed) {
    const nameInput = typingBox("input", { type: "text", "aria-label": "Name", value: name }, save).element;
    const valueAttributes = { type: "text", "aria-label": `Value of ${name || "this"}`, value: valueAsText(typed) };
    const valueInput = typingBox("input", valueAttributes, save).element;
    const removeButton = h(
      "button",
      { type: "button", class: "quiet", "aria-label": `Remove ${name}`, onclick: () => removeRow(row) },
      "×",
    );
    function entry() {
      // A value that was not touched is written back as it was, even if it is a list or has more keys.
      const isUntouched = typed !== null && valueInput.value === valueAsText(typed);
      return [nameInput.value.trim(), isUntouched ? typed : valueFromText(valueInput.value)];
    }
    const row = { element: h("div", { class: "kf-line" }, nameInput, valueInput, removeButton), entry };
    return row;
  }

  function addRow() {
    const row = createRow("", null);
    rows.push(row);
    rowList.append(row.element);
    row.element.firstChild.focus();
  }

  function removeRow(row) {
    rows = rows.filter((other) => other !== row);
    row.element.remove();
    addButton.focus();
    save();
  }

  function show({ typed = {} }) {
    const isMapping = typeof typed === "object" && !Array.isArray(typed);
    addButton.hidden = !isMapping;
    wholeBox.element.hidden = isMapping;
    wholeBox.show(isMapping ? "" : valueAsText(typed));
    if (drawnFor === JSON.stringify(typed) || rowList.querySelector("input:focus")) return;
    drawnFor = JSON.stringify(typed);
    rows = isMapping ? Object.entries(typed).map(([name, value]) => createRow(name, value)) : [];
    rowList.replaceChildren(...rows.map((row) => row.element));
  }
  return { element, show };
}
