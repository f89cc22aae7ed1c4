// What the studio knows of the project. Only queue.js and edits.js change it; every view is drawn from it.

import { get } from "./api.js";
import { currentPlace } from "./places.js";

export const model = {
  project: null,
  state: { faults: [], documents: [] },
  /** The files of the open document by path; null for one that is named but not there. */
  files: new Map(),
  /** By key: what the forms call it, and the keys that say the same in another way, and so give way to it. */
  labels: new Map(),
  rivals: new Map(),
  /** The slug of the document whose files are fresh. */
  loaded: null,
  /** Each change that the studio did not make by an edit, as {before, after}. */
  outsideChanges: [],
  /** The edits that wait, and the text areas with typing that has not been written. */
  unsaved: new Set(),
  refused: false,
  offline: false,
};

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export const announce = () => listeners.forEach((listener) => listener());

const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
export const valueAt = (keys, at) => at.reduce((value, step) => value?.[step], keys);

/** A list may also be typed on one line, with commas. */
export function asList(value) {
  if (Array.isArray(value)) return value;
  return typeof value === "string"
    ? value
        .split(",")
        .map((item) => item.trim())
        .filter(Boolean)
    : [];
}

export function openDocument(place = currentPlace()) {
  return model.project.documents.find(({ slug }) => slug === place.document);
}

/** Where a page of a book's own words may lie: beside the book, or in the content folder. */
function placesOfPage(book, name) {
  if (!/\.(md|markdown)$/i.test(name)) return [];
  const content = book.file.startsWith("content/") ? "content/" : "";
  return [folderOf(book.file), content].map((folder) => folder + name);
}

export const fileOfPage = (book, name) => placesOfPage(book, name).find((path) => model.files.get(path));

export function remember(file) {
  const before = model.files.get(file.path);
  if (before && before.version !== file.version) model.outsideChanges.push({ before, after: file });
  model.files.set(file.path, file);
}

async function firstFile(paths) {
  if (!paths.length) return null;
  try {
    return await get("api/file", { path: paths[0] });
  } catch (error) {
    if (!error.status) throw error;
    return firstFile(paths.slice(1));
  }
}

/** Reads the project and the open document afresh. The model changes in one step, so no view sees half of it. */
export async function reload() {
  if (!model.labels.size) {
    const keys = Object.values((await get("api/keys")).forms).flat();
    model.labels = new Map(keys.map(({ name, label }) => [name, label]));
    model.rivals = new Map(keys.map(({ name, rivals }) => [name, rivals]));
  }
  const project = await get("api/project");
  const open = project.documents.find(({ slug }) => slug === currentPlace().document);
  const paths = [open?.file, project.site, ...(open?.chapters ?? []).map(({ file }) => file)].filter(Boolean);
  const files = await Promise.all(paths.map((path) => firstFile([path])));
  const listed = open ? ["front", "back"].flatMap((list) => asList(files[0]?.keys?.[list])) : [];
  const pages = await Promise.all(listed.map((name) => firstFile(placesOfPage(open, name))));
  // A slip in its front matter hides what a file is. Its last good pages should stay while it is mended.
  const known = files[0]?.unreadable && model.project?.documents.find(({ slug }) => slug === open?.slug);
  if (known) Object.assign(open, { kind: known.kind, title: known.title });
  Object.assign(model, { project, loaded: open?.slug });
  paths.forEach((path, index) => files[index] || model.files.set(path, null));
  [...files, ...pages].filter(Boolean).forEach(remember);
}
