// Gives what the site's build has written into the page for its scripts.

import { fillBlanks, usePhrases } from "../forms/phrases.js";

const data = JSON.parse(document.getElementById("maker_data").textContent);

/** The `folder` of Python's files, and the `firstSizes` in bytes of those that are downloaded at once, by path. */
export const pythonFiles = data.python;
/** The keys of the site's index.md that reach a sheet. */
export const siteKeys = data.site;
/** The title of a sheet that has been given none. */
export const { usualTitle } = data;

usePhrases(data.phrases);

/** Return the site's label `maker_NAME`, with its {names} filled in. */
export const label = (name, values = {}) => fillBlanks(data.words[`maker_${name}`], values);
