// Finds the key that a fault is about, and words it for someone who sees labels and not keys.

import { h, withCode } from "../../serve/dom.js";

const OUTLINE_KEYS = new Set(["mazes", "front", "back"]);

export function keyAtLine(file, at, line) {
  const isHere = (entry) => entry.at.length === at.length + 1 && at.every((step, index) => entry.at[index] === step);
  return file.lines.find((entry) => isHere(entry) && entry.first <= line && line <= entry.last)?.at.at(-1);
}

/** A fault in a file that a key names, such as a class list, is that key's too. */
export function faultsByKey(faults, file, at, keys) {
  const naming = (path) => Object.keys(keys).find((name) => [keys[name]].flat().some((value) => `/${path}`.endsWith(`/${value}`)));
  const found = new Map();
  for (const fault of faults) {
    const name = fault.file === file.path ? keyAtLine(file, at, fault.line) : fault.file && naming(fault.file);
    if (name && !OUTLINE_KEYS.has(name)) found.set(name, [...(found.get(name) ?? []), fault]);
  }
  return found;
}

/** With the label in the place of each key that it names. */
export function labelled(message, labels) {
  const label = (whole, name) => (labels.has(name) ? `“${labels.get(name)}”` : whole);
  return message
    .replace(/^(\w+): /, (whole, name) => (labels.has(name) ? "" : whole))
    .replace(/`[^`]*`|\b[a-z]+(?:_[a-z]+)+\b/g, (whole) => label(whole, whole.replaceAll("`", "")));
}

export function plainly(message, labels, isSentence = true) {
  const text = labelled(message, labels).replace(/`(true|false)`/g, (_, truth) => (truth === "true" ? "yes" : "no"));
  const begun = isSentence ? text.replace(/^./, (letter) => letter.toUpperCase()) : text;
  return withCode(begun.replace(/[^.?]$/, "$&."));
}

export function faultLine(fault, labels) {
  return h("p", { class: fault.warning ? "fault warning" : "fault" }, plainly(fault.message, labels));
}

/** Keys that have no field, because they are misspelt or belong elsewhere. */
export function strayFaults(remove) {
  const element = h("div", { class: "kf-strays" });
  let shown = "";
  function show(found, labels) {
    if (shown === JSON.stringify(found)) return;
    shown = JSON.stringify(found);
    const stray = ([name, faults]) => {
      const button = h("button", { type: "button", "aria-label": `Remove ${name}`, onclick: () => remove(name) }, "Remove");
      return h("div", {}, faultLine(faults[0], labels), button);
    };
    element.replaceChildren(...found.map(stray));
  }
  return { element, show };
}
