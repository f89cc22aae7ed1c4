// Has the words for the two lists that are shown as tables, and says how one list joins another.

import { say } from "./phrases.js";

function pupilWords() {
  return {
    singular: "pupil",
    plural: "pupils",
    columns: [say("Name"), say("Group")],
    invitation: say("Paste, drop or type a class list"),
    advice: say("Paste from a spreadsheet, or type a name on each line. Only names and groups are kept."),
    repeated: "This name is in the list twice; add an initial, to tell the two sheets apart",
    example: say("Ana Silva\nBen Okafor\nChloe Martin"),
    yours: say("Your pupils"),
    addOne: say("Add a pupil"),
    removeNew: say("Remove a new pupil"),
    remove: (place) => say("Remove pupil {place}", { place }),
    newCell: (heading) => say("{heading} of a new pupil", { heading }),
    cell: (heading, place) => say("{heading} of pupil {place}", { heading, place }),
    // In French, none is singular.
    count: (count) => [say("0 pupils"), say("1 pupil")][count] ?? say("{count} pupils", { count }),
    use: (count) => (count === 1 ? say("Use 1 pupil") : say("Use {count} pupils", { count })),
    add: (count) => (count === 1 ? say("Add 1 pupil") : say("Add {count} pupils", { count })),
    replace: (count) =>
      count === 1 ? say("Replace the list with 1 pupil") : say("Replace the list with {count} pupils", { count }),
  };
}

function questionWords() {
  return {
    singular: "question",
    plural: "questions",
    columns: [say("Question"), say("Answer"), say("Wrong answers")],
    invitation: say("Paste, drop or type questions"),
    advice: say(
      "Paste from a spreadsheet, or type a question on each line. Put | before its answer, and before any wrong ones.",
    ),
    repeated: "This question is in the list twice; remove one, unless you mean it",
    example: say("Capital of Peru? | Lima | Quito\nLargest planet? | Jupiter"),
    yours: say("Your questions"),
    addOne: say("Add a question"),
    removeNew: say("Remove a new question"),
    remove: (place) => say("Remove question {place}", { place }),
    newCell: (heading) => say("{heading} of a new question", { heading }),
    cell: (heading, place) => say("{heading} of question {place}", { heading, place }),
    count: (count) => [say("0 questions"), say("1 question")][count] ?? say("{count} questions", { count }),
    use: (count) => (count === 1 ? say("Use 1 question") : say("Use {count} questions", { count })),
    add: (count) => (count === 1 ? say("Add 1 question") : say("Add {count} questions", { count })),
    replace: (count) =>
      count === 1 ? say("Replace the list with 1 question") : say("Replace the list with {count} questions", { count }),
  };
}

/**
 * Return the words for the list of the key "pupils" or "questions". `singular` and `plural` are English, for the names
 * of the studio's steps to undo. So is `repeated`, which is translated as any fault is.
 */
export const listWords = (keyName) => (keyName === "pupils" ? pupilWords() : questionWords());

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
