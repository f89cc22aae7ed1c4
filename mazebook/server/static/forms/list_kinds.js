// Has the words for the two lists that are shown as tables, and says how a pasted list joins the one that is there.

/** This has the words for each kind of list, by the name of its key. */
export const LIST_KINDS = {
  pupils: {
    singular: "pupil",
    plural: "pupils",
    columns: ["Name", "Group"],
    invitation: "Paste, drop or type a class list",
    advice: "Paste from a spreadsheet, or type a name on each line. Only names and groups are kept.",
    repeated: "This name is in the list twice; add an initial, to tell the two sheets apart",
    example: "Ana Silva\nBen Okafor\nChloe Martin",
  },
  questions: {
    singular: "question",
    plural: "questions",
    columns: ["Question", "Answer", "Wrong answers"],
    invitation: "Paste, drop or type questions",
    advice: "Paste from a spreadsheet, or type a question and its answer on each line. Wrong answers may follow.",
    repeated: "This question is in the list twice; remove one, unless you mean it",
    example: "Capital of Peru? Lima, Quito\nLargest planet? Jupiter",
  },
};

/** Return a number of rows in words, such as "1 pupil" or "8 questions". */
export const countInWords = (count, listKind) => `${count} ${count === 1 ? listKind.singular : listKind.plural}`;

/** Return, for each pasted row, the present row with the same name or question, or undefined. None is used twice. */
function matchingRows(pasted, present) {
  const unused = Map.groupBy(present, ([first]) => first.toLowerCase());
  return pasted.map(([first]) => unused.get(first.toLowerCase())?.shift());
}

/** Return the pasted rows that the list does not have yet. */
export function newRows(pasted, present) {
  const matches = matchingRows(pasted, present);
  return pasted.filter((_, index) => !matches[index]);
}

/** Return the pasted rows as the whole list. A pupil who is pasted without a group stays in their present one. */
export function replacingRows(pasted, present) {
  const matches = matchingRows(pasted, present);
  return pasted.map((row, index) => (row.slice(1).some(Boolean) ? row : [row[0], ...(matches[index] ?? row).slice(1)]));
}
