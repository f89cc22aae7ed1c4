// Lets several sheets have one class: a new sheet can take another's, and a change can be carried to the rest.

import { withSameChanges } from "../forms/list_kinds.js";
import { currentAction } from "./actions.js";
import { get, post } from "./api.js";
import { saveChoice } from "./choosing.js";
import { itemAt } from "./items.js";
import { announceModelChange, keysOfFile, model, rememberFile } from "./model.js";

/** For each sheet, by its slug: its class before the changes that have not been carried to other sheets yet. */
const earlierClasses = new Map();

const hasNames = (pupils) => Array.isArray(pupils) && pupils.length > 0;
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const nameOf = (pupil) => (typeof pupil === "string" ? pupil : (pupil.name ?? Object.keys(pupil)[0]));

/** Return whether two values of `pupils` are one class, as they have most of their names in common. */
function isSameClass(one, other) {
  const names = new Set(one.map(nameOf));
  return 2 * other.filter((pupil) => names.has(nameOf(pupil))).length > Math.max(one.length, other.length);
}

async function rowsOf(path, pupils) {
  return (await post("api/keys/read", { role: "document", path, keys: { pupils } })).tables.pupils.rows;
}

/** Return each class of the other sheets once, as {title, rows}, where `rows()` promises its pupils. */
export function otherClasses(path) {
  const isOther = ({ pupils }) => hasNames(pupils) && !isSame(pupils, keysOfFile(path).pupils);
  const alike = Map.groupBy(model.project.documents.filter(isOther), ({ pupils }) => JSON.stringify(pupils));
  return [...alike.values()].map(([{ title, file, pupils }]) => ({ title, rows: () => rowsOf(file, pupils) }));
}

/** Note what class an item had before a choice that has been saved. */
export function noteEarlierClass(item, pupils) {
  const slug = item.place.document;
  const isFirstChange = !earlierClasses.has(slug) && !isSame(pupils, keysOfFile(item.path).pupils);
  if (item.type === "document" && hasNames(pupils) && isFirstChange) earlierClasses.set(slug, pupils);
  announceModelChange();
}

/** Return the documents that have the class of this one, without its latest changes. */
export function sheetsLeftBehind(entry) {
  const earlier = earlierClasses.get(entry?.slug);
  if (!earlier || !hasNames(entry.pupils) || isSame(earlier, entry.pupils)) return [];
  const isBehind = ({ pupils }) => hasNames(pupils) && isSameClass(pupils, earlier) && !isSame(pupils, entry.pupils);
  return model.project.documents.filter(isBehind);
}

export function keepChangesHere(entry) {
  earlierClasses.delete(entry.slug);
  announceModelChange();
}

/** Make the latest changes to a sheet's class in the other sheets too, as one step of Undo. */
export async function changeOtherSheets(entry) {
  const sheets = sheetsLeftBehind(entry);
  const classes = [earlierClasses.get(entry.slug), entry.pupils];
  const action = currentAction();
  keepChangesHere(entry);
  const [before, after] = await Promise.all(classes.map((pupils) => rowsOf(entry.file, pupils)));

  async function change({ slug, file, pupils }) {
    rememberFile(await get("api/file", { path: file }));
    const choice = { key: "pupils", rows: withSameChanges(await rowsOf(file, pupils), before, after) };
    await saveChoice(itemAt({ document: slug }), choice, "Change the class in other sheets", { action });
  }
  await Promise.all(sheets.map(change));
}
