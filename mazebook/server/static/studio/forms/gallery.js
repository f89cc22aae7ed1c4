// The control for a choice made from pictures: a row that shows it, and opens the others below.

import { h } from "../../serve/dom.js";
import { labelOf, otherBox, unsetLabel } from "./choices.js";
import { fileButton, kept } from "./files.js";
import { pictureSearch } from "./picture_search.js";
import { picture } from "./pictures.js";
import { selection } from "./selection.js";
import { tiles } from "./tiles.js";
import { asText } from "./typing.js";

const MOST_IN_ROW = 3;
const SLOT_NAMES = { ramp: ["First maze", "Last maze"], pairs: ["Start", "Finish"] };
let closeOther = null;

export function gallery(key, context) {
  const picked = selection(key);
  const names = new Map();
  const nameOf = (value) => labelOf(key, value) ?? names.get(value) ?? value;
  const pictureOf = (value) => picture(key, value, context.host.path());
  const summary = h("span", { id: `${context.id}-now`, class: "kf-now" });
  const strip = h("span", { class: "kf-strip" });
  const labelled = { id: context.id, "aria-labelledby": `${context.id}-label ${summary.id}`, "aria-describedby": context.describedBy };
  const row = h("button", { type: "button", class: "kf-row", "aria-expanded": false, ...labelled, onclick: () => setOpen(panel.hidden) }, strip, summary);

  const usual = [...(key.default || key.ramps ? [] : [{ value: "", label: unsetLabel(key) }]), ...key.choices.filter(({ value }) => value !== "none" || key.otherwise)];
  const grid = tiles(key, pick);
  const slots = h("div", { class: "kf-slots" });
  const modes = modeSwitch(key, (mode) => change(() => picked.switchTo(mode)));
  const search = ["shapes", "pairs"].includes(key.control) && pictureSearch(key, offer);
  const other = otherBox(key, context);
  const panel = h("div", { class: "kf-panel", hidden: true, onkeydown }, modes.element, slots, search, grid.element, !search && key.accept && fileButton(key, "Your own…"), other.element);
  let state = {};
  let drawn = "";

  function setOpen(isOpen) {
    if (isOpen && closeOther !== close) closeOther?.();
    if (isOpen) closeOther = close;
    panel.hidden = !isOpen;
    row.setAttribute("aria-expanded", isOpen);
    if (isOpen && grid.element.children.length === 0) offer(null);
    if (isOpen) row.parentElement.scrollIntoView({ block: "nearest" });
  }

  function close() {
    setOpen(false);
  }

  function onkeydown(event) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
    row.focus();
  }

  function offer(found) {
    grid.fill(found ?? usual);
    paint();
  }

  function pick(value, label) {
    names.set(value, label);
    change(() => picked.pick(value), true);
  }

  function change(act, isAlwaysSaved = false) {
    const before = JSON.stringify(picked.value());
    act();
    state = { ...state, read: undefined };
    paint();
    if (!isAlwaysSaved && before === JSON.stringify(picked.value())) return;
    // Taking the key away would only bring back what is inherited.
    const isOverruled = labelOf(key, "none") && key.name in context.host.level().inherited;
    context.set(picked.value() ?? (isOverruled ? "none" : null));
  }

  function slot(item, index) {
    const slotName = SLOT_NAMES[picked.mode]?.[index % 2];
    const aim = () => change(() => (picked.slot = index));
    const remove = () => change(() => picked.remove(index));
    if (!slotName) return h("button", { type: "button", class: "kf-slot", "aria-label": `Remove ${nameOf(item)}`, onclick: remove }, pictureOf(item), nameOf(item), " ×");
    const words = h("span", {}, h("small", {}, slotName), item ? nameOf(item) : "Pick below");
    const button = h("button", { type: "button", class: "kf-slot kf-end", "aria-pressed": index === picked.slot, onclick: aim }, pictureOf(item), words);
    const isRemovable = index % 2 && picked.items.length > 2;
    return [button, isRemovable ? h("button", { type: "button", class: "quiet", "aria-label": "Remove this pair", onclick: remove }, "×") : null];
  }

  function paintSlots() {
    const { items, mode } = picked;
    const focused = [...slots.children].indexOf(document.activeElement);
    const shown = mode === "one" ? [] : mode !== "list" && items.length < 2 ? ["", ""] : items;
    const add = mode === "pairs" && items.length > 1 && h("button", { type: "button", class: "kf-link", onclick: () => change(picked.addPair) }, "Add a pair");
    slots.replaceChildren(...[shown.map(slot), add].flat(2).filter(Boolean));
    if (focused >= 0) (slots.children[focused] ?? slots.lastChild ?? row).focus();
  }

  function paint() {
    const { mode } = picked;
    const items = picked.items.length ? picked.items : [state.read?.items[0] ?? key.default ?? state.usual ?? ""];
    const isRefused = state.read === null;
    const distinct = mode === "ramp" ? [...new Set(items)] : items;
    const words = distinct.map((item) => (item ? nameOf(item) : unsetLabel(key)));
    summary.textContent = isRefused ? asText(state.typed) : words.join(mode === "ramp" || (mode === "pairs" && items.length === 2) ? " → " : ", ");
    const isUsual = picked.items.length === 0 && items[0] === state.usual;
    if (isUsual) summary.append(" ", h("span", { class: "hint" }, "automatic"));
    grid.mark(isRefused ? [] : isUsual && !key.ramps ? [""] : items, state.allowed);
    modes.show(mode);
    if (drawn === JSON.stringify([items, mode, picked.slot])) return;
    drawn = JSON.stringify([items, mode, picked.slot]);
    strip.replaceChildren(...distinct.slice(0, MOST_IN_ROW).map(pictureOf));
    paintSlots();
  }

  function show(newState) {
    state = newState;
    for (const [value, name] of Object.entries(state.read?.names ?? {})) names.set(value, name);
    picked.load(state.read, !panel.hidden);
    other.element.hidden = state.read !== null && document.activeElement !== other.element;
    other.show(asText(state.typed));
    paint();
  }

  const takeFile = (file) => kept(file, context).then((name) => pick(name, name));
  return { element: row, panel, show, takeFile, open: () => setOpen(true) };
}

/** Whether all the mazes get one choice, or several in turn, or a ramp. */
function modeSwitch(key, onSwitch) {
  const second = key.ramps ? ["ramp", "Getting harder"] : key.many && key.control !== "pairs" ? ["list", "Several, in turn"] : null;
  const modes = second ? [["one", "Same for all"], second] : [];
  const buttons = modes.map(([mode, text]) => h("button", { type: "button", onclick: (event) => event.target.ariaPressed !== "true" && onSwitch(mode) }, text));
  const element = second && h("div", { class: "kf-modes" }, buttons);
  return { element, show: (now) => buttons.forEach((button, index) => button.setAttribute("aria-pressed", modes[index][0] === now)) };
}
