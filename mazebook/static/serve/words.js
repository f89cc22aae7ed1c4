// Puts words into the form in which they are shown.

/** Returns a text with a capital first letter. The server's messages begin with a small one. */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Returns a number with its noun, such as "1 fault" or "2 faults". */
export const countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
