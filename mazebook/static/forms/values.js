// Reads the values of front matter, which come as text, lists and mappings.

/** Return the value that a trail of keys and indexes leads to, or undefined. */
export const valueAt = (keys, trail) => trail.reduce((value, step) => value?.[step], keys);

/** Return a value as a list. A list may also have been typed on one line, with commas. */
export function asList(value) {
  if (Array.isArray(value)) return value;
  if (typeof value !== "string") return [];
  return value
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Return the change that adds an item to the end of one of a file's lists. */
export const appendChange = (file, key, value) => ({ op: "insert", at: [key, asList(file.keys[key]).length], value });

/** Return the change that removes an entry from a mapping in a file, and the mapping with its last entry. */
export function removalOf(file, at) {
  const holder = at.slice(0, -1);
  const others = Object.keys(valueAt(file.keys, holder) ?? {}).filter((key) => key !== at.at(-1));
  return { op: "remove", at: others.length ? at : holder };
}

/** Return any value as one line of text, from which `valueFromText` gets it back. */
export function valueAsText(value) {
  if (value === undefined || value === null) return "";
  if (typeof value !== "object") return String(value);
  const isFlat = Array.isArray(value) && value.every((item) => typeof item !== "object" && !String(item).includes(","));
  return isFlat ? value.join(", ") : JSON.stringify(value);
}

/** Return the value for a line that the user typed: a list or a mapping if it is JSON, and null if it is empty. */
export function valueFromText(text) {
  if (!/^\s*[[{]/.test(text)) return text.trim() || null;
  try {
    return JSON.parse(text);
  } catch {
    return text.trim();
  }
}

/** Return the value to write for some items: a list of several, a single one by itself, or null for none. */
export const valueOfItems = (items) => (items.length > 1 ? items : (items[0] ?? null));
