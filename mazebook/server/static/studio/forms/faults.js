// Finds the key that a fault is about, and words the fault for someone who sees labels and not keys.

import { h, withCode } from "../../serve/dom.js";
import { OUTLINE_KEYS } from "../items.js";

/** Return the name of the key at a line of a file, among the keys at the trail `at`, or undefined. */
export function keyAtLine(file, at, line) {
  const isOwnKey = (span) => span.at.length === at.length + 1 && at.every((step, index) => span.at[index] === step);
  return file.lines.find((span) => isOwnKey(span) && span.first <= line && line <= span.last)?.at.at(-1);
}

/** Return the name of the key whose value names a file, such as a class list, or undefined. */
function keyNamingFile(keys, path) {
  return Object.keys(keys).find((name) => [keys[name]].flat().some((value) => `/${path}`.endsWith(`/${value}`)));
}

/** Return a form's faults by the names of their keys. A fault in a file that a key names counts as that key's. */
export function faultsByKey(faults, file, at, keys) {
  const keyOf = (fault) =>
    fault.file === file.path ? keyAtLine(file, at, fault.line) : fault.file && keyNamingFile(keys, fault.file);
  const groups = [...Map.groupBy(faults, keyOf)];
  return new Map(groups.filter(([name]) => name && !OUTLINE_KEYS.includes(name)));
}

/** Return a message with each key that it names replaced by the key's label. A leading "key: " is left out. */
export function withLabels(message, labels) {
  function toLabel(mention) {
    const name = mention.replaceAll("`", "");
    return labels.has(name) ? `“${labels.get(name)}”` : mention;
  }
  return message
    .replace(/^(\w+): /, (prefix, name) => (labels.has(name) ? "" : prefix))
    .replace(/`[^`]*`|\b[a-z]+(?:_[a-z]+)+\b/g, toLabel);
}

/** Return a message as a node for a form: with labels, "yes" and "no" for truths, a capital and a full stop. */
export function plainSentence(message, labels, { capitalise = true } = {}) {
  let text = withLabels(message, labels).replaceAll("`true`", "yes").replaceAll("`false`", "no");
  if (capitalise) text = text.replace(/^./, (letter) => letter.toUpperCase());
  return withCode(text.replace(/[^.?]$/, "$&."));
}

export function faultParagraph(fault, labels = new Map()) {
  return h("p", { class: fault.warning ? "fault warning" : "fault" }, plainSentence(fault.message, labels));
}

/** Return {element, show} for the keys that have a fault but no field, as they are misspelt or belong elsewhere. */
export function strayKeyList(onRemove) {
  const element = h("div", { class: "kf-strays" });
  let drawnFor = "";

  function row(name, fault, labels) {
    const attributes = { type: "button", "aria-label": `Remove ${name}`, onclick: () => onRemove(name) };
    return h("div", {}, faultParagraph(fault, labels), h("button", attributes, "Remove"));
  }

  /** Show the keys, which are given as [name, faults]. */
  function show(strays, labels) {
    if (drawnFor === JSON.stringify(strays)) return;
    drawnFor = JSON.stringify(strays);
    element.replaceChildren(...strays.map(([name, faults]) => row(name, faults[0], labels)));
  }
  return { element, show };
}
