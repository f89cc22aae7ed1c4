// Works out which setting mends a fault, and makes the change where the fault has one clear change.

import { choiceOfFix } from "../forms/fault_words.js";
import { valueAt } from "../forms/values.js";
import { saveChoice } from "./choosing.js";
import { itemHolding, OUTLINE_KEYS } from "./items.js";
import { model } from "./model.js";

/** Return the name of the key at a line of a file, among the keys at the trail `at`, or undefined. */
export function keyAtLine(file, at, line) {
  const isOwnKey = (span) => span.at.length === at.length + 1 && at.every((step, index) => span.at[index] === step);
  return file.lines.find((span) => isOwnKey(span) && span.first <= line && line <= span.last)?.at.at(-1);
}

/** Return the {file, line} of the key that names a file, such as a class list or a picture, or undefined. */
function placeNaming(path) {
  for (const file of model.files.values()) {
    const span = file?.lines.find(({ at }) => `/${path}`.endsWith(`/${valueAt(file.keys, at)}`));
    if (span) return { file: file.path, line: span.first };
  }
  return undefined;
}

/** Return where a fault is mended, as {item, line, key}. It has no `key` if no setting mends it, and may have no item. */
export function whereToMend(fault) {
  const place = fault.fix ?? (!fault.file || itemHolding(fault.file) ? fault : (placeNaming(fault.file) ?? fault));
  const item = itemHolding(place.file, place.line);
  const file = model.files.get(item?.path);
  const key = fault.fix ? fault.fix.key : file && keyAtLine(file, item.at, place.line);
  return { item, line: place.line, key: key && !OUTLINE_KEYS.includes(key) ? key : undefined };
}

/** Return the faults that an item's settings mend, by the names of their keys. */
export function faultsByKey(item) {
  function keyOf(fault) {
    const mended = whereToMend(fault);
    return mended.item?.path === item.path && String(mended.item.at) === String(item.at) ? mended.key : undefined;
  }
  const faults = Map.groupBy(model.state.faults, keyOf);
  faults.delete(undefined);
  return faults;
}

/** Make the one clear change that a fault has. Its file must be loaded. */
export function applyFix(fault) {
  const label = `Change ${model.keys.get(fault.fix.key).label.toLowerCase()}`;
  return saveChoice(whereToMend(fault).item, choiceOfFix(fault.fix), label);
}
