// The control for a key that holds further keys: rows of a name and a value.

import { h } from "../../serve/dom.js";
import { asText, fromText, typingBox } from "./typing.js";

export function mapping(key, context) {
  const list = h("div", { class: "kf-rows" });
  const add = h("button", { type: "button", class: "kf-link", "aria-label": `Add to ${key.label}`, onclick: addRow }, "Add one");
  const whole = typingBox("input", { type: "text", "aria-label": key.label }, (text) => context.set(fromText(text)));
  const element = h("div", { role: "group", "aria-labelledby": `${context.id}-label` }, whole.element, list, add);
  let rows = [];
  let shown = null;

  const value = () => Object.fromEntries(rows.map((row) => row.entry()).filter(([name, its]) => name && its !== null));
  function save() {
    shown = JSON.stringify(value());
    context.set(shown === "{}" ? null : value());
  }

  function row(name, typed) {
    const nameBox = typingBox("input", { type: "text", "aria-label": "Name", value: name }, save).element;
    const box = valueBox(key, name, typed, save);
    const remove = h("button", { type: "button", class: "quiet", "aria-label": `Remove ${name}`, onclick }, "×");
    // What was not touched is written back as it was, be it a list or more keys.
    const entry = () => [nameBox.value.trim(), typed !== null && box.value === asText(typed) ? typed : fromText(box.value)];
    const self = { element: h("div", { class: "kf-line" }, nameBox, box, remove), entry };
    function onclick() {
      rows = rows.filter((other) => other !== self);
      self.element.remove();
      add.focus();
      save();
    }
    return self;
  }

  function addRow() {
    rows.push(row("", null));
    list.append(rows.at(-1).element);
    rows.at(-1).element.firstChild.focus();
  }

  function show({ typed = {} }) {
    const isMapping = typeof typed === "object" && !Array.isArray(typed);
    [whole.element.hidden, add.hidden] = [isMapping, !isMapping];
    whole.show(isMapping ? "" : asText(typed));
    if (shown === JSON.stringify(typed) || list.querySelector("input:focus")) return;
    shown = JSON.stringify(typed);
    rows = Object.entries(isMapping ? typed : {}).map((entry) => row(...entry));
    list.replaceChildren(...rows.map((one) => one.element));
  }
  return { element, show };
}

function valueBox(key, name, typed, save) {
  const [text, label] = [asText(typed), `Value of ${name || "this"}`];
  if (key.choices.length === 0) return typingBox("input", { type: "text", "aria-label": label, value: text }, save).element;
  const words = typed && typeof typed === "object" ? Object.entries(typed).map(([its, value]) => `${its} ${asText(value)}`).join(", ") : text;
  const own = text && !key.choices.some(({ value }) => value === text) ? [{ value: text, label: words }] : [];
  const options = [...own, ...key.choices].map((one) => h("option", { value: one.value, selected: one.value === text }, one.label));
  return h("select", { "aria-label": label, onchange: save }, options);
}
