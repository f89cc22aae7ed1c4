// Words a fault for someone who sees the labels of settings, and not keys. `keys` has each key by its name.

import { h, withCode } from "../serve/dom.js";
import { choiceLabel } from "./choices.js";
import { translateClauses, translateKey } from "./finished_text.js";
import { say } from "./phrases.js";

const KEY_WITH_VALUE = /(\b(?:as in|write|add|use|set|with) )?`(\w+): ([^`]+)`/g;

const quoted = (key) => say("“{label}”", { label: translateKey(key).label });
const truthLabel = (value) => ({ true: say("Yes"), false: say("No") })[value];
const valueLabel = (key, value) => choiceLabel(translateKey(key), value) ?? truthLabel(value) ?? value;
const withoutLeadingKey = (message, keys) =>
  message.replace(/^(\w+): /, (prefix, name) => (keys.has(name) ? "" : prefix));

/** Return an English message with each key that it names replaced by its label. A leading "key: " is left out. */
export function withLabels(message, keys) {
  function toSetting(mention, verb, name, value) {
    const key = keys.get(name);
    if (!key) return mention;
    if (verb === "as in ") return `(such as ${value})`;
    const setting = `to “${valueLabel(key, value)}”`;
    const isStatement = !verb || verb === "with ";
    return isStatement ? `${verb ?? ""}${quoted(key)} set ${setting}` : `set ${quoted(key)} ${setting}`;
  }
  function toLabel(mention) {
    const key = keys.get(mention.replaceAll("`", ""));
    return key ? quoted(key) : mention;
  }
  return withoutLeadingKey(message, keys)
    .replace(KEY_WITH_VALUE, toSetting)
    .replace(/\bremove (?=`(\w+)`)/g, (verb, name) => (keys.has(name) ? "reset " : verb))
    .replace(/`[^`]*`|\b[a-z]+(?:_[a-z]+)+\b/g, toLabel)
    .replace(" in index.md", " under “The website”");
}

const plainEnglish = (message, keys) =>
  withLabels(message, keys).replaceAll("`true`", "yes").replaceAll("`false`", "no");

/** Return a message in the page's language, with labels for keys. A clause that is unknown stays English. */
function plainWords(message, keys) {
  function labelOf(name, value) {
    const key = keys.get(name);
    return key && (value ? say("“{label}”", { label: valueLabel(key, value) }) : quoted(key));
  }
  const clauses = translateClauses(withoutLeadingKey(message, keys), labelOf);
  if (!clauses.some(({ translation }) => translation)) return plainEnglish(message, keys);
  return clauses
    .map(({ english, translation }) => translation ?? plainEnglish(english, keys))
    .reduce((problem, remedy) => say("{problem}; {remedy}", { problem, remedy }));
}

/** Return a message as a node for a form: in plain words, with a capital and a full stop. */
export function plainSentence(message, keys, { capitalise = true } = {}) {
  let text = plainWords(message, keys);
  if (capitalise) text = text.replace(/^./, (letter) => letter.toUpperCase());
  return withCode(text.replace(/[^.?]$/, "$&."));
}

/** Return the words on the button that makes a fix's one clear change, or undefined if it has none. */
export function fixLabel(fix, keys) {
  const key = keys.get(fix?.key);
  if (!key || fix.value === null) return undefined;
  const { label } = translateKey(key);
  if (fix.value === "") return say("Reset “{label}”", { label });
  return say("Set “{label}” to {value}", { label, value: valueLabel(key, fix.value) });
}

/** Return the choice that makes a fix's change. */
export const choiceOfFix = ({ key, value }) => ({ key, value: value || null });

/** Return a fault as a paragraph. With `onFix`, it has a button for the fault's change, if there is one. */
export function faultParagraph(fault, keys = new Map(), onFix = null) {
  const label = onFix && fixLabel(fault.fix, keys);
  const button = label && h("button", { type: "button", class: "kf-fix", onclick: () => onFix(fault.fix) }, label);
  return h("p", { class: fault.warning ? "fault warning" : "fault" }, plainSentence(fault.message, keys), button);
}

/** Return {element, show} for the keys that have a fault but no field, as they are misspelt or belong elsewhere. */
export function strayKeyList(onRemove) {
  const element = h("div", { class: "kf-strays" });
  let drawnFor = "";

  function row(name, fault, keys) {
    const attributes = { type: "button", "aria-label": say("Remove {name}", { name }), onclick: () => onRemove(name) };
    return h("div", {}, faultParagraph(fault, keys), h("button", attributes, say("Remove")));
  }

  /** Show the keys, which are given as [name, faults]. */
  function show(strays, keys) {
    if (drawnFor === JSON.stringify(strays)) return;
    drawnFor = JSON.stringify(strays);
    element.replaceChildren(...strays.map(([name, faults]) => row(name, faults[0], keys)));
  }
  return { element, show };
}
