// Translates text that comes from Python with its values filled in, by matching it against the catalogue's patterns.
//
// A pattern is an English phrase whose blanks each name their kind, as in "{age:number} years". Its translation has
// the names alone, as in "{age} Jahre", and may name a key in backticks, which becomes that key's label.
//
// Python writes only English. A message is matched clause by clause, so an unknown clause stays English while the rest
// is translated, and `tests/forms/test_phrases.py` notices one that has been reworded.

import { fillBlanks, phrasesInUse, say } from "./phrases.js";

const BLANK = /\{(\w+):(\w+)\}/g;
const CLAUSE_END = /; (?=[^`]*(?:`[^`]*`[^`]*)*$)/; // A semicolon between backticks is the user's own.

/** Each kind of blank has what it `matches`, and how that is written. To write undefined is to refuse the match. */
const BLANK_KINDS = {
  text: { matches: "[^`]+?", write: (text) => text },
  code: { matches: "`[^`]*`", write: (text) => text },
  number: { matches: String.raw`-?\d+(?:,\d{3})*(?:\.\d+)?`, write: localNumber },
  list: { matches: ".+?", write: translateList },
  key: {
    matches: "`?[a-z_]+(?:: [a-z-]+)?`?",
    write: (key, labelOf) => labelOf(...key.replaceAll("`", "").split(": ")),
  },
  keys: { matches: "[a-z_, ]+", write: (names, labelOf) => names.replace(/\w+/g, (name) => labelOf(name) ?? name) },
  phrase: { matches: ".+?", write: translatePhrase },
};

const patternsByCatalogue = new WeakMap();

/** Return a number without English commas, which would be read as decimal ones. */
function localNumber(english) {
  const number = Number(english.replaceAll(",", ""));
  return number.toLocaleString(document.documentElement.lang || undefined, { useGrouping: false });
}

/** Return what Python's `list_first_few` gives with its own words translated, and the user's left alone. */
function translateList(list) {
  return list.replace(/`[^`]*`|\brow (\d+)| and ([\d,]+) more$/g, (found, row, more) => {
    if (row) return say("row {number}", { number: row });
    return more ? `, ${say("{count} more", { count: localNumber(more) })}` : found;
  });
}

function compilePattern(english, translation) {
  const blanks = [...english.matchAll(BLANK)].map(([, name, kind]) => ({ name, ...BLANK_KINDS[kind] }));
  const fixedParts = english.split(/\{\w+:\w+\}/);
  const escapedParts = fixedParts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const source = String.raw({ raw: escapedParts }, ...blanks.map(({ matches }) => `(${matches})`));
  return { expression: new RegExp(`^${source}$`, "s"), blanks, translation, fixedLength: fixedParts.join("").length };
}

/** Return the catalogue's patterns. Those with the most words of their own come first, as they are the surest. */
function patterns() {
  const catalogue = phrasesInUse();
  if (!patternsByCatalogue.has(catalogue)) {
    const compiled = [...catalogue].filter(([english]) => english.match(BLANK)).map((pair) => compilePattern(...pair));
    compiled.sort((a, b) => b.fixedLength - a.fixedLength);
    patternsByCatalogue.set(catalogue, compiled);
  }
  return patternsByCatalogue.get(catalogue);
}

const withKeyLabels = (translation, labelOf) => translation.replace(/`(\w+)`/g, (code, name) => labelOf(name) ?? code);

/** Return the translation of a whole phrase, or undefined. */
function translatePhrase(english, labelOf) {
  if (phrasesInUse().has(english)) return withKeyLabels(phrasesInUse().get(english), labelOf);
  for (const { expression, blanks, translation } of patterns()) {
    const found = expression.exec(english);
    if (!found) continue;
    const values = blanks.map(({ name, write }, index) => [name, write(found[index + 1], labelOf)]);
    if (values.some(([, value]) => value === undefined)) continue;
    // The values go in last, so that nothing a user typed is taken for a key.
    return fillBlanks(withKeyLabels(translation, labelOf), Object.fromEntries(values));
  }
  return undefined;
}

/** Return a label or a note in the page's language, or as it is if it is unknown. */
export const translateText = (english) => english && (translatePhrase(english, () => undefined) ?? english);

/**
 * Return a message's clauses, each as {english, translation}. An unknown clause has no translation.
 * `labelOf(name, value)` gives the label of a key, or of its value if one is given, or undefined for what is no key.
 */
export function translateClauses(message, labelOf) {
  const clauses = phrasesInUse().has(message) ? [message] : message.split(CLAUSE_END);
  return clauses.map((english) => ({ english, translation: translatePhrase(english, labelOf) }));
}

/** Return choices, each of which is {value, label}, with their labels in the page's language. */
export const translateChoices = (choices) =>
  choices.map((choice) => ({ ...choice, label: translateText(choice.label) }));

/** Return a key's declaration with its label, its group and its choices in the page's language, if it is not yet. */
export function translateKey(key) {
  if (key.isTranslated) return key;
  const choices = translateChoices(key.choices);
  return { ...key, isTranslated: true, label: say(key.label), group: say(key.group), choices };
}
