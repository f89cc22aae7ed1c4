// Adds a page to a book's "front" or "back": a built-in page, a page of the user's own words, or a picture.

import { post } from "./api.js";
import { chooseOption, pickPicture } from "./dialogs.js";
import { editFile, queueUpload } from "./edits.js";
import { documentAt, keysOfFile, model } from "./model.js";
import { goToPlace } from "./places.js";
import { queueSave } from "./queue.js";
import { appendChange, asList } from "../forms/values.js";

function openLastPage(book, list) {
  goToPlace({ document: book.slug, list, index: asList(keysOfFile(book.file)[list]).length - 1 });
}

/** Add the name of a built-in page or of a picture to the end of a list, open that page, and say if it was saved. */
export async function appendPage(book, list, name) {
  const isSaved = await editFile(book.file, (file) => [appendChange(file, list, name)], `Add a ${list} page`);
  if (isSaved) openLastPage(book, list);
  return isSaved;
}

async function addOwnPage(book, list) {
  const title = list === "front" ? "Welcome" : "Thank you";
  const isSaved = await queueSave(() => {
    const { path, version, keys } = model.files.get(book.file);
    return post("api/pages/add", { path, version, at: [list, asList(keys[list]).length], title });
  });
  if (isSaved) openLastPage(book, list);
}

async function addPicturePage(book, list) {
  const picture = await pickPicture();
  const name = picture && (await queueUpload(book.file, picture));
  if (name) await appendPage(book, list, name);
}

/** Ask what kind of page to add to the book at a place, and add it. */
export async function chooseAndAddPage(place, list) {
  const book = documentAt(place);
  const builtInOptions = Object.entries(model.builtInPages).map(([name, { label, hint }]) => ({
    label,
    hint,
    icon: "page",
    add: () => appendPage(book, list, name),
  }));
  const option = await chooseOption(`Add a page at the ${list}`, [
    ...builtInOptions,
    {
      label: "Your own words",
      hint: "A dedication, a welcome, or a word about you.",
      icon: "list",
      add: () => addOwnPage(book, list),
    },
    {
      label: "A picture",
      hint: "One of yours, as large as the page allows.",
      icon: "picture",
      add: () => addPicturePage(book, list),
    },
  ]);
  await option?.add();
}
