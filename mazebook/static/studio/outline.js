// Draws the items of the open document as a list, in which they can be opened, added, moved and removed.

import { h } from "../serve/dom.js";
import { chooseAndAddPage } from "./adding_pages.js";
import { addChapter, addGroup, canRemoveItem, moveItem, removeItem } from "./arranging.js";
import { selectTitle } from "./editor.js";
import { icon } from "./icons.js";
import { itemAt, itemsOf } from "./items.js";
import { whereToMend } from "./mending.js";
import { model } from "./model.js";
import { currentPlace, goToPlace, placeKey } from "./places.js";
import { redraw } from "../serve/redraw.js";

const ICON_BY_ITEM_TYPE = {
  document: "book",
  chapter: "chapter",
  group: "group",
  "built-in": "page",
  "own-page": "list",
  picture: "picture",
};
const STEP_BY_KEY = { ArrowUp: -1, ArrowDown: 1 };

/** This element sends the event "chosen" when a row is clicked, even the row that is open already. */
export const outline = h("nav", { class: "outline", "aria-label": "Outline" });
let draggedItem = null;

const focusCurrentRow = () => outline.querySelector("[aria-current]")?.focus();

/** Handle a key on a row: an arrow goes to the next row, Alt with an arrow moves the item, and Delete removes it. */
async function onRowKey(event, place) {
  const item = itemAt(place);
  const step = STEP_BY_KEY[event.key];
  if (!step && event.key !== "Delete") return;
  event.preventDefault();
  if (step && !event.altKey) {
    const rows = [...outline.querySelectorAll(".part")];
    return rows[rows.indexOf(event.currentTarget) + step]?.focus();
  }
  if (step && item.count) await moveItem(item, item.index + step);
  if (!step && canRemoveItem(item)) await removeItem(item);
  focusCurrentRow();
}

/** Return whether the dragged item can take the place of another, which must be in the same list. */
function canDropOn(item) {
  if (!draggedItem || item.type === "document" || item.index === draggedItem.index) return false;
  if (item.type === "chapter" || draggedItem.type === "chapter") return item.type === draggedItem.type;
  return item.place.list === draggedItem.place.list && item.place.chapter === draggedItem.place.chapter;
}

function dragListeners(place) {
  const clearLandingMark = (event) => delete event.currentTarget.dataset.landing;
  return {
    ondragstart: () => (draggedItem = itemAt(place)),
    ondragend: () => (draggedItem = null),
    ondragleave: clearLandingMark,
    ondragover(event) {
      const item = itemAt(place);
      if (!canDropOn(item)) return;
      event.preventDefault();
      event.currentTarget.dataset.landing = item.index < draggedItem.index ? "before" : "after";
    },
    ondrop(event) {
      if (!draggedItem) return;
      event.preventDefault();
      clearLandingMark(event);
      moveItem(draggedItem, itemAt(place).index).then(focusCurrentRow);
    },
  };
}

/** Return the link for one item. `faultyKeys` has the `placeKey` of every item that has a fault. */
function itemLink({ type, place, label, note, count }, faultyKeys) {
  const key = placeKey(place);
  const attributes = {
    class: "part",
    href: key,
    draggable: String(count > 1),
    "aria-current": key === placeKey(currentPlace()) ? "true" : null,
    onkeydown: (event) => onRowKey(event, place),
    onclick(event) {
      event.preventDefault();
      goToPlace(place);
      outline.dispatchEvent(new Event("chosen"));
    },
    ...dragListeners(place),
  };
  const words = h("span", { class: "part-words" }, h("span", {}, label), note && [" ", h("small", {}, note)]);
  const faultMark = h("span", { class: "part-fault", role: "img", "aria-label": "has a fault" }, icon("fault"));
  return h("a", attributes, icon(ICON_BY_ITEM_TYPE[type]), words, faultyKeys.has(key) && faultMark);
}

function itemRows(items, faultyKeys) {
  return items.map((item) =>
    h(
      "li",
      { "data-key": placeKey(item.place) },
      itemLink(item, faultyKeys),
      item.groups && groupList(item, faultyKeys),
    ),
  );
}

function groupList(chapter, faultyKeys) {
  const isOpen = chapter.place.chapter === currentPlace().chapter;
  return h("ul", {}, itemRows(chapter.groups, faultyKeys), isOpen && addGroupRow(chapter.place));
}

function addRow(key, label, onclick) {
  return h("li", { "data-key": key }, h("button", { class: "quiet add", onclick }, icon("add"), label));
}

const addGroupRow = (place) => addRow("group", "Add more mazes", () => addGroup(place));
const addPageRow = (place, list) => addRow(list, `Add a ${list} page`, () => chooseAndAddPage(place, list));

/** Add a chapter, and select its title so that the user can type over it. */
async function addChapterAndSelectTitle(place) {
  if (await addChapter(place)) await selectTitle();
}

const section = (title, ...rows) => h("div", { "data-key": title }, h("h2", {}, title), h("ul", {}, rows));

/** Return the lists below the document's own row. Only a bound document has pages and chapters. */
function sections(entry, faultyKeys) {
  const { whole, front, groups, chapters, back } = itemsOf(entry);
  const { place, isFolder } = whole;
  const mazeRows = [itemRows([...groups, ...chapters], faultyKeys), !isFolder && addGroupRow(place)];
  if (!entry.kind.has_pages) return h("ul", {}, mazeRows);
  const addChapterRow =
    entry.kind.is_bound && addRow("chapter", "Add a chapter", () => addChapterAndSelectTitle(place));
  return [
    section("Front pages", itemRows(front, faultyKeys), addPageRow(place, "front")),
    section(isFolder ? "Chapters" : "Mazes", mazeRows, addChapterRow),
    section("Back pages", itemRows(back, faultyKeys), addPageRow(place, "back")),
  ];
}

export function drawOutline(entry) {
  const errors = model.state.faults.filter((fault) => !fault.warning);
  const faultyItems = errors.map((fault) => whereToMend(fault).item).filter(Boolean);
  const faultyKeys = new Set(faultyItems.map((item) => placeKey(item.place)));
  const isReadable = !model.files.get(entry.file)?.unreadable;
  const wholeLink = itemLink(itemsOf(entry).whole, faultyKeys);
  redraw(outline, h("div", { "data-key": entry.slug }, wholeLink, isReadable && sections(entry, faultyKeys)));
}
