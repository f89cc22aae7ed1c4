// Makes the control for a choice among pictures: a row that shows what is chosen, and opens a panel of the others.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";
import { valueAsText } from "./values.js";
import { choiceLabel, otherValueBox, unsetLabel } from "./choices.js";
import { fileButton, uploadAndUse } from "./files.js";
import { pictureSearch } from "./picture_search.js";
import { choicePicture } from "./pictures.js";
import { GallerySelection } from "./selection.js";
import { slotButtons } from "./slots.js";
import { tileGrid } from "./tiles.js";
import { inputAttributes } from "./typing.js";

const MAX_PICTURES_IN_ROW = 3;
let closeOpenGallery = null; // Only one gallery is open at a time.

/** Return the choices that the panel shows until the user searches for others. */
function usualChoices(key, labelOf) {
  const offered = key.choices.filter(({ value }) => value !== "none" || key.otherwise);
  const choices = offered.map(({ value }) => ({ value, label: labelOf(value) }));
  return key.default || key.takesRamp ? choices : [{ value: "", label: unsetLabel(key) }, ...choices];
}

/** Return the label of each mode that the user can switch a key's selection to. */
function modeLabels(key) {
  if (key.takesRamp) return { one: say("Same for all"), ramp: say("Getting harder") };
  return key.takesList && key.control !== "pairs" ? { one: say("Same for all"), list: say("Several, in turn") } : {};
}

/** Return {element, show} for the switch between one choice for all mazes, and several. It may have no element. */
function modeSwitch(key, onSwitch) {
  const buttons = Object.entries(modeLabels(key)).map(([mode, label]) => {
    const onclick = (event) => event.target.ariaPressed !== "true" && onSwitch(mode);
    return h("button", { type: "button", value: mode, onclick }, label);
  });
  function show(mode) {
    for (const button of buttons) button.setAttribute("aria-pressed", button.value === mode);
  }
  return { element: buttons.length > 0 && h("div", { class: "kf-modes" }, buttons), show };
}

export function galleryControl(key, context) {
  const { host } = context.form;
  const selection = new GallerySelection(key);
  const otherLabels = new Map(); // These are the labels of values that are not among the key's choices, such as emoji.
  const labelOf = (value) => state.choiceLabels?.[value] ?? choiceLabel(key, value) ?? otherLabels.get(value) ?? value;
  const pictureOf = (value) => choicePicture(key, value, host);
  let state = {};
  let drawnFor = "";

  const strip = h("span", { class: "kf-strip" });
  const summary = h("span", { id: `${context.id}-now`, class: "kf-now" });
  const rowAttributes = {
    type: "button",
    class: "kf-row",
    ...inputAttributes(context),
    "aria-expanded": false,
    "aria-labelledby": `${context.id}-label ${summary.id}`,
    onclick: () => (panel.hidden ? open() : close()),
  };
  const row = h("button", rowAttributes, strip, summary);

  const modes = modeSwitch(key, (mode) => changeSelection(() => selection.switchTo(mode)));
  const slots = h("div", { class: "kf-slots" });
  const search = ["shapes", "pairs"].includes(key.control) && pictureSearch(key, host, offer);
  const tiles = tileGrid(key, host, pick);
  const ownFileButton = !search && key.accept && host.upload && fileButton(key, "Your own…");
  const otherBox = otherValueBox(key, context);
  const panelParts = [modes.element, slots, search, tiles.element, ownFileButton, otherBox.element];
  const panel = h("div", { class: "kf-panel", hidden: true, onkeydown: closeOnEscape }, panelParts);

  function open() {
    if (closeOpenGallery !== close) closeOpenGallery?.();
    closeOpenGallery = close;
    panel.hidden = false;
    row.setAttribute("aria-expanded", true);
    if (tiles.element.children.length === 0) offer(null);
    row.parentElement.scrollIntoView({ block: "nearest" });
  }

  function close() {
    panel.hidden = true;
    row.setAttribute("aria-expanded", false);
  }

  function closeOnEscape(event) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
    row.focus();
  }

  /** Fill the panel with the results of a search, or with the usual choices if `found` is null. */
  function offer(found) {
    tiles.fill(found ?? usualChoices(key, labelOf));
    draw();
  }

  function pick(value, label) {
    otherLabels.set(value, label);
    changeSelection(() => selection.pick(value), { saveEvenIfSame: true });
  }

  /** Make a change to the selection, draw it at once, and save the value that it now has. */
  function changeSelection(change, { saveEvenIfSame = false } = {}) {
    const before = JSON.stringify(selection.value());
    change();
    state = { ...state, read: undefined };
    draw();
    if (!saveEvenIfSame && before === JSON.stringify(selection.value())) return;
    // Where a value is inherited, to take the key away would only bring that back.
    const mustSayNone = choiceLabel(key, "none") && key.name in context.form.scope().inherited;
    context.set(selection.value() ?? (mustSayNone ? "none" : null));
  }

  function drawSlots() {
    const focusedIndex = [...slots.children].indexOf(document.activeElement);
    slots.replaceChildren(...slotButtons(selection, { labelOf, pictureOf, changeSelection }));
    if (focusedIndex >= 0) (slots.children[focusedIndex] ?? slots.lastChild ?? row).focus();
  }

  function summaryText(items) {
    const words = items.map((item) => (item ? labelOf(item) : unsetLabel(key)));
    const isFromTo = selection.mode === "ramp" || (selection.mode === "pairs" && items.length === 2);
    return words.join(isFromTo ? " → " : ", ");
  }

  function draw() {
    const isUnset = selection.items.length === 0;
    const items = isUnset ? [state.read?.items[0] ?? key.default ?? state.usual ?? ""] : selection.items;
    const itemsInRow = selection.mode === "ramp" ? [...new Set(items)] : items;
    const isRefused = state.read === null;
    const isAutomatic = isUnset && items[0] === state.usual;

    summary.textContent = isRefused ? valueAsText(state.typed) : summaryText(itemsInRow);
    if (isAutomatic) summary.append(" ", h("span", { class: "hint" }, say("automatic")));
    const pressedTiles = isAutomatic && !key.takesRamp ? [""] : items;
    tiles.mark(isRefused ? [] : pressedTiles, state.allowed);
    modes.show(selection.mode);

    const signature = JSON.stringify([items, selection.mode, selection.slot]);
    if (signature === drawnFor) return;
    drawnFor = signature;
    strip.replaceChildren(...itemsInRow.slice(0, MAX_PICTURES_IN_ROW).map(pictureOf));
    drawSlots();
  }

  function show(newState) {
    const hasNewLabels = JSON.stringify(state.choiceLabels) !== JSON.stringify(newState.choiceLabels);
    state = newState;
    if (hasNewLabels && tiles.element.children.length > 0) offer(null);
    for (const [value, label] of Object.entries(state.read?.names ?? {})) otherLabels.set(value, say(label));
    selection.load(state.read, !panel.hidden);
    // The box is there for mending a value that is refused, which no tile can show.
    otherBox.element.hidden = state.read !== null && document.activeElement !== otherBox.element;
    otherBox.show(valueAsText(state.typed));
    draw();
  }

  const takeFile = (file) => uploadAndUse(context, file, (name) => pick(name, name));
  return { element: row, panel, show, takeFile, open };
}
