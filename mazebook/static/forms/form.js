// Makes the form for the keys of a file, or of one section in it.
//
// Nothing in this folder talks to a server. A form asks its `host`, which calls the Python package `mazebook.forms`
// wherever that runs. A scope and a choice have the form of its classes `FormScope` and `FormChoice`. A host has:
//
//   declarations                  What `describe_keys` gave.
//   read(scope)                   Promises what `field_values` gives.
//   choose(choice, label)         Carries out a choice, after all earlier ones, and sees that the form's `update` is
//                                 called. It promises the `Resolution`, or nothing if the choice was taken back.
//   readList(request)             Promises what `read_list` gives.
//   pictureUrl(keyName, value)    Gives or promises the address of a choice's picture.
//   searchPictures(words, sort)   Promises what `search_pictures` gives.
//
// It may have these too, and a form leaves out the buttons for any that it lacks:
//
//   upload(file)                  Promises the name under which a picture or a font has been kept.
//   reprint(index, name)          Promises that one pupil's sheets have been handed over.
//   showPupil(index)              Turns the pages to a pupil's sheet.
//   otherClasses()                Gives a list of {title, rows()}, where `rows` promises that sheet's pupils.
//
// A form is in English, unless its host has called `usePhrases` of `phrases.js`.

import { h } from "../serve/dom.js";
import { strayKeyList } from "./fault_words.js";
import { keyField, puzzleField } from "./field.js";
import { translateKey } from "./finished_text.js";
import { fieldLayout } from "./layout.js";
import { labelInSentence, say } from "./phrases.js";
import { stateOfKey } from "./states.js";

const REARRANGE_AFTER_MS = 400; // A field that was left may have to move, but not from under the mouse.

/** Return a key with the names of the project's own themes or scenes added to its choices. */
function withOwnChoices(key, names = []) {
  const added = names.filter((name) => !key.choices.some(({ value }) => value === name));
  return { ...key, choices: [...key.choices, ...added.map((value) => ({ value, label: value }))] };
}

/** Return the sentences that tell which other keys a choice has removed, changed or brought back. */
function describeSideEffects({ removed, changed, restored }, keys) {
  const list = (names) => names.map((name) => labelInSentence(keys.get(name)?.label ?? name)).join(", ");
  const sentences = [
    removed.length > 0 && say("Set aside to suit this: {labels}.", { labels: list(removed) }),
    changed.length > 0 && say("Changed to suit this: {labels}.", { labels: list(changed) }),
    restored.length > 0 && say("Back as you had it: {labels}.", { labels: list(restored) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Return a form as {element, update, focusKey}. `kind` is the kind of the scope's document, and has the fields
 * of the Python class `DocumentKind`.
 */
export async function keyForm({ host, scope, kind }) {
  const { forms, puzzles, own } = host.declarations;
  const keys = new Map(forms[scope.role].map((key) => [key.name, withOwnChoices(translateKey(key), own[key.name])]));
  let faults = new Map();
  let known = null; // This is the latest reading, with the scope that it is of.
  let lastReading = Promise.resolve();

  // This much of the form is open to its fields and their controls.
  const form = { host, keys, choose, scope: () => scope, inheritedMark: say("inherited"), resetLabel: say("Reset") };
  const fields = new Map([...keys].map(([name, key]) => [name, keyField(key, form)]));
  const puzzle = fields.has("rule") ? puzzleField(puzzles, form) : null;
  const layout = fieldLayout(fields, puzzle, puzzles);
  const strayKeys = strayKeyList((name) => host.choose({ key: name, value: null }, `Remove ${name}`));
  const element = h("div", { class: "key-form" }, strayKeys.element, layout.element);

  /** Carry out a choice, and say at its field what else had to change, or why it was refused. */
  async function choose(choice, field, label = `Change ${field.label.toLowerCase()}`) {
    field.unsavedChoices += 1;
    try {
      const resolution = await host.choose(choice, label);
      for (const other of [puzzle, ...fields.values()]) other?.showMessage("");
      field.showMessage(resolution && !choice.everywhere ? describeSideEffects(resolution, keys) : "");
      return true;
    } catch (error) {
      field.showMessage(error.message, true);
      return false;
    } finally {
      await lastReading;
      field.unsavedChoices -= 1;
      draw();
    }
  }

  async function readAndDraw() {
    const asked = scope;
    // If the host is away, its page says so, and the form keeps what it shows.
    const reading = await host.read(asked).catch(() => null);
    if (asked !== scope) return lastReading;
    if (reading) known = { scope, reading };
    return draw();
  }

  function draw() {
    if (!known) return;
    const { reading } = known;
    const states = new Map([...fields.keys()].map((name) => [name, stateOfKey(name, known.scope, reading)]));
    puzzle?.show({ typed: reading.puzzles, read: { items: reading.puzzles }, overruled: reading.overruled.puzzle }, []);
    for (const [name, field] of fields) field.show(states.get(name), faults.get(name) ?? []);
    layout.show({ states, faults, puzzleNames: reading.puzzles, kind, role: scope.role });
    strayKeys.show(
      [...faults].filter(([name]) => !fields.has(name)),
      keys,
    );
  }

  element.addEventListener("focusout", () => setTimeout(draw, REARRANGE_AFTER_MS));
  await readAndDraw();
  return {
    element,
    /** Show a scope afresh, with a map of its faults by the names of their keys. */
    update(newScope, newFaults = new Map()) {
      scope = { ...newScope };
      faults = newFaults;
      lastReading = readAndDraw();
      return lastReading;
    },
    focusKey(name) {
      if (fields.has(name)) layout.reveal(fields.get(name));
    },
  };
}
