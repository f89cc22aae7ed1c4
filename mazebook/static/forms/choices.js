// Makes the controls for values that are picked from words: menus, chips, switches and sliders.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";
import { valueAsText, valueFromText, valueOfItems } from "./values.js";
import { inputAttributes, typingBox } from "./typing.js";

const OTHER_OPTION = "\u0001"; // No real choice has this value.
const TIMES_TABLES_OFFERED = 12;

/** Return the label of one of a key's choices, or undefined if the value is not among them. */
export const choiceLabel = (key, value) => key.choices.find((choice) => choice.value === value)?.label;

/** Return the label for what holds while a key is not set. */
export const unsetLabel = (key) => choiceLabel(key, key.default) ?? (key.otherwise ? say("Automatic") : say("None"));

/** Return a box in which to type a value that is none of the key's choices. */
export function otherValueBox(key, context) {
  const attributes = {
    type: "text",
    placeholder: /such as `([^`]+)`/.exec(key.words)?.[1],
    "aria-label": say("{label}, typed", { label: key.label }),
    "aria-describedby": context.describedBy,
  };
  return typingBox("input", attributes, (text) => context.set(valueFromText(text)));
}

export function choiceControl(key, context) {
  return key.takesList ? chipsControl(key, context) : menuControl(key, context);
}

function unsetOptionText(key, { typed, isInherited, read }) {
  if (isInherited) return say("{value} (inherited)", { value: choiceLabel(key, read?.items[0]) ?? valueAsText(typed) });
  return key.default ? say("{value} (usual)", { value: unsetLabel(key) }) : unsetLabel(key);
}

/** Return a menu of the key's choices, with a first option for "not set" and a last one that opens a box to type in. */
function menuControl(key, context) {
  const otherBox = otherValueBox(key, context);
  const unsetOption = h("option", { value: "" });
  const options = key.choices.map(({ value, label }) => h("option", { value }, label));
  const otherOption = h("option", { value: OTHER_OPTION }, say("Other…"));
  const select = h("select", { ...inputAttributes(context), onchange }, unsetOption, options, otherOption);
  let shownText = null;

  function onchange() {
    otherBox.element.hidden = select.value !== OTHER_OPTION;
    if (select.value !== OTHER_OPTION) context.set(select.value || null);
  }

  function show(state) {
    const { typed, isSet, isInherited, read } = state;
    const isListed = Boolean(choiceLabel(key, read?.items[0]));
    // The menu stays at "Other…" while the user types there, or has picked it and not typed yet.
    const isAwaitingTyping = select.value === OTHER_OPTION && shownText === valueAsText(typed);
    if (!isAwaitingTyping && document.activeElement !== otherBox.element) {
      const optionIfSet = isListed ? read.items[0] : OTHER_OPTION;
      select.value = isSet ? optionIfSet : "";
    }
    shownText = valueAsText(typed);

    // The usual value is listed once. Choosing it by name overrules an inherited one too, so that is what stays.
    unsetOption.textContent = unsetOptionText(key, state);
    unsetOption.hidden = isSet && Boolean(choiceLabel(key, key.default));
    for (const option of options) option.hidden = !isSet && !isInherited && option.value === key.default;

    otherBox.element.hidden = select.value !== OTHER_OPTION;
    otherOption.hidden = !key.takesOthers && otherBox.element.hidden;
    otherBox.show(isSet && !isListed ? shownText : "");
  }
  return { element: h("div", { class: "kf-line" }, select, otherBox.element), show };
}

/** Return a row of buttons, of which several can be on. They are saved in the order in which they were picked. */
function chipsControl(key, context) {
  const choices = key.choices.filter(({ value }) => value !== "none");
  const chips = choices.map(({ value, label }) =>
    h("button", { type: "button", class: "kf-chip", onclick: () => toggle(value) }, label),
  );
  const otherBox = otherValueBox(key, context);
  const otherButton = h(
    "button",
    { type: "button", class: "kf-link", hidden: !key.takesOthers, onclick: openOtherBox },
    say("Other…"),
  );
  const attributes = { class: "kf-chips", role: "group", "aria-labelledby": `${context.id}-label` };
  let picked = [];
  let isOtherBoxOpen = false;

  function openOtherBox() {
    isOtherBoxOpen = true;
    otherBox.element.hidden = false;
    otherBox.element.focus();
  }

  function markPicked() {
    for (const [index, chip] of chips.entries())
      chip.setAttribute("aria-pressed", picked.includes(choices[index].value));
  }

  function toggle(value) {
    picked = picked.includes(value) ? picked.filter((item) => item !== value) : [...picked, value];
    markPicked();
    // Where a value is inherited, to take the key away would only bring that back.
    const isOverruling = key.name in context.form.scope().inherited && !key.asksForPuzzle;
    context.set(valueOfItems(picked) ?? (isOverruling ? "none" : null));
  }

  function show({ typed, isSet, read, usual }) {
    const usualItems = usual ? usual.split(",") : [];
    const items = (read?.items ?? []).filter((item) => item !== "none");
    picked = items.length ? items : usualItems;
    markPicked();
    const canChipsShowIt = read && picked.every((item) => choiceLabel(key, item));
    if (isSet && !canChipsShowIt) isOtherBoxOpen = true;
    otherBox.element.hidden = !isOtherBoxOpen;
    otherBox.show(isSet ? valueAsText(typed) : "");
  }
  return { element: h("div", attributes, chips, otherButton, otherBox.element), show };
}

export function timesTablesControl(key, context) {
  const tables = Array.from({ length: TIMES_TABLES_OFFERED }, (_, index) => String(index + 1));
  const choices = tables.map((value) => ({ value, label: value }));
  return chipsControl({ ...key, choices, takesOthers: true }, context);
}

/** Return a switch, or a menu if the key's usual value depends on other keys, so that "not set" is a third choice. */
export function truthControl(key, context) {
  if (key.default === null) return menuControl(key, context);
  const element = h("input", { type: "checkbox", role: "switch", ...inputAttributes(context), onchange });
  function onchange() {
    context.set(String(element.checked) === key.default ? null : element.checked);
  }
  function show({ read }) {
    element.checked = (read?.items[0] ?? key.default) === "true";
  }
  return { element, show };
}

/** Return a slider for a share, which is read as a number from 0 to 1. */
export function percentControl(key, context) {
  const amount = h("span", { class: "kf-amount" });
  const attributes = { type: "range", min: 0, max: 100, step: 5, ...inputAttributes(context) };
  const slider = typingBox("input", attributes, (percent) => context.set(`${percent}%`));
  slider.element.addEventListener("input", () => (amount.textContent = `${slider.element.value}%`));
  function show({ typed, read }) {
    const percent = Math.round(1000 * Number(read?.items[0] ?? 0)) / 10;
    slider.show(String(percent));
    amount.textContent = read === null ? valueAsText(typed) : `${percent}%`;
  }
  return { element: h("div", { class: "kf-line" }, slider.element, amount), show };
}
