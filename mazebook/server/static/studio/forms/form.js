// The form for the keys of a file, or of one group in it. The server says what keys there are, and what goes with what.

import { h } from "../../serve/dom.js";
import { get, post } from "../api.js";
import { beforeSaving } from "../queue.js";
import { faultsByKey, keyAtLine, strayFaults } from "./faults.js";
import { keyField, puzzleField } from "./field.js";
import { grant, scopeOf } from "./granting.js";
import { layout } from "./layout.js";

const AFTER_A_CLICK = 400; // A field that was left may have to move, but not from under the mouse.

/** `change(changes, label)` saves an edit, and calls `update`. `at` is [] for a whole file, or ["mazes", 2] for a group. */
export async function keyForm({ file, at = [], inherited = {}, change }) {
  const { forms, puzzles, own } = await get("api/keys");
  const { role } = scopeOf(file, at);
  const declared = forms[role].map((key) => withOwnChoices(key, own[key.name] ?? []));
  const labels = new Map(declared.map((key) => [key.name, key.label]));
  let faults = [];
  let reading = null;
  let readFor = "";
  let unsaved = 0;
  let news = 0; // A book's chapters may change while its own keys do not.
  let queue = Promise.resolve();

  const granted = () => queue;
  const level = () => scopeOf(file, at, inherited);
  const keys = () => level().keys;
  const question = () => JSON.stringify([level(), news]);
  const host = { wish, keys, level, path: () => file.path, refresh };
  const fields = new Map(declared.map((key) => [key.name, keyField(key, host)]));
  const puzzle = declared.some((key) => key.name === "rule") ? puzzleField(puzzles, host) : null;
  const arranged = layout(fields, puzzle, puzzles);
  const strays = strayFaults((name) => wish({ key: name, value: null }, { label: name }));
  const element = h("div", { class: "key-form" }, strays.element, arranged.element);

  /** Saves wishes in turn, each with whatever must give way to it, and says so at its field. */
  function wish(wishes, field) {
    unsaved += 1;
    beforeSaving.add(granted);
    queue = queue.then(async () => {
      try {
        const label = `Change ${field.label.toLowerCase()}`;
        const { removed, changed } = await grant({ ...level(), ...wishes }, at, label, change);
        for (const other of [puzzle, ...fields.values()]) other?.tell("");
        field.tell?.(wishes.everywhere ? "" : [sentence(removed, "Taken off"), sentence(changed, "Changed")].join(" ").trim());
      } catch (error) {
        field.tell?.(error.message, true);
      }
      unsaved -= 1;
      if (unsaved === 0) beforeSaving.delete(granted);
      news += 1;
      await refresh();
    });
    return queue;
  }

  function sentence(names, done) {
    return names.length ? `${done} to suit this: ${names.map((name) => labels.get(name).toLowerCase()).join(", ")}.` : "";
  }

  async function refresh() {
    const asked = question();
    if (asked !== readFor) {
      // If the server is away, the frame says so, and the form keeps what it shows.
      const answer = await post("api/keys/read", level()).catch(() => null);
      if (!answer || asked !== question()) return;
      [reading, readFor] = [answer, asked];
    }
    // A choice that is on its way must not be painted over with the one before it.
    if (unsaved === 0) paint();
  }

  function paint() {
    const found = faultsByKey(faults, file, at, keys());
    const stateOf = (name) => {
      const isSet = (keys()[name] ?? "") !== "";
      const isInherited = reading.inherited.includes(name);
      const typed = isSet ? keys()[name] : isInherited ? inherited[name] : undefined;
      const allowed = name === "grid" ? reading.grids : null;
      return { typed, isSet, isInherited, allowed, read: reading.values[name], usual: reading.usual[name], overruled: reading.overruled[name], idle: reading.idle[name] };
    };
    const states = new Map([...fields.keys()].map((name) => [name, stateOf(name)]));
    puzzle?.show({ typed: reading.puzzles, read: { items: reading.puzzles }, overruled: reading.overruled.puzzle }, [], labels);
    for (const [name, field] of fields) field.show(states.get(name), found.get(name) ?? [], labels);
    arranged.show(states, reading.puzzles, found, level());
    strays.show([...found].filter(([name]) => !fields.has(name)), labels);
  }

  element.addEventListener("focusout", () => setTimeout(refresh, AFTER_A_CLICK));
  await refresh();
  return {
    element,
    update(newFile, newFaults = [], newInherited = inherited) {
      [file, faults, inherited] = [newFile, newFaults ?? [], newInherited ?? {}];
      news += 1;
      return refresh();
    },
    find: arranged.find,
    focusLine(line) {
      const field = fields.get(keyAtLine(file, at, line));
      if (field) arranged.reveal(field);
      return Boolean(field);
    },
  };
}

function withOwnChoices(key, names) {
  const added = names.filter((name) => !key.choices.some(({ value }) => value === name));
  return { ...key, choices: [...key.choices, ...added.map((value) => ({ value, label: value }))] };
}
