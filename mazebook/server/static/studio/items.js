// The parts of a document as the outline lists them. An item has a `kind`, a `place`, a `label`, the `path` of the file
// that holds its keys, and `at`, where they are in it. One that can be moved also knows its `index` among `count`.

import { asList, fileOfPage, model, nameOf, openDocument, valueAt } from "./model.js";
import { keyOf } from "./places.js";

export const BUILT_IN_PAGES = {
  "belongs-to": { label: "This book belongs to", hint: "A bookplate, with a line for a name." },
  "how-to-play": { label: "How to play", hint: "The rules that this book needs, with an example." },
  progress: { label: "Progress chart", hint: "A ring or a star to colour in for each maze." },
  certificate: { label: "Certificate", hint: "For whoever finishes the book." },
  notes: { label: "Notes", hint: "A ruled page." },
  blank: { label: "Blank page", hint: "A page with nothing on it." },
};
const NOT_ABOUT_MAZES = new Set("title subtitle description draft extra scene pictures story generator".split(" "));

const keysOf = (path) => model.files.get(path)?.keys ?? {};
const textOf = (value) => (typeof value === "string" ? value : "");
export const asksForMazes = (keys) => Object.keys(keys).some((key) => !NOT_ABOUT_MAZES.has(key));

function describe(keys) {
  const count = textOf(keys.count) || "1";
  const age = textOf(keys.age) && `age ${keys.age}`;
  const level = textOf(keys.difficulty).replace(/^\d/, "level $&") || age;
  const traits = [level, textOf(keys.shape) || textOf(keys.grid), textOf(keys.rule)].filter(Boolean);
  return [`${count} ${count === "1" ? "maze" : "mazes"}`, ...traits].join(", ").replaceAll("..", " to ");
}

function groupsIn(path, place) {
  const { mazes } = keysOf(path);
  return (Array.isArray(mazes) ? mazes : []).map((keys, index) => ({
    kind: "group",
    place: { ...place, list: "mazes", index },
    label: textOf(keys?.title) || `Group ${index + 1}`,
    note: describe(keys ?? {}),
    path,
    at: ["mazes", index],
    index,
    count: mazes.length,
  }));
}

function pagesIn(book, list) {
  const names = asList(keysOf(book.file)[list]).map(textOf);
  return names.map((name, index) => {
    const builtIn = name.toLowerCase().replaceAll(/[ _]/g, "-");
    const path = fileOfPage(book, name);
    const item = { place: { document: book.slug, list, index }, name, index, count: names.length, at: [] };
    if (path) return { ...item, kind: "words", label: textOf(keysOf(path).title) || name, path };
    if (Object.hasOwn(BUILT_IN_PAGES, builtIn))
      return { ...item, ...BUILT_IN_PAGES[builtIn], kind: "built-in", name: builtIn };
    return { ...item, kind: "picture", label: name || "Empty line" };
  });
}

function chaptersIn(book) {
  return book.chapters.map(({ file, title }, index) => {
    const place = { document: book.slug, chapter: nameOf(file) };
    const [keys, groups] = [keysOf(file), groupsIn(file, place)];
    const note = groups.length ? "" : asksForMazes(keys) ? describe(keys) : "Words only";
    return {
      kind: "chapter",
      place,
      label: title,
      note,
      path: file,
      at: [],
      index,
      count: book.chapters.length,
      groups,
    };
  });
}

export function outlineOf(entry) {
  const place = { document: entry.slug };
  const isBook = entry.kind === "book";
  const label = entry.kind === "page" ? "The page" : `The whole ${entry.kind}`;
  const isFolder = /^book\./i.test(nameOf(entry.file));
  const whole = { kind: "document", place, label, path: entry.file, at: [], isFolder };
  const [front, back] = ["front", "back"].map((list) => (isBook ? pagesIn(entry, list) : []));
  const [groups, chapters] = [groupsIn(entry.file, place), chaptersIn(entry)];
  const all = [whole, ...front, ...groups, ...chapters.flatMap((chapter) => [chapter, ...chapter.groups]), ...back];
  return { whole, front, groups, chapters, back, all };
}

export function itemAt(place) {
  const { site } = model.project;
  if (place.view === "site")
    return site && { kind: "site", place: { view: "site" }, label: "The website", path: site, at: [] };
  const entry = openDocument(place);
  return entry && outlineOf(entry).all.find((item) => keyOf(item.place) === keyOf(place));
}

/** The item of any document that holds this file, or that line of it. */
export function itemHolding(path, line) {
  if (path === model.project.site) return itemAt({ view: "site" });
  const spans = (model.files.get(path)?.lines ?? []).filter(({ first, last }) => first <= line && line <= last);
  const [list, index] = spans.find(({ at }) => at.length === 2 && ["mazes", "front", "back"].includes(at[0]))?.at ?? [];
  const items = model.project.documents.flatMap((entry) => outlineOf(entry).all);
  const own = items.find((item) => item.path === path && item.kind !== "group");
  return (own && list && itemAt({ ...own.place, list, index })) || own;
}

const OWN_KEYS = new Set("title subtitle description draft extra count story reroll mazes front back".split(" "));
const rivalsOf = (key) => model.rivals.get(key) ?? [];

/** The keys that pass down to an item from the site, its document and its chapter. */
export function inheritedBy(item) {
  if (item.kind === "site") return {};
  const { generator, language } = keysOf(model.project.site);
  const above = new Set([
    item.kind !== "document" && openDocument(item.place).file,
    item.kind === "group" && item.path,
  ]);
  const inherited = {};
  for (const [key, value] of [{ generator, language }, ...[...above].map(keysOf)].flatMap(Object.entries)) {
    if (value === undefined || OWN_KEYS.has(key)) continue;
    for (const rival of rivalsOf(key)) delete inherited[rival];
    inherited[key] = value;
  }
  return inherited;
}

/** The chapters and groups below an item that say one of these keys for themselves, each with its `own` such keys. */
export function overriding(item, keys) {
  if (!["document", "chapter"].includes(item.kind)) return [];
  const names = keys.filter((key) => !OWN_KEYS.has(key) && key !== "seed").flatMap((key) => [key, ...rivalsOf(key)]);
  const isBelow = (other) =>
    item.kind === "chapter"
      ? other.path === item.path && other.kind === "group"
      : ["chapter", "group"].includes(other.kind);
  const own = (other) => names.filter((name) => valueAt(keysOf(other.path), [...other.at, name]));
  const below = outlineOf(openDocument(item.place)).all.filter(isBelow);
  return below.map((other) => ({ ...other, own: own(other) })).filter((other) => other.own.length);
}
