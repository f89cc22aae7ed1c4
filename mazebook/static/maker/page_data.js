// Gives what the site's build has written into the page for its scripts.

import { usePhrases } from "../forms/phrases.js";

const data = JSON.parse(document.getElementById("maker_data").textContent);

/** The `folder` of Python's files, and the `firstSizes` in bytes of those that are downloaded at once, by path. */
export const pythonFiles = data.python;
/** The keys of the site's index.md that reach a sheet. */
export const siteKeys = data.site;
/** The title of a sheet that has been given none. */
export const { usualTitle } = data;
/** The forms' phrases in the site's language. */
export const { phrases } = data;
usePhrases(phrases);

/** Return the site's label `maker_NAME`, with its {names} filled in. */
export function label(name, values = {}) {
  return data.words[`maker_${name}`].replace(/\{(\w+)\}/g, (typed, key) => values[key] ?? typed);
}
