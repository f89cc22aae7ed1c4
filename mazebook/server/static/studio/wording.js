// Words a fault for someone who sees the outline and the labels of settings, and not files and keys.

import { keyAtLine, withLabels } from "./forms/faults.js";
import { itemHolding } from "./items.js";
import { documentAt, fileName, model } from "./model.js";
import { currentPlace } from "./places.js";

export const MAZE_IS_GONE = "These settings give new mazes, so one that you replaced earlier is gone.";

/**
 * Return the code in a warning about a `reroll` that no maze has, or undefined for any other fault. Such a warning is
 * no slip of the user's: Replace wrote the code, and other settings have since given other mazes.
 */
export const staleCodeIn = ({ message }) => /^no maze here has the code `(\w+)` to reroll/.exec(message)?.[1];

/** Return the name by which to point to an item. The open document itself needs none. */
function nameOfItem(item) {
  if (item.type !== "document") return item.label;
  return item.place.document === currentPlace().document ? "" : documentAt(item.place).title;
}

/** Return a fault as {place, text}. One that no field shows keeps its file, line and words, as it is mended there. */
export function rewordFault(fault) {
  const { file: path, line, message } = fault;
  const item = model.project && itemHolding(path, line);
  const file = model.files.get(path);
  const label = item && file && model.labels.get(keyAtLine(file, item.at, line));
  if (!label) return { place: path && fileName(path) + (line ? `, line ${line}` : ""), text: message };
  return {
    place: [nameOfItem(item), label].filter(Boolean).join(" › "),
    text: staleCodeIn(fault) ? MAZE_IS_GONE : withLabels(message, model.labels),
  };
}
