// Adds groups and chapters to a document, and moves and removes its items.

import { post } from "./api.js";
import { editFile } from "./edits.js";
import { asksForMazes, itemAt } from "./items.js";
import { documentAt, fileName } from "./model.js";
import { goToPlace } from "./places.js";
import { flushPendingInput, queueSave } from "./queue.js";
import { showToastWithUndo } from "./undo.js";
import { appendChange, asList } from "../forms/values.js";

let isArranging = false;

/** Wrap an action so that it is ignored while another is at work. So a double click removes only one item. */
function oneAtATime(action) {
  return async (...args) => {
    if (isArranging) return undefined;
    isArranging = true;
    try {
      flushPendingInput();
      return await action(...args);
    } finally {
      isArranging = false;
    }
  };
}

/** Return whether an item of `reroll` is a maze's number in its group, and not a maze's code. */
const isMazeNumber = (reroll) => /^\d{1,4}$/.test(reroll);

/** Return the changes that give a file without `mazes` two groups. The first keeps the mazes that the file has now. */
function changesForSecondGroup(keys, second) {
  const first = { count: keys.count || "1" };
  if (keys.story) first.story = keys.story;
  if (asList(keys.reroll).some(isMazeNumber)) first.reroll = keys.reroll;
  const movedKeys = Object.keys(first).filter((key) => key in keys);
  // In a group of one, a stated seed is that maze's own seed, which an inherited seed is not.
  if (Number(first.count) === 1 && keys.seed && !keys.pupils) first.seed = keys.seed;
  return [
    { op: "set", at: ["mazes"], value: [first, second] },
    ...movedKeys.map((key) => ({ op: "remove", at: [key] })),
  ];
}

/** Add a last group of mazes to the document or the chapter at a place, and open it. */
export const addGroup = oneAtATime(async (place) => {
  const parent = itemAt(place);
  const group = { count: documentAt(place).kind.is_bound ? "4" : "1" };
  let index;
  function changes(file) {
    index = asList(file.keys.mazes).length;
    if (index) return [appendChange(file, "mazes", group)];
    if (parent.type === "chapter" && !asksForMazes(file.keys)) return [{ op: "set", at: ["mazes"], value: [group] }];
    index = 1;
    return changesForSecondGroup(file.keys, group);
  }
  if (await editFile(parent.path, changes, "Add more mazes")) goToPlace({ ...place, list: "mazes", index });
});

/** Add a last chapter to the book at a place, open it, and return its file. */
export const addChapter = oneAtATime(async (place) => {
  const file = await queueSave(() => post("api/add", { document: documentAt(place).file, title: "New chapter" }));
  if (file) goToPlace({ document: place.document, chapter: fileName(file.path) });
  return file;
});

/** Copy a sheet, with new mazes, and return the copy's file. */
export const copyDocument = oneAtATime((path) => queueSave(() => post("api/copy", { path })));

/** Move a chapter, which renames its file, and return its new place. */
async function moveChapter(item, newIndex) {
  const isMoved = await queueSave(() => {
    const book = documentAt(item.place);
    const others = book.chapters.map((chapter) => chapter.file).filter((path) => path !== item.path);
    return post("api/reorder", { document: book.file, chapters: others.toSpliced(newIndex, 0, item.path) });
  });
  return isMoved && { ...item.place, chapter: fileName(documentAt(item.place).chapters[newIndex].file) };
}

/** Return the path of the file that lists a group or a page. */
const listingFile = (item) => (item.type === "group" ? item.path : documentAt(item.place).file);

/** Move a group or a page within its list, and return its new place. */
async function moveListedItem(item, newIndex) {
  const change = { op: "move", at: [item.place.list, item.index], to: newIndex };
  const isMoved = await editFile(listingFile(item), [change], `Move ${item.label}`);
  return isMoved && { ...item.place, index: newIndex };
}

/** Move an item among its neighbours, and open it in its new place. */
export const moveItem = oneAtATime(async (item, newIndex) => {
  if (newIndex < 0 || newIndex >= item.count || newIndex === item.index) return;
  const place = item.type === "chapter" ? await moveChapter(item, newIndex) : await moveListedItem(item, newIndex);
  if (place) goToPlace(place, { replace: true });
});

/** Return whether an item can be removed. A file's only group cannot, as the file would then make one maze itself. */
export const canRemoveItem = (item) => item.count > (item.type === "group" ? 1 : 0);

export async function moveFileToTrash(path, label) {
  const isRemoved = await queueSave(() => post("api/remove", { path }));
  if (isRemoved) showToastWithUndo(`Moved “${label}” to the trash.`);
}

/** Remove an item, and open the item that held it. */
export const removeItem = oneAtATime(async (item) => {
  if (item.type === "chapter") return moveFileToTrash(item.path, item.label);
  const { list, index, ...parentPlace } = item.place;
  const changes = [{ op: "remove", at: item.count > 1 ? [list, index] : [list] }];
  const route = "api/remove-listed";
  if (!(await editFile(listingFile(item), changes, `Remove ${item.label}`, { route }))) return;
  goToPlace(parentPlace, { replace: true });
  showToastWithUndo(`Removed “${item.label}”.`);
});
