// Works out which keys pass down to an item, and which items below it overrule them.

import { isChapterOrGroup, itemsOf, OUTLINE_KEYS } from "./items.js";
import { documentAt, keysOfFile, model } from "./model.js";
import { valueAt } from "./values.js";

const KEYS_NOT_PASSED_DOWN = [
  "title",
  "subtitle",
  "description",
  "draft",
  "extra",
  "count",
  "story",
  "reroll",
  ...OUTLINE_KEYS,
];

const rivalsOf = (key) => model.rivals.get(key) ?? [];

/** Return the keys that pass down to an item from the site, its document and its chapter. */
export function inheritedKeys(item) {
  if (item.type === "site") return {};
  const { generator, language } = keysOfFile(model.project.site);
  const filesAbove = new Set();
  if (item.type !== "document") filesAbove.add(documentAt(item.place).file);
  if (item.type === "group") filesAbove.add(item.path);

  const inherited = {};
  for (const [key, value] of [{ generator, language }, ...[...filesAbove].map(keysOfFile)].flatMap(Object.entries)) {
    if (value === undefined || KEYS_NOT_PASSED_DOWN.includes(key)) continue;
    for (const rival of rivalsOf(key)) delete inherited[rival];
    inherited[key] = value;
  }
  return inherited;
}

function itemsBelow(item) {
  if (item.type === "chapter") {
    return itemsOf(documentAt(item.place)).all.filter((other) => other.type === "group" && other.path === item.path);
  }
  return item.type === "document" ? itemsOf(documentAt(item.place)).all.filter(isChapterOrGroup) : [];
}

/** Return the chapters and groups below an item that overrule one of these keys, each with its `overrulingKeys`. */
export function itemsOverruling(item, keys) {
  const passedDown = keys.filter((key) => !KEYS_NOT_PASSED_DOWN.includes(key) && key !== "seed");
  const competing = passedDown.flatMap((key) => [key, ...rivalsOf(key)]);
  const statedBy = (other) => competing.filter((key) => valueAt(keysOfFile(other.path), [...other.at, key]));
  return itemsBelow(item)
    .map((other) => ({ ...other, overrulingKeys: statedBy(other) }))
    .filter((other) => other.overrulingKeys.length);
}
