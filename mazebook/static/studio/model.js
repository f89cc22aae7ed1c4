// Holds what the studio's page knows of the project. Every view is drawn from this model.
// `describe_project` and `describe_file`, on the server, say what a project and a file consist of.
// The `kind` of each document and file has the fields of the server's `DocumentKind`, such as `is_bound`.

import { currentPlace } from "./places.js";

export const model = {
  /** The documents, the trash, and the labels of Undo and Redo. It is null until they have been loaded. */
  project: null,
  /** The preview's latest state, which has the faults of the last build. */
  state: { faults: [], documents: [] },
  /** The files that have been loaded, by their paths. A file that is named but does not exist is null. */
  files: new Map(),
  /** The slug of the document whose files were loaded last. */
  loadedSlug: null,

  /** The slugs of the documents that appeared when the project last changed. */
  newSlugs: [],

  /** Each key as the forms know it, with its `label` and its `rivals`, by the key's name. */
  keys: new Map(),
  /** The {label, hint} of each ready-made page that `front` and `back` can name, by that name. */
  builtInPages: {},
  /** The kind of page that a picture in `front` or `back` is printed as. */
  picturePageKind: "",
  /** The endings of the files that can be uploaded, by their type: "picture", "font" or "table". */
  endings: {},

  /** Every change to a file that this page did not make by an edit, as {before, after}. */
  outsideChanges: [],
  /** The work that waits to be saved, and the text areas whose typing has not been saved. */
  unsaved: new Set(),
  /** The edits that were refused and wait for another try, as {path, label, reason}, by a name for each. */
  heldEdits: new Map(),
  savesBegun: 0,
  isOffline: false,
};

const listeners = [];
export const onModelChange = (listener) => listeners.push(listener);
export const announceModelChange = () => listeners.forEach((listener) => listener());

export const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** Return the keys in a file's front matter, or none if the file is not loaded. */
export const keysOfFile = (path) => model.files.get(path)?.keys ?? {};

/** Return the project's entry for the document at a place, or undefined. By default, that is the open document. */
export function documentAt(place = currentPlace()) {
  return model.project.documents.find(({ slug }) => slug === place.document);
}

/** Return the paths at which a Markdown file in a book's `front` or `back` may lie, in the order to try them. */
export function possiblePagePaths(book, name) {
  if (!/\.(md|markdown)$/i.test(name)) return [];
  const bookFolder = book.file.slice(0, book.file.lastIndexOf("/") + 1);
  const contentFolder = book.file.startsWith("content/") ? "content/" : "";
  return [bookFolder + name, contentFolder + name];
}

/** Keep a file as the server has sent it. One that cannot be read keeps its last good settings and words on screen. */
export function holdFile(file) {
  const before = model.files.get(file.path);
  const hasLastGood = file.unreadable && before && (!before.unreadable || before.hasLastGood);
  const lastGood = hasLastGood && { keys: before.keys, prose: before.prose, kind: before.kind, hasLastGood };
  model.files.set(file.path, { ...file, ...lastGood });
}

/** Keep a file as `holdFile` does. If it differs from the one that was held, note an outside change. */
export function rememberFile(file) {
  const before = model.files.get(file.path);
  holdFile(file);
  if (before && before.version !== file.version)
    model.outsideChanges.push({ before, after: model.files.get(file.path) });
}
