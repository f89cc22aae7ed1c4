// Works out which keys pass down to an item.

import { OUTLINE_KEYS } from "./items.js";
import { documentAt, keysOfFile, model } from "./model.js";

const KEYS_NOT_PASSED_DOWN = [
  "title",
  "subtitle",
  "description",
  "draft",
  "extra",
  "count",
  "story",
  "reroll",
  "edits",
  "set_aside",
  ...OUTLINE_KEYS,
];

const rivalsOf = (key) => model.keys.get(key)?.rivals ?? [];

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
