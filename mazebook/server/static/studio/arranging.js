// Adds, moves and removes the parts of a document, and replaces its mazes.

import { post } from "./api.js";
import { choose, pickPicture } from "./dialogs.js";
import { bringIn, edit, tellWithUndo } from "./edits.js";
import { BUILT_IN_PAGES, asksForMazes, itemAt, itemHolding } from "./items.js";
import { asList, model, nameOf, openDocument, valueAt } from "./model.js";
import { go } from "./places.js";
import { afterTyping, save } from "./queue.js";

const NEW_MAZES = { book: "4", handout: "1" };
let isArranging = false;

/** Ignores a call while another is at work, so that a double click removes one item, and not its neighbour too. */
function oneAtATime(action) {
  return (...given) => {
    if (isArranging) return Promise.resolve();
    isArranging = true;
    return afterTyping()
      .then(() => action(...given))
      .finally(() => (isArranging = false));
  };
}

const isPlace = (reroll) => /^\d{1,4}$/.test(reroll);

const appended = (file, key, value) => [{ op: "insert", at: [key, asList(file.keys[key]).length], value }];

/** A file without `mazes` is its own group. These changes make that the first of two, with the mazes that it has. */
function withSecondGroup(keys, second) {
  const first = { count: keys.count || "1" };
  if (keys.story) first.story = keys.story;
  if (asList(keys.reroll).some(isPlace)) first.reroll = keys.reroll;
  const moved = Object.keys(first).filter((key) => key in keys);
  // On a group of one, the seed is that maze's own, which an inherited seed is not.
  if (Number(first.count) === 1 && keys.seed && !keys.pupils) first.seed = keys.seed;
  return [{ op: "set", at: ["mazes"], value: [first, second] }, ...moved.map((key) => ({ op: "remove", at: [key] }))];
}

export const addGroup = oneAtATime(async (place) => {
  const { path, kind } = itemAt(place);
  const group = { count: NEW_MAZES[openDocument(place).kind] };
  let index;
  const changes = (file) => {
    const isFirst = kind === "chapter" && !asksForMazes(file.keys);
    index = asList(file.keys.mazes).length || (isFirst ? 0 : 1);
    if (asList(file.keys.mazes).length) return appended(file, "mazes", group);
    return isFirst ? [{ op: "set", at: ["mazes"], value: [group] }] : withSecondGroup(file.keys, group);
  };
  if (await edit(path, changes, "Add a group")) go({ ...place, list: "mazes", index });
});

export const addChapter = oneAtATime(async (place) => {
  const file = await save(() =>
    post("api/add", { what: "chapter", document: openDocument(place).file, title: "New chapter" }),
  );
  if (file) go({ document: place.document, chapter: nameOf(file.path) });
  return file;
});

function openLastPage(book, list) {
  go({ document: book.slug, list, index: asList(model.files.get(book.file)?.keys[list]).length - 1 });
}

export async function listPage(book, list, name) {
  if (await edit(book.file, (file) => appended(file, list, name), `Add a ${list} page`)) openLastPage(book, list);
}

async function addOwnWords(book, list) {
  const title = list === "front" ? "Welcome" : "Thank you";
  const added = await save(() => {
    const { path, version, keys } = model.files.get(book.file);
    return post("api/pages/add", { path, version, at: [list, asList(keys[list]).length], title });
  });
  if (added) openLastPage(book, list);
}

async function addPicturePage(book, list) {
  const picture = await pickPicture();
  const name = picture && (await bringIn(book.file, picture));
  if (name) await listPage(book, list, name);
}

export async function addPage(place, list) {
  const book = openDocument(place);
  const builtIn = Object.entries(BUILT_IN_PAGES).map(([name, page]) => ({
    ...page,
    icon: "page",
    add: () => listPage(book, list, name),
  }));
  const choice = await choose(`Add a page at the ${list}`, [
    ...builtIn,
    {
      label: "Your own words",
      hint: "A dedication, a welcome, or a word about you.",
      icon: "list",
      add: () => addOwnWords(book, list),
    },
    {
      label: "A picture",
      hint: "One of yours, as large as the page allows.",
      icon: "picture",
      add: () => addPicturePage(book, list),
    },
  ]);
  await choice?.add();
}

async function moveChapter(item, to) {
  const moved = await save(() => {
    const { file, chapters } = openDocument(item.place);
    const others = chapters.map((chapter) => chapter.file).filter((path) => path !== item.path);
    return post("api/reorder", { document: file, chapters: others.toSpliced(to, 0, item.path) });
  });
  return moved && { ...item.place, chapter: nameOf(openDocument(item.place).chapters[to].file) };
}

const fileListing = (item) => (item.kind === "group" ? item.path : openDocument(item.place).file);

async function moveInList(item, to) {
  const change = { op: "move", at: [item.place.list, item.index], to };
  const moved = await edit(fileListing(item), [change], `Move ${item.label}`);
  return moved && { ...item.place, index: to };
}

/** Opens the item in its new place. */
export const move = oneAtATime(async (item, to) => {
  if (to < 0 || to >= item.count || to === item.index) return;
  const place = await (item.kind === "chapter" ? moveChapter : moveInList)(item, to);
  if (place) go(place, { replace: true });
});

/** Without its only group, a file would make one maze of its own. */
export const canRemove = (item) => item.count > (item.kind === "group" ? 1 : 0);

export async function removeFile(path, label) {
  const removed = await save(() => post("api/remove", { path }));
  if (removed) tellWithUndo(`Moved “${label}” to the trash.`);
}

export const remove = oneAtATime(async (item) => {
  if (item.kind === "chapter") return removeFile(item.path, item.label);
  const { list, index, ...parent } = item.place;
  const changes = [{ op: "remove", at: item.count > 1 ? [list, index] : [list] }];
  const route = item.kind === "words" ? "api/pages/remove" : undefined;
  if (!(await edit(fileListing(item), changes, `Remove ${item.label}`, { route }))) return;
  go(parent, { replace: true });
  tellWithUndo(`Removed “${item.label}”.`);
});

/** A code holds for the whole document, so it stands at the top, wherever the maze may move. */
export async function replaceMaze(entry, { code, number }) {
  const changes = (file) => (asList(file.keys.reroll).includes(code) ? [] : appended(file, "reroll", code));
  if (await edit(entry.file, changes, `Replace maze ${number}`)) tellWithUndo(`Replaced maze ${number}.`);
}

/** Takes codes out of the `reroll` at this line, once other keys have changed and no maze has them. */
export function forgetCodes(path, line, codes) {
  const at = [...itemHolding(path, line).at, "reroll"];
  const changes = (file) => {
    const kept = asList(valueAt(file.keys, at)).filter((code) => !codes.includes(code.toUpperCase()));
    return [kept.length ? { op: "set", at, value: kept } : { op: "remove", at }];
  };
  return edit(path, changes, "Forget replaced mazes");
}
