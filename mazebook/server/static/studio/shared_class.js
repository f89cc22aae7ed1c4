// Lets several sheets have one class: a new sheet can take another's, and a change can be carried to the rest.

import { get, post } from "./api.js";
import { currentAction } from "./actions.js";
import { saveChoice } from "./choosing.js";
import { itemAt } from "./items.js";
import { announceModelChange, keysOfFile, model, rememberFile } from "./model.js";

/** The changes to one sheet's class that other sheets with that class lack, as {path, pupils, slugs, choices}. */
let offer = null;

const hasNames = (pupils) => Array.isArray(pupils) && pupils.length > 0;
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Return each class of the other sheets once, as {title, rows}, where `rows()` promises its pupils. */
export function otherClasses(path) {
  const others = model.project.documents.filter(
    ({ pupils }) => hasNames(pupils) && !isSame(pupils, keysOfFile(path).pupils),
  );
  return [...Map.groupBy(others, ({ pupils }) => JSON.stringify(pupils)).values()].map(([{ title, file, pupils }]) => ({
    title,
    rows: async () =>
      (await post("api/keys/read", { role: "document", path: file, keys: { pupils } })).tables.pupils.rows,
  }));
}

/** Note a choice that has been saved. If it changed a class that other sheets have too, they are offered it. */
export function noteClassChange(item, pupilsBefore, choice) {
  const { pupils } = keysOfFile(item.path);
  if (item.type !== "document" || isSame(pupils, pupilsBefore) || !hasNames(pupils)) return;
  if (offer?.path !== item.path) {
    const alike = model.project.documents.filter(
      (entry) => hasNames(entry.pupils) && isSame(entry.pupils, pupilsBefore),
    );
    offer = alike.length ? { path: item.path, slugs: alike.map(({ slug }) => slug), choices: [], pupilsBefore } : null;
  }
  if (offer) Object.assign(offer, { pupils, choices: [...offer.choices, choice] });
  announceModelChange();
}

/** Return the documents that the open sheet's changes are on offer to. There are none once Undo has taken one back. */
export function sheetsLeftBehind(path) {
  if (offer && !isSame(keysOfFile(offer.path).pupils, offer.pupils) && !model.unsaved.size) offer = null;
  if (offer?.path !== path || !offer) return [];
  return model.project.documents.filter(
    ({ slug, pupils }) => offer.slugs.includes(slug) && isSame(pupils, offer.pupilsBefore),
  );
}

export function dropClassOffer() {
  offer = null;
  announceModelChange();
}

/** Make the changes that are on offer in the other sheets too, as one step of Undo. */
export async function changeOtherSheets() {
  const { path, choices } = offer;
  const sheets = sheetsLeftBehind(path);
  const action = currentAction();
  dropClassOffer();
  for (const file of await Promise.all(sheets.map(({ file }) => get("api/file", { path: file })))) rememberFile(file);
  const items = sheets.map(({ slug }) => itemAt({ document: slug }));
  const label = "Change the class in other sheets";
  await Promise.all(items.flatMap((item) => choices.map((choice) => saveChoice(item, choice, label, { action }))));
}
