// The list that drops from the document's name: every document, a new one, the website, and the trash.

import { h } from "../serve/dom.js";
import { post } from "./api.js";
import { removeFile } from "./arranging.js";
import { tellWithUndo } from "./edits.js";
import { icon } from "./icons.js";
import { itemHolding } from "./items.js";
import { model } from "./model.js";
import { currentPlace, go, linkTo } from "./places.js";
import { save } from "./queue.js";
import { redraw } from "./redraw.js";

const KINDS = { book: ["book", "Book"], handout: ["page", "Handout"], page: ["site", "Page of the website"] };

export const library = h("nav", {
  id: "library",
  class: "drawer library",
  popover: true,
  tabindex: -1,
  "aria-label": "Documents",
});

function link(place, glyph, label, note) {
  const { view, document: slug } = currentPlace();
  const isOpen = view === place.view && slug === place.document;
  const attributes = {
    class: "part",
    href: linkTo(place),
    "aria-current": isOpen ? "true" : null,
    onclick: () => library.hidePopover(),
  };
  return h(
    "a",
    attributes,
    icon(glyph),
    h("span", { class: "part-words" }, h("span", {}, label), note && [" ", h("small", {}, note)]),
  );
}

function documentRow({ slug, kind, title, file }) {
  const [glyph, note] = KINDS[kind];
  const isFaulty = model.state.faults.some((fault) => fault.document === slug && !fault.warning);
  const onclick = () => {
    library.hidePopover();
    removeFile(file, title);
  };
  return h(
    "li",
    { "data-key": `${file} ${title}` },
    link({ document: slug }, glyph, title, isFaulty ? `${note}, with a fault` : note),
    h(
      "button",
      { class: "quiet square", "aria-label": `Move ${title} to the trash`, title: "Move to the trash", onclick },
      icon("remove"),
    ),
  );
}

function trashRow({ id, name }) {
  async function onclick() {
    library.hidePopover();
    if (await save(() => post("api/restore", { id }))) tellWithUndo(`Brought back “${name}”.`);
  }
  return h(
    "li",
    { "data-key": id },
    h("span", {}, name),
    h("button", { "aria-label": `Bring back ${name}`, onclick }, "Bring back"),
  );
}

function siteRow(what, label) {
  async function onclick() {
    library.hidePopover();
    const file = await save(() => post("api/site/start", { what }));
    if (file) go(itemHolding(file.path).place);
  }
  return h("li", { "data-key": what }, h("button", { class: "quiet add", onclick }, icon("add"), label));
}

export function drawLibrary() {
  const { documents, site, trash, folder } = model.project;
  redraw(
    library,
    h(
      "ul",
      {},
      documents.map(documentRow),
      site && h("li", {}, link({ view: "site" }, "site", "The website", "Its name, look and home page")),
      site
        ? siteRow("page", "Add a page to the website")
        : documents.length > 0 && siteRow("home", "Set up the website"),
    ),
    trash.length > 0 && h("div", { class: "trash" }, h("h2", {}, "Trash"), h("ul", {}, trash.map(trashRow))),
    h("p", { class: "hint" }, "Your files are in ", h("code", {}, folder)),
  );
}
