// Gives the forms' words in the language of their page. A catalogue in `phrases/` has each phrase by its English.
//
// A host that is not in English calls `usePhrases` once, before it makes a form. So no module may call `say` while it
// is being imported. Text that comes from Python with its values filled in is for `finished_text.js`.

let translations = new Map();

/** Speak the language of a catalogue from now on. With an empty one, that is English. */
export function usePhrases(catalogue) {
  translations = new Map(Object.entries(catalogue));
}

/** Return the catalogue that is in use, as a Map. */
export const phrasesInUse = () => translations;

/** Return a phrase with a value in each of its {blanks}. */
export const fillBlanks = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);

/** Return a phrase in the page's language, with its {blanks} filled in. One that is unknown stays English. */
export const say = (english, values = {}) => fillBlanks(translations.get(english) ?? english, values);

/** Return a label for the middle of a sentence. Only English loses its capital, as German needs it. */
export const labelInSentence = (label) => (translations.size > 0 ? label : label.toLowerCase());
