// Draws the list that drops from the document's name: every document, the website, and the trash.

import { h } from "../serve/dom.js";
import { capitalise } from "../serve/words.js";
import { post } from "./api.js";
import { moveFileToTrash } from "./arranging.js";
import { icon } from "./icons.js";
import { itemHolding } from "./items.js";
import { model } from "./model.js";
import { currentPlace, goToPlace, linkTo } from "./places.js";
import { queueSave } from "./queue.js";
import { redraw } from "../serve/redraw.js";
import { showToastWithUndo } from "./undo.js";

export const library = h("nav", {
  id: "library",
  class: "drawer library",
  popover: true,
  tabindex: -1,
  "aria-label": "Documents",
});

/** Return the icon and the note that tell one kind of document from another. */
function lookOfKind(kind) {
  const name = capitalise(kind.name);
  if (!kind.is_printed) return { iconName: "site", note: `${name} of the website` };
  return { iconName: kind.is_bound ? "book" : "page", note: name };
}

function placeLink(place, iconName, label, note) {
  const current = currentPlace();
  const attributes = {
    class: "part",
    href: linkTo(place),
    "aria-current": current.view === place.view && current.document === place.document ? "true" : null,
    onclick: () => library.hidePopover(),
  };
  const words = h("span", { class: "part-words" }, h("span", {}, label), " ", h("small", {}, note));
  return h("a", attributes, icon(iconName), words);
}

function documentRow({ slug, kind, title, file }) {
  const { iconName, note } = lookOfKind(kind);
  const hasFault = model.state.faults.some((fault) => fault.document === slug && !fault.warning);
  const removeAttributes = {
    class: "quiet square",
    "aria-label": `Move ${title} to the trash`,
    title: "Move to the trash",
    onclick() {
      library.hidePopover();
      moveFileToTrash(file, title);
    },
  };
  return h(
    "li",
    { "data-key": `${file} ${title}` },
    placeLink({ document: slug }, iconName, title, hasFault ? `${note}, with a fault` : note),
    h("button", removeAttributes, icon("remove")),
  );
}

function trashRow({ id, name, what, origin }) {
  async function restore() {
    library.hidePopover();
    if (await queueSave(() => post("api/restore", { id }))) showToastWithUndo(`Brought back “${name}”.`);
  }
  const button = h("button", { "aria-label": `Bring back ${name}`, onclick: restore }, "Bring back");
  const about = [capitalise(what), origin && `of “${origin}”`].filter(Boolean);
  const words = h("span", { class: "part-words" }, h("span", {}, name), " ", h("small", {}, about.join(" ")));
  return h("li", { "data-key": id }, words, button);
}

/** Return a row whose button starts the website's "home" page or a plain "page", and opens it. */
function newSitePageRow(what, label) {
  async function start() {
    library.hidePopover();
    const file = await queueSave(() => post("api/site/start", { what }));
    if (file) goToPlace(itemHolding(file.path).place);
  }
  return h("li", { "data-key": what }, h("button", { class: "quiet add", onclick: start }, icon("add"), label));
}

function siteRows({ site, documents }) {
  if (!site) return documents.length > 0 && newSitePageRow("home", "Set up and preview the website");
  return [
    h("li", {}, placeLink({ view: "site" }, "site", "The website", "A preview, and its name, look and home page")),
    newSitePageRow("page", "Add a page to the website"),
  ];
}

const byTitle = (a, b) => a.title.localeCompare(b.title, undefined, { numeric: true });

export function drawLibrary() {
  const { documents, trash, folder } = model.project;
  redraw(
    library,
    h("ul", {}, documents.toSorted(byTitle).map(documentRow), siteRows(model.project)),
    trash.length > 0 && h("div", { class: "trash" }, h("h2", {}, "Trash"), h("ul", {}, trash.map(trashRow))),
    h("p", { class: "hint" }, "Your files are in ", h("code", {}, folder)),
  );
}
