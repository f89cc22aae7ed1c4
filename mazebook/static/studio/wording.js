// Words a fault for someone who sees the outline and the labels of settings, and not files and keys.

import { fixLabel, withLabels } from "../forms/fault_words.js";
import { whereToMend } from "./mending.js";
import { documentAt, fileName, model } from "./model.js";
import { currentPlace } from "./places.js";

export const MAZE_IS_GONE = "These settings give new mazes, so one that you replaced or edited earlier is gone.";

/**
 * Return the code in a warning about a `reroll` or `edits` that no maze has, or undefined for any other fault. It is
 * no slip of the user's: the studio wrote the code, and other settings have since given other mazes.
 */
export const staleCodeIn = ({ message }) => /^no maze here has the code `(\w+)` to (reroll|edit)/.exec(message)?.[1];

/** Return the name by which to point to an item. The open document itself needs none. */
function nameOfItem(item) {
  if (item.type !== "document") return item.label;
  return item.place.document === currentPlace().document ? "" : documentAt(item.place).title;
}

/**
 * Return a fault as {place, text, fixLabel}. One that is mended in a file's text keeps its file, line and words.
 * It has a `fixLabel` if a button can mend it.
 */
export function rewordFault(fault) {
  const { file: path, line, message, fix } = fault;
  const { item, key } = model.project ? whereToMend(fault) : {};
  const label = model.keys.get(key)?.label;
  if (!label && fix) return { place: "", text: withLabels(message, model.keys) };
  if (!label) return { place: path && fileName(path) + (line ? `, line ${line}` : ""), text: message };
  const isOpen = item && item.place.document === currentPlace().document;
  return {
    place: [item && nameOfItem(item), label].filter(Boolean).join(" › "),
    text: staleCodeIn(fault) ? MAZE_IS_GONE : withLabels(message, model.keys),
    fixLabel: isOpen && fixLabel(fix, model.keys),
  };
}
