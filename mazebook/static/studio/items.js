// Lists the items of a document, which are the parts that the outline shows and the editor opens.
//
// Every item has a `place`, a `label` and a `type`: "document", "chapter", "group", "site", or, for a page in `front`
// or `back`, "own-page", "built-in" or "picture". A "group" is an item of `mazes`, which the screen calls a section,
// as a teacher's groups are of pupils. An item that has keys also has the `path` of its file, and `at`, the
// trail to its keys in that file. An item that can be moved has its `index` among `count` neighbours.

import { documentAt, fileName, keysOfFile, model, possiblePagePaths } from "./model.js";
import { placeKey } from "./places.js";
import { asList } from "../forms/values.js";

/** The outline shows these keys as lists of items, so they have no field in a form. */
export const OUTLINE_KEYS = ["mazes", "front", "back"];
const KEYS_NOT_ABOUT_MAZES = [
  "title",
  "subtitle",
  "description",
  "draft",
  "extra",
  "scene",
  "pictures",
  "story",
  "generator",
  "end_labels",
  "per_page",
  "wall_style",
  "set_aside",
];

const textOf = (value) => (typeof value === "string" ? value : "");

/** Return whether a chapter with these keys has any mazes. If it has none, it is words only. */
export const asksForMazes = (keys) => Object.keys(keys).some((key) => !KEYS_NOT_ABOUT_MAZES.includes(key));

/** Return whether an item is a chapter or a group, which have mazes of their own within a document. */
export const isChapterOrGroup = (item) => item.type === "chapter" || item.type === "group";

/** Return a short note on the mazes that some keys ask for, such as "6 mazes, level 3 to 5, hex". */
function describeMazes(keys) {
  const count = textOf(keys.count) || "1";
  const level = textOf(keys.difficulty).replace(/^\d/, "level $&");
  const age = textOf(keys.age) && `age ${keys.age}`;
  const traits = [level || age, textOf(keys.shape) || textOf(keys.grid), textOf(keys.rule)].filter(Boolean);
  return [count === "1" ? "1 maze" : `${count} mazes`, ...traits].join(", ").replaceAll("..", " to ");
}

function groupItems(path, parentPlace) {
  const { mazes } = keysOfFile(path);
  if (!Array.isArray(mazes)) return [];
  return mazes.map((keys, index) => ({
    type: "group",
    place: { ...parentPlace, list: "mazes", index },
    label: textOf(keys?.title) || `Section ${index + 1}`,
    note: describeMazes(keys ?? {}),
    path,
    at: ["mazes", index],
    index,
    count: mazes.length,
  }));
}

/** Return the items for a book's "front" or "back". Each also has the `name` by which it is listed. */
function pageItems(book, list) {
  const names = asList(keysOfFile(book.file)[list]).map(textOf);
  return names.map((name, index) => {
    const item = { place: { document: book.slug, list, index }, name, index, count: names.length, at: [] };
    const path = possiblePagePaths(book, name).find((possible) => model.files.get(possible));
    if (path) return { ...item, type: "own-page", label: textOf(keysOfFile(path).title) || name, path };
    const builtInName = name.toLowerCase().replaceAll(/[ _]/g, "-");
    if (Object.hasOwn(model.builtInPages, builtInName)) {
      return { ...item, ...model.builtInPages[builtInName], type: "built-in", name: builtInName };
    }
    return { ...item, type: "picture", label: name || "Empty line" };
  });
}

function chapterItems(book) {
  return book.chapters.map(({ file, title }, index) => {
    const place = { document: book.slug, chapter: fileName(file) };
    const keys = keysOfFile(file);
    const groups = groupItems(file, place);
    const ownMazes = asksForMazes(keys) ? describeMazes(keys) : "Words only";
    return {
      type: "chapter",
      place,
      label: title,
      note: groups.length ? "" : ownMazes,
      path: file,
      at: [],
      index,
      count: book.chapters.length,
      groups,
    };
  });
}

/** Return the items of one of the project's documents, section by section, and `all` of them in order. */
export function itemsOf(entry) {
  const place = { document: entry.slug };
  const whole = {
    type: "document",
    place,
    label: entry.kind.is_printed ? `The whole ${entry.kind.name}` : `The ${entry.kind.name}`,
    path: entry.file,
    at: [],
    isFolder: /^book\./i.test(fileName(entry.file)),
  };
  const front = entry.kind.has_pages ? pageItems(entry, "front") : [];
  const back = entry.kind.has_pages ? pageItems(entry, "back") : [];
  const groups = groupItems(entry.file, place);
  const chapters = chapterItems(entry);
  const all = [whole, ...front, ...groups, ...chapters.flatMap((chapter) => [chapter, ...chapter.groups]), ...back];
  return { whole, front, groups, chapters, back, all };
}

/** Return the item at a place, or a false value if there is none. */
export function itemAt(place) {
  if (place.view === "site") {
    const path = model.project.site;
    return path && { type: "site", place: { view: "site" }, label: "The website", path, at: [] };
  }
  const entry = documentAt(place);
  return entry && itemsOf(entry).all.find((item) => placeKey(item.place) === placeKey(place));
}

/** Return the item, of any document, that a file belongs to. With a line, return the group or page at that line. */
export function itemHolding(path, line) {
  if (path === model.project.site) return itemAt({ view: "site" });
  const items = model.project.documents.flatMap((entry) => itemsOf(entry).all);
  const wholeFile = items.find((item) => item.path === path && item.type !== "group");
  const spans = (model.files.get(path)?.lines ?? []).filter(({ first, last }) => first <= line && line <= last);
  const listed = spans.find(({ at }) => at.length === 2 && OUTLINE_KEYS.includes(at[0]));
  if (!wholeFile || !listed) return wholeFile;
  const [list, index] = listed.at;
  return itemAt({ ...wholeFile.place, list, index }) ?? wholeFile;
}
