// Words a fault for someone who sees the outline and the labels of settings, and not files and keys.

import { keyAtLine, labelled } from "./forms/faults.js";
import { itemHolding } from "./items.js";
import { model, nameOf, openDocument } from "./model.js";
import { currentPlace } from "./places.js";

export const MAZE_IS_GONE = "These settings give new mazes, so one that you replaced earlier is gone.";

/** Replacing a maze names its code, and other settings give other mazes. That is no slip of the user's. */
export const staleCodeIn = ({ message }) => /^no maze here has the code `(\w+)` to reroll/.exec(message)?.[1];

function partOf(item) {
  if (item.kind !== "document") return item.label;
  return item.place.document !== currentPlace().document && openDocument(item.place).title;
}

/** `{place, text}`. A fault that no field shows is mended in its file, so it keeps the file's name, line and words. */
export function reworded(fault) {
  const { file: path, line, message } = fault;
  const [item, file] = [model.project && itemHolding(path, line), model.files.get(path)];
  const label = item && file && model.labels.get(keyAtLine(file, item.at, line));
  if (!label) return { place: path && `${nameOf(path)}${line ? `, line ${line}` : ""}`, text: message };
  const text = staleCodeIn(fault) ? MAZE_IS_GONE : labelled(message, model.labels);
  return { place: [partOf(item), label].filter(Boolean).join(" › "), text };
}
