// The printed side of the open document: its pages, its checks and its downloads.

import { watchDocument } from "../serve/documents.js";
import { h } from "../serve/dom.js";
import { findingsList } from "../serve/findings.js";
import { pageViewer } from "../serve/pages.js";
import { replaceMaze } from "./arranging.js";
import { dialogWith } from "./dialogs.js";
import { findSettings } from "./editor.js";
import { goToFault } from "./faults.js";
import { finishPanel, THE_WEBSITE } from "./finish.js";
import { itemAt, itemHolding, outlineOf } from "./items.js";
import { announce, model, openDocument } from "./model.js";
import { currentPlace, go, keyOf } from "./places.js";
import { afterTyping, refresh } from "./queue.js";
import { reworded } from "./wording.js";

const WORDY_PAGES = new Set(["introduction", "chapter"]);

export const viewer = pageViewer({
  onReplace: (maze) => replaceMaze(openDocument(), maze),
  onOpen: openSource,
  onTurn: () => (followed = null),
});
const findings = findingsList({ onPage: closingChecks(viewer.goTo), onFault: closingChecks(goToFault), reword: reworded });
export const checksDrawer = h(
  "section",
  { id: "checks", class: "drawer", popover: true, "aria-label": "Checks" },
  findings.element,
);
const finish = finishPanel();
const downloads = dialogWith("Download", [finish.element]);
downloads.classList.add("downloads");

let shown = null; // The key of the open item.
let wasWords = false;
let followed = null; // The item that the pages keep up with as it moves, until the user turns them.
let pages = [];
const sourcesOf = (list) => JSON.stringify(list.map(({ kind, file, mazes }) => [kind, file, mazes[0]?.group]));
const follow = watchDocument(({ description }) => {
  const before = pages;
  pages = description?.parts.find(({ name }) => name === "pages")?.pages ?? [];
  if (followed && openDocument() && pages !== before && sourcesOf(pages) !== sourcesOf(before)) turnTo(followed);
});

function closingChecks(action) {
  return (...place) => {
    checksDrawer.hidePopover();
    action(...place);
  };
}

const kindOfPage = (item) => (item.kind === "picture" ? "full-picture" : item.name);

/** The items that print as this kind of page, with the number of each one's page. */
function listedPages(kind) {
  const { front, back } = outlineOf(openDocument());
  const numbers = pages.flatMap((page, index) => (page.kind === kind ? [index + 1] : []));
  const items = [...front, ...back].filter((item) => kindOfPage(item) === kind);
  // A book has blank pages of its own, which cannot be told from those that were asked for.
  const isKnown = kind === "blank" ? items.length === numbers.length : items.length <= numbers.length;
  return isKnown ? items.map((item, index) => ({ item, number: numbers[index] })) : [];
}

/** The number of the page that shows best what is being edited, or 0 to leave that to the viewer. */
function pageOf(item) {
  const first = (test) => pages.findIndex(test) + 1;
  if (!item.path)
    return listedPages(kindOfPage(item)).find((page) => keyOf(page.item.place) === keyOf(item.place))?.number;
  if (currentPlace().tab === "words") return first(({ kind, file }) => file === item.path && WORDY_PAGES.has(kind));
  return item.kind === "chapter" && first(({ mazes }) => mazes.some(({ file }) => file === item.path));
}

export function turnTo(item) {
  const number = pageOf(item);
  if (number) viewer.goTo("pages", number);
  else if (item.path) viewer.goToSource(item.path, item.at[1]);
  followed = item.kind === "document" && currentPlace().tab !== "words" ? null : item;
}

function openSource({ part, kind, number, file, mazes }) {
  const [maze] = mazes;
  const holder = itemHolding(maze?.file ?? file);
  const group =
    holder && Number.isInteger(maze?.group) && itemAt({ ...holder.place, list: "mazes", index: maze.group });
  const item = listedPages(kind).find((listed) => listed.number === number)?.item || group || holder;
  if (!item) return;
  const isWords = kind === "introduction";
  [shown, followed, wasWords] = [keyOf(item.place), null, isWords]; // Its page is in view already.
  go(isWords ? { ...item.place, tab: "words" } : item.place);
  document.querySelector(".editor").focus();
  if (part === "cover") findSettings("cover");
}

export function showPrinted(slug, item) {
  const isWords = currentPlace().tab === "words";
  const isNew = keyOf(item.place) !== shown || isWords !== wasWords;
  if (isNew) [shown, followed, wasWords] = [keyOf(item.place), null, isWords];
  for (const show of [viewer.show, findings.show, follow]) show(slug);
  if (isNew && (item.kind !== "document" || isWords)) turnTo(item);
}

// The list of findings does the counting, and the top bar repeats it.
const summary = findings.element.querySelector(".findings-summary");
new MutationObserver(announce).observe(summary, { childList: true });
export const checksSummary = () => ({ state: summary.dataset.state, words: summary.textContent.toLowerCase() });

export async function openDownloads() {
  if (!model.offline) await afterTyping(); // What was just typed belongs in the download.
  if (model.unsaved.size && !model.offline) await refresh();
  const entry = openDocument();
  finish.show(entry && entry.kind !== "page" ? entry.slug : THE_WEBSITE);
  downloads.showModal();
}
