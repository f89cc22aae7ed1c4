// Edits one maze in a dialog. The server tries each edit first, and what it accepts is saved under `edits`.

import { removalOf, valueAt } from "../forms/values.js";
import { h, withCode } from "../serve/dom.js";
import { capitalise } from "../serve/words.js";
import { post } from "./api.js";
import { createDialog } from "./dialogs.js";
import { editFile } from "./edits.js";
import { mazeBoard } from "./maze_board.js";
import { model } from "./model.js";
import { showFaultToast } from "./toast.js";
import { redo, undo } from "./undo.js";

const HELP = "Click a wall to open it, or a gap to close it. Drag S or F to move an end.";
const TRAIL_HELP = "Click a path to cut it, or the land between two to join them. Drag S or F to the tip of a path.";
const MISSED = "nothing here can be opened or closed; to move a way in or out, drag S or F";
const KEYS_HELP = "Or use the keys: arrows move, Shift and an arrow opens or closes, and S or F puts an end there.";

/** Return the changes that make a maze's entry in a file what the server has worked out. */
function changesFor(file, { at, edits }) {
  return [Object.keys(edits).length ? { op: "set", at, value: edits } : removalOf(file, at)];
}

/** Return a message of the server's as a sentence, without the numbers and keys that only a file needs. */
function inPlainWords(message) {
  const words = message
    .replace(/the wall \[.*?\]/, "this wall")
    .replace(/a path at \[.*?\]/, "a path here")
    .replace(/, at \[.*?\]/, "")
    .replace("remove the edits, and `reroll` the maze instead", "replace the maze instead");
  return `${capitalise(words)}.`;
}

/** Open the editor for a maze of a document, or say why that maze cannot be edited. */
export async function editMaze({ slug }, { number }) {
  const label = `Edit maze ${number}`;
  let shown;
  try {
    shown = await post("api/try-edit", { slug, number });
  } catch (error) {
    return showFaultToast(inPlainWords(error.message));
  }

  let work = Promise.resolve(); // One edit at a time, so that each starts from the last.
  let isPicked = false;
  const board = mazeBoard(
    (edit) => inTurn(() => tryAndSave(edit)),
    () => say([MISSED], false),
  );
  const facts = h("p", { class: "maze-facts", role: "status" });
  const remarks = h("p", { class: "maze-remarks", role: "alert" });
  const undoButton = h("button", { onclick: () => takeStep("undo") }, "Undo");
  const resetButton = h("button", { onclick: () => inTurn(() => tryAndSave({ edits: {} })) }, "Remove all edits");
  const doneButton = h("button", { class: "primary", onclick: () => dialog.close() }, "Done");
  const dialog = createDialog(label, [
    h("p", { class: "hint" }, shown.is_trail ? TRAIL_HELP : HELP, " ", h("span", { class: "maze-keys" }, KEYS_HELP)),
    board.element,
    remarks,
    h("div", { class: "dialog-foot" }, facts, resetButton, undoButton, doneButton),
  ]);

  function inTurn(task) {
    work = work.then(task).catch((error) => say([error.message], true));
  }

  function say(messages, isRefusal) {
    remarks.replaceChildren(withCode(messages.map(inPlainWords).join(" ")));
    remarks.classList.toggle("refused", isRefusal);
  }

  function show(maze) {
    shown = maze;
    board.show(maze);
    facts.textContent = `Level ${maze.level} · ${maze.steps} steps · code ${maze.printed_code}`;
    say(
      maze.remarks.map((remark) => `this maze ${remark}`),
      false,
    );
    resetButton.disabled = !Object.keys(maze.edits).length;
  }

  function tryEdit(edit) {
    const edits = valueAt(model.files.get(shown.file).keys, shown.at) || {};
    return post("api/try-edit", { slug, number, code: shown.code, edits, ...edit });
  }

  async function tryAndSave(edit) {
    const maze = await tryEdit(edit);
    show(maze);
    // A drag ends with no click, so the edit names its own step of Undo.
    const isSaved = await editFile(maze.file, (file) => changesFor(file, maze), label, { action: crypto.randomUUID() });
    if (!isSaved) show(await tryEdit());
    showUndo();
    // From now on, the studio asks before a change replaces this maze.
    if (isSaved && !isPicked) isPicked = Boolean(post("api/keep-picked", { slug, number }));
  }

  /** Undo or redo a step, but only an edit of this maze, as any other would be taken unseen. */
  function takeStep(direction) {
    inTurn(async () => {
      if (model.project[direction] !== label) return;
      await (direction === "undo" ? undo() : redo());
      show(await tryEdit());
      showUndo();
    });
  }

  function showUndo() {
    undoButton.disabled = model.project.undo !== label;
  }

  dialog.classList.add("maze-editor");
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key === "z" || key === "y") takeStep(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  show(shown);
  showUndo();
  dialog.showModal();
}
