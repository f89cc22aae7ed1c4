// The parts of the open document, to choose from, add to and drag about.

import { h } from "../serve/dom.js";
import { addChapter, addGroup, addPage, canRemove, move, remove } from "./arranging.js";
import { focusLine } from "./editor.js";
import { icon } from "./icons.js";
import { itemAt, itemHolding, outlineOf } from "./items.js";
import { model } from "./model.js";
import { currentPlace, go, keyOf } from "./places.js";
import { redraw } from "./redraw.js";

const ICONS = { document: "book", "built-in": "page", words: "list" };
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

export const outline = h("nav", { class: "outline", "aria-label": "Outline" });
let dragged = null;

const focusCurrent = () => outline.querySelector("[aria-current]")?.focus();

async function onKey(event, place) {
  const [item, step] = [itemAt(place), STEPS[event.key]];
  if (!step && event.key !== "Delete") return;
  event.preventDefault();
  if (step && !event.altKey) {
    const rows = [...outline.querySelectorAll(".part")];
    return rows[rows.indexOf(event.currentTarget) + step]?.focus();
  }
  if (step && item.count) await move(item, item.index + step);
  if (!step && canRemove(item)) await remove(item);
  focusCurrent();
}

function canLandOn({ kind, place }) {
  const sameList =
    dragged?.place.list === place.list && dragged?.kind !== "chapter" && dragged?.place.chapter === place.chapter;
  return Boolean(dragged) && kind !== "document" && (kind === "chapter" ? dragged.kind === "chapter" : sameList);
}

function dragging(place) {
  const unmark = ({ currentTarget }) => delete currentTarget.dataset.landing;
  return {
    ondragstart: () => (dragged = itemAt(place)),
    ondragend: () => (dragged = null),
    ondragleave: unmark,
    ondragover(event) {
      const item = itemAt(place);
      if (!canLandOn(item) || item.index === dragged.index) return;
      event.preventDefault();
      event.currentTarget.dataset.landing = item.index < dragged.index ? "before" : "after";
    },
    ondrop(event) {
      if (!dragged) return;
      event.preventDefault();
      unmark(event);
      move(dragged, itemAt(place).index).then(focusCurrent);
    },
  };
}

function row({ kind, place, label, note, count }, faulty) {
  const key = keyOf(place);
  const attributes = {
    class: "part",
    href: key,
    draggable: String(count > 1),
    "aria-current": key === keyOf(currentPlace()) ? "true" : null,
    onkeydown: (event) => onKey(event, place),
    onclick(event) {
      event.preventDefault();
      go(place);
      outline.dispatchEvent(new Event("chosen"));
    },
    ...dragging(place),
  };
  const words = h("span", { class: "part-words" }, h("span", {}, label), note && [" ", h("small", {}, note)]);
  const fault =
    faulty.has(key) && h("span", { class: "part-fault", role: "img", "aria-label": "has a fault" }, icon("fault"));
  return h("a", attributes, icon(ICONS[kind] ?? kind), words, fault);
}

async function addAndName(place) {
  const chapter = await addChapter(place);
  if (!chapter) return;
  await focusLine(chapter.lines.find(({ at }) => at[0] === "title").first);
  document.activeElement.select?.();
}

function adder(key, label, onclick) {
  return h("li", { "data-key": key }, h("button", { class: "quiet add", onclick }, icon("add"), label));
}

export function drawOutline(entry) {
  const { whole, front, groups, chapters, back } = outlineOf(entry);
  const { place } = whole;
  const faults = model.state.faults.filter(({ warning }) => !warning);
  const faulty = new Set(
    faults
      .map(({ file, line }) => itemHolding(file, line))
      .filter(Boolean)
      .map((item) => keyOf(item.place)),
  );
  const rows = (items) =>
    items.map((item) => h("li", { "data-key": keyOf(item.place) }, row(item, faulty), item.groups && groupsOf(item)));
  const groupsOf = (chapter) => {
    const isOpen = chapter.place.chapter === currentPlace().chapter;
    return h("ul", {}, rows(chapter.groups), isOpen && adder("group", "Add a group", () => addGroup(chapter.place)));
  };
  const section = (title, ...children) => h("div", { "data-key": title }, h("h2", {}, title), h("ul", {}, children));
  const pages = (title, list, items) =>
    section(
      title,
      rows(items),
      adder(list, `Add a ${list} page`, () => addPage(place, list)),
    );
  const isBook = entry.kind === "book";
  const mazes = [
    rows([...groups, ...chapters]),
    !whole.isFolder && adder("group", "Add a group", () => addGroup(place)),
    entry.can_have_chapters && isBook && adder("chapter", "Add a chapter", () => addAndName(place)),
  ];
  const parts = isBook
    ? [
        pages("Front pages", "front", front),
        section(whole.isFolder ? "Chapters" : "Mazes", mazes),
        pages("Back pages", "back", back),
      ]
    : [h("ul", {}, mazes)];
  redraw(
    outline,
    h("div", { "data-key": entry.slug }, row(whole, faulty), !model.files.get(entry.file)?.unreadable && parts),
  );
}
