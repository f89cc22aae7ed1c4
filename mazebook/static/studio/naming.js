// Has a file renamed for its new title. That waits until the user has left the file, so that nothing moves under them.

import { post } from "./api.js";
import { itemAt, itemsOf } from "./items.js";
import { documentAt, model } from "./model.js";
import { currentPlace, goToPlace } from "./places.js";
import { queueSave } from "./queue.js";

/** The items whose titles have changed, as {slug, part, oldTitle}, by their identities. */
const retitled = new Map();

/** Return what tells an item's file from the others of its document, even after the chapters have been reordered. */
const partOf = (item) => (item.type === "document" ? "" : item.path?.replace(/.*\/(\d+[\s._-]+)?/, ""));

export function noteOldTitle(item, oldTitle) {
  const slug = item.place.document;
  const identity = `${slug}/${partOf(item)}`;
  if (!slug || item.at.length || !oldTitle || retitled.has(identity)) return;
  retitled.set(identity, { slug, part: partOf(item), oldTitle });
}

async function rename({ slug, part, oldTitle }) {
  const entry = documentAt({ document: slug });
  const item = entry && itemsOf(entry).all.find((other) => partOf(other) === part);
  if (item) await post("api/name-for-title", { path: item.path, old_title: oldTitle });
}

/** Rename the files that the user has left. With `evenOpen`, rename the open document too, and follow it. */
export async function renameRetitledFiles({ evenOpen = false } = {}) {
  if (model.project.redo) return; // A rename would end the chance of Redo.
  const place = currentPlace();
  const openItem = itemAt(place);
  const isOpen = ({ slug, part }) =>
    slug === place.document && (part ? openItem && part === partOf(openItem) : !evenOpen);
  // A document comes after its parts, as its new name moves them.
  const due = [...retitled].filter(([, one]) => !isOpen(one)).toSorted(([, a], [, b]) => b.part.length - a.part.length);
  for (const [identity] of due) retitled.delete(identity);
  await Promise.all(due.map(([, one]) => queueSave(() => rename(one))));
}

/** Go to the document that has just taken the place of the open one, as after a rename. Say if there is one. */
export function followRenamedDocument() {
  const place = currentPlace();
  const slug = model.newSlugs.length === 1 && place.document && !documentAt(place) && model.newSlugs[0];
  if (slug) goToPlace({ ...place, document: slug }, { replace: true });
  return Boolean(slug);
}
