// Makes the row of one group of pupils, which says what the group gets, and opens the same fields as the whole sheet
// has. A group follows the sheet in whatever is not set there.

import { h } from "../serve/dom.js";
import { choiceLabel } from "./choices.js";
import { translateKey } from "./finished_text.js";
import { listWords } from "./list_kinds.js";
import { labelInSentence, say } from "./phrases.js";
import { stateOfKey } from "./states.js";
import { pendingInput } from "./typing.js";
import { valueAsText } from "./values.js";

const LEVEL_KEYS = ["age", "difficulty"];

/** Return a key's value in a few words, such as "Times tables: 2, 5". */
function describeValue(key, { typed, read, choiceLabels, table }) {
  if (table) return listWords(key.name).count(table.rows.length);
  if (typed === "none") return say("{label} automatic", { label: key.label });
  const labels = read?.items.map((item) => choiceLabels[item] ?? choiceLabel(key, item) ?? item) ?? [];
  const listed = read?.isRamp ? say("{first} to {last}", { first: labels[0], last: labels[1] }) : labels.join(", ");
  return say("{label}: {value}", { label: key.label, value: listed || valueAsText(typed) });
}

/** Return a group's row. `onOpen(row)` is called when it is pressed, and `isNameTaken(name)` knows the other groups. */
export function groupRow(context, id, onOpen, isNameTaken) {
  const { host } = context.form;
  // As on the whole sheet, the level comes after the keys of the puzzle.
  const isLevel = (key) => LEVEL_KEYS.includes(key.name);
  const keys = host.declarations.forms["class-group"].map(translateKey).toSorted((a, b) => isLevel(a) - isLevel(b));
  let group = null;
  let name = ""; // This takes a new name at once, so that the next choice is for the renamed group.
  let shownLevelKey = null;

  const form = {
    ...context.form,
    scope: () => ({ role: "class-group", keys: group.keys, inherited: group.inherited }),
    choose: (choice, field, label = `Change ${field.label.toLowerCase()}`) =>
      context.form.choose({ ...choice, class_group: name }, field, `${label} for ${name}`),
    inheritedMark: say("as the sheet"),
    resetLabel: say("As the sheet"),
  };
  const fields = new Map(keys.map((key) => [key.name, context.createField(key, form)]));
  for (const [own, other] of [LEVEL_KEYS, LEVEL_KEYS.toReversed()]) {
    fields.get(own).addAction(say("By {label}", { label: labelInSentence(fields.get(other).label) }), () => {
      shownLevelKey = other;
      show(group);
      fields.get(other).open();
    });
  }

  const nameBox = h("input", {
    type: "text",
    autocomplete: "off",
    onchange: rename,
    oninput: () => pendingInput.add(rename),
  });
  const size = h("span", { class: "hint" });
  const removeButton = h("button", { type: "button", class: "quiet kf-remove", onclick: remove }, "×");
  const summary = h("span", { class: "kf-now" });
  const opener = h(
    "button",
    { type: "button", class: "kf-row", "aria-controls": id, onclick: () => onOpen(row) },
    summary,
  );
  const panel = h(
    "div",
    { id, class: "kf-first kf-group-fields", role: "group" },
    [...fields.values()].map((field) => field.element),
  );
  const row = {
    element: h(
      "div",
      { class: "kf-class-group" },
      h("div", { class: "kf-group-name" }, nameBox, size),
      opener,
      removeButton,
      panel,
    ),
  };
  nameBox.addEventListener("blur", rename);

  async function rename() {
    if (!pendingInput.delete(rename)) return;
    const [oldName, newName] = [name, nameBox.value.trim().replaceAll(/\s+/g, " ")];
    if (!newName) nameBox.value = oldName;
    if (!newName || newName === oldName) return;
    if (!isNameTaken(newName)) name = newName;
    if (await context.choose({ class_group: oldName, new_name: newName }, `Rename ${oldName}`)) return;
    name = oldName;
    nameBox.value = newName; // It stays to be corrected, beside the reason.
    nameBox.focus();
  }

  function remove() {
    context.choose({ class_group: name, new_name: "" }, `Remove the group ${name}`);
  }

  /** Return the names of the keys that a group's fields are shown for. */
  function keysToShow(states) {
    const puzzles = host.declarations.puzzles.filter(({ value }) => group.reading.puzzles.includes(value));
    const level = shownLevelKey ?? LEVEL_KEYS.find((key) => states.get(key).typed) ?? "difficulty";
    const isShown = (key) =>
      states.get(key).isSet || key === group.problem?.key || puzzles.some((puzzle) => puzzle.keys.includes(key));
    return [...[...fields.keys()].filter((key) => !LEVEL_KEYS.includes(key) && isShown(key)), level];
  }

  function show(newGroup) {
    if (JSON.stringify(newGroup.keys) !== JSON.stringify(group?.keys)) shownLevelKey = null;
    group = newGroup;
    if (name !== group.name || document.activeElement !== nameBox) {
      if (!pendingInput.has(rename)) nameBox.value = group.name;
    }
    name = group.name;
    nameBox.ariaLabel = say("Name of the group {name}", { name });
    removeButton.ariaLabel = say("Remove the group {name}", { name });
    panel.ariaLabel = say("What {name} gets", { name });
    size.textContent = listWords("pupils").count(group.pupils.length);

    const states = new Map(keys.map((key) => [key.name, stateOfKey(key.name, group, group.reading)]));
    const shown = keysToShow(states);
    for (const [key, field] of fields) {
      field.element.hidden = !shown.includes(key);
      field.show(states.get(key), group.problem?.key === key ? [group.problem] : []);
    }
    row.element.classList.toggle("kf-faulty", Boolean(group.problem));
    const own = keys.filter((key) => states.get(key.name).isSet).map((key) => describeValue(key, states.get(key.name)));
    summary.textContent = own.join(" · ") || say("The same as the whole sheet");
    opener.ariaLabel = say("{name} gets: {work}", { name, work: summary.textContent });
    opener.classList.toggle("kf-follows", own.length === 0);
  }

  function setOpen(isOpen) {
    panel.hidden = !isOpen;
    opener.setAttribute("aria-expanded", isOpen);
    if (!isOpen) return;
    row.element.scrollIntoView({ block: "nearest" });
    if (group.pupils.length > 0) host.showPupil?.(group.pupils[0]);
  }
  setOpen(false);
  return Object.assign(row, {
    show,
    setOpen,
    name: () => name,
    isOpen: () => !panel.hidden,
    selectName: () => nameBox.select(),
  });
}
