// Makes the form for the keys of a file, or of one group in it. The server says what keys there are, what their values
// come to, and what goes with what.

import { h } from "../../serve/dom.js";
import { get, post } from "../api.js";
import { pendingInput } from "../queue.js";
import { faultsByKey, keyAtLine, strayKeyList } from "./faults.js";
import { keyField, puzzleField } from "./field.js";
import { fieldLayout } from "./layout.js";
import { saveChoice, scopeOf } from "./saving.js";

const REARRANGE_AFTER_MS = 400; // A field that was left may have to move, but not from under the mouse.

/** Return a key with the names of the project's own themes or scenes added to its choices. */
function withOwnChoices(key, names = []) {
  const added = names.filter((name) => !key.choices.some(({ value }) => value === name));
  return { ...key, choices: [...key.choices, ...added.map((value) => ({ value, label: value }))] };
}

/** Return the state that a key's field shows. `reading` is what the server's `field_values` gave for the scope. */
function stateOfKey(name, { keys, inherited }, reading) {
  const isSet = (keys[name] ?? "") !== "";
  const isInherited = reading.inherited.includes(name);
  const inheritedValue = isInherited ? inherited[name] : undefined;
  return {
    isSet,
    isInherited,
    /** The value as it stands in the file, or in the file that it is inherited from. */
    typed: isSet ? keys[name] : inheritedValue,
    /** The value as {items, isRamp, names}. It is null if the value is refused, and undefined if there is none. */
    read: reading.values[name],
    /** The only choices that suit the kind of puzzle, or null if all do. */
    allowed: name === "grid" ? reading.grids : null,
    /** What holds while the key is not set, where that depends on other keys. */
    usual: reading.usual[name],
    /** A sentence that says how many chapters or groups have a value of their own. */
    overruled: reading.overruled[name],
    unusedReason: reading.unused[name],
  };
}

/** Return the sentences that tell which other keys a choice has removed or changed. */
function describeSideEffects({ removed, changed }, labels) {
  const list = (names) => names.map((name) => labels.get(name).toLowerCase()).join(", ");
  const sentences = [
    removed.length > 0 && `Taken off to suit this: ${list(removed)}.`,
    changed.length > 0 && `Changed to suit this: ${list(changed)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Return a form as {element, update, search, focusLine}. `at` is [] for a whole file, or a trail such as ["mazes", 2]
 * for a group. `saveChanges(changes, label)` must save an edit, and see that `update` is called with the new file.
 */
export async function keyForm({ file, at = [], inherited = {}, saveChanges }) {
  const scope = () => scopeOf(file, at, inherited);
  const { forms, puzzles, own } = await get("api/keys");
  const declared = forms[scope().role].map((key) => withOwnChoices(key, own[key.name]));
  const labels = new Map(declared.map((key) => [key.name, key.label]));

  let faults = [];
  let reading = null;
  let readingIsFor = "";
  let updateCount = 0; // This forces a new reading, as a book's chapters may change while its own keys do not.
  let unsavedChoices = 0;
  let lastSave = Promise.resolve();
  const waitForSaves = () => lastSave;

  // This much of the form is open to its fields and their controls.
  const form = { choose, keys: () => scope().keys, inherited: () => inherited, path: () => file.path };
  const fields = new Map(declared.map((key) => [key.name, keyField(key, form)]));
  const puzzle = fields.has("rule") ? puzzleField(puzzles, form) : null;
  const layout = fieldLayout(fields, puzzle, puzzles);
  const strayKeys = strayKeyList((name) => choose({ key: name, value: null }, { label: name }));
  const element = h("div", { class: "key-form" }, strayKeys.element, layout.element);

  /** Save a choice after all earlier ones, as what must give way to it depends on them. */
  function choose(choice, field) {
    unsavedChoices += 1;
    pendingInput.add(waitForSaves);
    lastSave = lastSave.then(async () => {
      await saveAndReport(choice, field);
      unsavedChoices -= 1;
      if (unsavedChoices === 0) pendingInput.delete(waitForSaves);
      updateCount += 1;
      await refresh();
    });
  }

  /** Save a choice, and say at its field what else had to change, or why it was refused. */
  async function saveAndReport(choice, field) {
    try {
      const outcome = await saveChoice(
        { ...scope(), ...choice },
        at,
        `Change ${field.label.toLowerCase()}`,
        saveChanges,
      );
      for (const other of [puzzle, ...fields.values()]) other?.showMessage("");
      if (!choice.everywhere) field.showMessage?.(describeSideEffects(outcome, labels));
    } catch (error) {
      field.showMessage?.(error.message, true);
    }
  }

  /** Have the server read the keys, unless they are as before, and draw the form. */
  async function refresh() {
    const signature = () => JSON.stringify([scope(), updateCount]);
    const asked = signature();
    if (asked !== readingIsFor) {
      // If the server is away, the top of the page says so, and the form keeps what it shows.
      const answer = await post("api/keys/read", scope()).catch(() => null);
      if (!answer || asked !== signature()) return;
      reading = answer;
      readingIsFor = asked;
    }
    // A choice that is on its way must not be drawn over with the one before it.
    if (unsavedChoices === 0) draw();
  }

  function draw() {
    const now = scope();
    const keyFaults = faultsByKey(faults, file, at, now.keys);
    const states = new Map([...fields.keys()].map((name) => [name, stateOfKey(name, now, reading)]));
    const puzzleState = {
      typed: reading.puzzles,
      read: { items: reading.puzzles },
      overruled: reading.overruled.puzzle,
    };
    puzzle?.show(puzzleState, [], labels);
    for (const [name, field] of fields) field.show(states.get(name), keyFaults.get(name) ?? [], labels);
    layout.show({ states, faults: keyFaults, puzzleNames: reading.puzzles, kind: file.kind, role: now.role });
    const strays = [...keyFaults].filter(([name]) => !fields.has(name));
    strayKeys.show(strays, labels);
  }

  element.addEventListener("focusout", () => setTimeout(refresh, REARRANGE_AFTER_MS));
  await refresh();
  return {
    element,
    update(newFile, newFaults, newInherited) {
      file = newFile;
      faults = newFaults;
      inherited = newInherited;
      updateCount += 1;
      return refresh();
    },
    search: layout.search,
    focusLine(line) {
      const field = fields.get(keyAtLine(file, at, line));
      if (field) layout.reveal(field);
    },
  };
}
