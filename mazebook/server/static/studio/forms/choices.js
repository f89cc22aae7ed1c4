// The controls for values that are picked from words.

import { h } from "../../serve/dom.js";
import { asText, fromText, typingBox } from "./typing.js";

const OTHER = "\u0001";
const USUAL_TABLES = 12;

export const labelOf = (key, value) => key.choices.find((one) => one.value === value)?.label;
export const unsetLabel = (key) => labelOf(key, key.default) ?? (key.otherwise ? "Automatic" : "None");

/** For a value that none of the choices can show. */
export function otherBox(key, context) {
  const placeholder = /such as `([^`]+)`/.exec(key.words)?.[1];
  const attributes = { type: "text", placeholder, "aria-label": `${key.label}, typed`, "aria-describedby": context.describedBy };
  return typingBox("input", attributes, (value) => context.set(fromText(value)));
}

export function choice(key, context) {
  return key.many ? chips(key, context) : menu(key, context);
}

function menu(key, context) {
  const other = otherBox(key, context);
  const unset = h("option", { value: "" });
  const own = h("option", { value: OTHER }, "Other…");
  const options = key.choices.map(({ value, label }) => h("option", { value }, label));
  const select = h("select", { id: context.id, "aria-describedby": context.describedBy, onchange }, unset, options, own);
  function onchange() {
    other.element.hidden = select.value !== OTHER;
    if (select.value !== OTHER) context.set(select.value || null);
  }
  let shown = null;
  function show({ typed, isSet, isInherited, read }) {
    const known = labelOf(key, read?.items[0]);
    const isTyping = document.activeElement === other.element;
    const isWaiting = select.value === OTHER && shown === asText(typed);
    shown = asText(typed);
    unset.textContent = isInherited ? `${known ?? shown} (inherited)` : key.default ? `${unsetLabel(key)} (usual)` : unsetLabel(key);
    if (!isTyping && !isWaiting) select.value = !isSet ? "" : known ? read.items[0] : OTHER;
    // The usual value is listed once. Choosing it by name overrules an inherited one too, so that is what stays.
    unset.hidden = isSet && Boolean(labelOf(key, key.default));
    for (const option of options) option.hidden = !isSet && !isInherited && option.value === key.default;
    other.element.hidden = select.value !== OTHER;
    own.hidden = !key.isOpen && other.element.hidden;
    other.show(isSet && !known ? shown : "");
  }
  return { element: h("div", { class: "kf-line" }, select, other.element), show };
}

/** Several may be on at once. They are written in the order in which they were picked. */
function chips(key, context) {
  const choices = key.choices.filter(({ value }) => value !== "none");
  const other = otherBox(key, context);
  const more = h("button", { type: "button", class: "kf-link", hidden: !key.isOpen, onclick: typeIt }, "Other…");
  const buttons = choices.map(({ value, label }) => h("button", { type: "button", class: "kf-chip", onclick: () => toggle(value) }, label));
  const element = h("div", { class: "kf-chips", role: "group", "aria-labelledby": `${context.id}-label` }, buttons, more, other.element);
  let items = [];
  let isTyped = false;
  function typeIt() {
    [isTyped, other.element.hidden] = [true, false];
    other.element.focus();
  }
  function toggle(value) {
    items = items.includes(value) ? items.filter((item) => item !== value) : [...items, value];
    press();
    context.set(items.length > 1 ? items : (items[0] ?? null));
  }
  const press = () => buttons.forEach((button, index) => button.setAttribute("aria-pressed", items.includes(choices[index].value)));
  function show({ typed, isSet, read, usual }) {
    items = (read?.items ?? (usual ? usual.split(",") : [])).filter((item) => item !== "none");
    press();
    isTyped ||= isSet && (!read || !items.every((item) => labelOf(key, item)));
    other.element.hidden = !isTyped;
    other.show(isSet ? asText(typed) : "");
  }
  return { element, show };
}

export function tables(key, context) {
  const choices = Array.from({ length: USUAL_TABLES }, (_, index) => String(index + 1)).map((value) => ({ value, label: value }));
  return chips({ ...key, choices, isOpen: true }, context);
}

/** A switch, or three ways where what is usual depends on other keys. */
export function truth(key, context) {
  if (key.default === null) return menu(key, context);
  const onchange = () => context.set(String(element.checked) === key.default ? null : element.checked);
  const element = h("input", { type: "checkbox", role: "switch", id: context.id, "aria-describedby": context.describedBy, onchange });
  return { element, show: ({ read }) => (element.checked = (read?.items[0] ?? key.default) === "true") };
}

export function share(key, context) {
  const amount = h("span", { class: "kf-amount" });
  const attributes = { type: "range", min: 0, max: 100, step: 5, id: context.id, "aria-describedby": context.describedBy };
  const slider = typingBox("input", attributes, (value) => context.set(`${value}%`));
  slider.element.addEventListener("input", () => (amount.textContent = `${slider.element.value}%`));
  function show({ typed, read }) {
    const percent = Math.round(1000 * Number(read?.items[0] ?? 0)) / 10;
    slider.show(String(percent));
    amount.textContent = read === null ? asText(typed) : `${percent}%`;
  }
  return { element: h("div", { class: "kf-line" }, slider.element, amount), show };
}
