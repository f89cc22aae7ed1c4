// Has the words for the two lists that are shown as tables, and says how one list joins another.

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

/** Return the rows of one list that another does not have. */
export function newRows(pasted, present) {
  const matches = matchingRows(pasted, present);
  return pasted.filter((_, index) => !matches[index]);
}

/**
 * Return a class with the changes that turned another list of it from `before` into `after`. A pupil whom this class
 * has in another group than that list had stays there.
 */
export function withSameChanges(rows, before, after) {
  const arrivals = newRows(after, before);
  const matches = matchingRows(before, after);
  // A new name in the place of one that has gone is a correction.
  const successors = before.map((_, index) => matches[index] ?? (arrivals.includes(after[index]) && after[index]));
  const changed = matchingRows(rows, before).flatMap((old, index) => {
    if (!old) return [rows[index]];
    const successor = successors[before.indexOf(old)];
    return successor ? [[successor[0], rows[index][1] === old[1] ? successor[1] : rows[index][1]]] : [];
  });
  const newcomers = arrivals.filter((row) => !successors.includes(row));
  return [...changed, ...newRows(newcomers, newRows(rows, before))];
}

/** Return the pasted rows as the whole list. A pupil who is pasted without a group stays in their present one. */
export function replacingRows(pasted, present) {
  const matches = matchingRows(pasted, present);
  return pasted.map((row, index) => (row.slice(1).some(Boolean) ? row : [row[0], ...(matches[index] ?? row).slice(1)]));
}
