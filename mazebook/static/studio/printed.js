// Shows the printed pages of the open document, and keeps them in step with the editor: opening an item turns to its
// page, and opening a page opens its item.

import { watchDocument } from "../serve/documents.js";
import { pageViewer } from "../serve/pages.js";
import { editor, focusKeyInEditor } from "./editor.js";
import { itemAt, itemHolding, itemsOf } from "./items.js";
import { editMaze } from "./maze_editor.js";
import { documentAt, model } from "./model.js";
import { currentPlace, goToPlace, placeKey } from "./places.js";
import { replaceMaze } from "./rerolls.js";

let pages = []; // The preview's description of each page of the open document.
let shownPlaceKey = null;
let wasWordsTab = false;
let followedItem = null; // The pages keep up with this item as it moves, until the user turns them.

export const viewer = pageViewer({
  mazeActions: [
    { label: "Replace this maze", suits: (maze) => maze.can_replace, run: (maze) => replaceMaze(documentAt(), maze) },
    { label: "Edit walls", suits: (maze) => maze.can_edit, run: (maze) => editMaze(documentAt(), maze) },
  ],
  onOpen: openItemOfPage,
  onTurn: () => (followedItem = null),
});

const isWordsTab = () => currentPlace().tab === "words";

/** Return a text that changes whenever a page comes from another file or group than before. */
const sourcesOf = (somePages) =>
  JSON.stringify(somePages.map(({ kind, file, mazes }) => [kind, file, mazes[0]?.group]));

const watchPagesOf = watchDocument(({ description }) => {
  const oldPages = pages;
  pages = description?.parts.find(({ name }) => name === "pages")?.pages ?? [];
  if (!followedItem || !documentAt() || pages === oldPages) return;
  if (sourcesOf(pages) !== sourcesOf(oldPages)) turnToItem(followedItem);
});

/** Return the kind of page that a built-in page or a picture in `front` or `back` is printed as. */
const pageKindOf = (item) => (item.type === "picture" ? model.picturePageKind : item.name);

/** Return each item of `front` and `back` that is printed as this kind of page, as {item, number}. */
function listedPages(pageKind) {
  const { front, back } = itemsOf(documentAt());
  const items = [...front, ...back].filter((item) => pageKindOf(item) === pageKind);
  const numbers = pages.flatMap((page, index) => (page.kind === pageKind ? [index + 1] : []));
  // A book adds blank pages by itself, which cannot be told from those that were asked for.
  const isFiller = pages.some((page) => page.kind === pageKind && page.is_filler);
  const canBeMatched = isFiller ? items.length === numbers.length : items.length <= numbers.length;
  return canBeMatched ? items.map((item, index) => ({ item, number: numbers[index] })) : [];
}

/** Return the number of the page that best shows an item, or a false value to leave that to the viewer. */
function pageNumberOf(item) {
  const firstPageThat = (test) => pages.findIndex(test) + 1;
  if (!item.path) {
    return listedPages(pageKindOf(item)).find((listed) => placeKey(listed.item.place) === placeKey(item.place))?.number;
  }
  if (isWordsTab()) return firstPageThat((page) => page.file === item.path && page.has_prose);
  return item.type === "chapter" && firstPageThat(({ mazes }) => mazes.some(({ file }) => file === item.path));
}

/** Turn the pages to an item, and follow the item from now on. */
export function turnToItem(item) {
  const number = pageNumberOf(item);
  if (number) viewer.goTo("pages", number);
  else if (item.path) viewer.goToSource(item.path, item.at[1]);
  followedItem = item.type === "document" && !isWordsTab() ? null : item;
}

/** Turn the pages to the first sheet of the pupil at an index of the class. */
export function turnToPupil(index) {
  const number = pages.findIndex(({ mazes }) => mazes.some((maze) => maze.pupil_index === index)) + 1;
  if (number) viewer.goTo("pages", number);
}

/** Note that the pages are in step with an item, so that drawing it does not turn them. */
function markAsShown(item, isWords) {
  shownPlaceKey = placeKey(item.place);
  wasWordsTab = isWords;
  followedItem = null;
}

/** Open in the editor the item that a page of the viewer comes from. */
function openItemOfPage({ part, kind, number, file, mazes, opens_words: isWords = false }) {
  const [maze] = mazes;
  const wholeFile = itemHolding(maze?.file ?? file);
  const isInGroup = wholeFile && Number.isInteger(maze?.group);
  const group = isInGroup && itemAt({ ...wholeFile.place, list: "mazes", index: maze.group });
  const item = listedPages(kind).find((listed) => listed.number === number)?.item || group || wholeFile;
  if (!item) return;
  markAsShown(item, isWords);
  goToPlace(isWords ? { ...item.place, tab: "words" } : item.place);
  editor.focus();
  if (part === "cover") focusKeyInEditor("cover_design");
}

/** Show a document's pages. If the item has just been opened, turn to it. */
export function showPages(slug, item) {
  const isNewlyOpened = placeKey(item.place) !== shownPlaceKey || isWordsTab() !== wasWordsTab;
  if (isNewlyOpened) markAsShown(item, isWordsTab());
  viewer.show(slug);
  watchPagesOf(slug);
  if (isNewlyOpened && (item.type !== "document" || isWordsTab())) turnToItem(item);
}
