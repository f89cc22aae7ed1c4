// Makes the editor's Settings tab, which joins the form of an item's keys to the queue of edits and to the faults.

import { h } from "../serve/dom.js";
import { editFile, outsideChangesSeen } from "./edits.js";
import { keyForm } from "./forms/form.js";
import { isTextBox } from "./forms/typing.js";
import { inheritedKeys, itemsOverruling } from "./inheritance.js";
import { asksForMazes } from "./items.js";
import { announceModelChange, documentAt, model } from "./model.js";
import { showFaultToast, showToast } from "./toast.js";
import { valueAt } from "./values.js";

const MAX_ITEMS_NAMED = 3;

/** Return the changes that remove the keys by which a chapter or a group overrules what is above it. */
function changesToStopOverruling(file, { at, overrulingKeys }) {
  const removals = overrulingKeys.map((key) => ({ op: "remove", at: [...at, key] }));
  const remaining = Object.entries(valueAt(file.keys, at)).filter(([key]) => !overrulingKeys.includes(key));
  if (asksForMazes(Object.fromEntries(remaining))) return removals;
  // A chapter that says nothing of mazes has none, so it is given a count.
  return [{ op: "set", at: [...at, "count"], value: "1" }, ...removals];
}

/** Offer to carry a change down to the items that overrule it, as it would otherwise seem to do nothing there. */
function offerToChangeBelow(item, changes, label) {
  const keys = changes.filter(({ op }) => op === "set").map(({ at }) => at[item.at.length]);
  const overruling = itemsOverruling(item, keys);
  if (!overruling.length) return;

  function run() {
    for (const [path, items] of Map.groupBy(overruling, (other) => other.path)) {
      const changesFor = (file) => items.flatMap((other) => changesToStopOverruling(file, other));
      editFile(path, changesFor, `${label} in ${items[0].label}`);
    }
  }
  const isStillTrue = () =>
    documentAt(item.place) && JSON.stringify(itemsOverruling(item, keys)) === JSON.stringify(overruling);
  const labels = overruling.map((other) => `“${other.label}”`);
  const subject =
    labels.length > MAX_ITEMS_NAMED ? `${labels.length} parts` : new Intl.ListFormat("en-GB").format(labels);
  const verb = labels.length > 1 ? "keep settings of their own" : "keeps a setting of its own";
  showToast(`${subject} ${verb} for this.`, { action: { label: "Change there too", run }, isStillTrue });
}

/** Return the editor's panel for an item's settings. Its form arrives a moment later. */
export function settingsPanel(item) {
  const element = h("div", { class: "settings" });
  let form;
  let drawnFor;

  // A field shows no outside change from its first keystroke until it is left. So an edit must count as seen only the
  // outside changes from before that keystroke.
  let seenWhenTypingBegan = null;
  let hasUnsavedInput = false;
  function onInput() {
    seenWhenTypingBegan ??= outsideChangesSeen();
    hasUnsavedInput = true;
  }
  element.addEventListener("input", onInput, { capture: true });
  element.addEventListener("focusout", () => {
    if (!hasUnsavedInput) seenWhenTypingBegan = null;
  });

  async function saveChanges(changes, label) {
    const seen = seenWhenTypingBegan ?? outsideChangesSeen();
    seenWhenTypingBegan = isTextBox(document.activeElement) ? outsideChangesSeen() : null;
    hasUnsavedInput = false;
    const isSaved = await editFile(item.path, changes, label, { seen });
    if (isSaved) offerToChangeBelow(item, changes, label);
    return isSaved;
  }

  async function addForm() {
    form = await keyForm({
      file: model.files.get(item.path),
      at: item.at,
      inherited: inheritedKeys(item),
      saveChanges,
    });
    element.append(form.element);
    announceModelChange();
  }
  const ready = addForm().catch((error) => showFaultToast(error.message));

  return {
    element,
    update(file) {
      const inherited = inheritedKeys(item);
      const signature = JSON.stringify([file.version, model.state.faults, inherited]);
      if (!form || signature === drawnFor) return;
      drawnFor = signature;
      form.update(file, model.state.faults, inherited);
    },
    search: (words) => ready.then(() => form?.search(words)),
    focusLine: (line) => ready.then(() => form?.focusLine(line)),
  };
}
