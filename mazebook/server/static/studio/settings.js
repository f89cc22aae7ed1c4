// Joins the form of an item's keys to the queue of edits and to the faults.

import { h } from "../serve/dom.js";
import { edit, seenSoFar } from "./edits.js";
import { keyForm } from "./forms/form.js";
import { asksForMazes, inheritedBy, overriding } from "./items.js";
import { announce, model, openDocument, valueAt } from "./model.js";
import { tell } from "./toast.js";
import { isTyping } from "./top_bar.js";

function withoutOwn(file, { at, own }) {
  const rest = Object.entries(valueAt(file.keys, at)).filter(([key]) => !own.includes(key));
  // A chapter that says nothing of mazes has none.
  const kept = asksForMazes(Object.fromEntries(rest)) ? [] : [{ op: "set", at: [...at, "count"], value: "1" }];
  return [...kept, ...own.map((key) => ({ op: "remove", at: [...at, key] }))];
}

/** A change to a whole book would seem to do nothing where its chapters have settings of their own. */
function offerToAll(item, changes, label) {
  const keys = changes.filter(({ op }) => op === "set").map(({ at }) => at[item.at.length]);
  const others = overriding(item, keys);
  if (!others.length) return;
  const names =
    others.length > 3
      ? `${others.length} parts`
      : new Intl.ListFormat("en-GB").format(others.map((other) => `“${other.label}”`));
  function run() {
    for (const [path, items] of Map.groupBy(others, (other) => other.path)) {
      edit(path, (file) => items.flatMap((other) => withoutOwn(file, other)), `${label} in ${items[0].label}`);
    }
  }
  const holds = () => openDocument(item.place) && JSON.stringify(overriding(item, keys)) === JSON.stringify(others);
  const words = others.length > 1 ? "keep settings of their own" : "keeps a setting of its own";
  tell(`${names} ${words} for this.`, { action: { label: "Change there too", run }, holds });
}

export function settingsFor(item) {
  const element = h("div", { class: "settings" });
  let form, drawn;
  // A field shows no outside change from its first keystroke until it is left.
  let seen = null;
  let isWaiting = false;
  element.addEventListener("input", () => ([seen, isWaiting] = [seen ?? seenSoFar(), true]), { capture: true });
  element.addEventListener("focusout", () => isWaiting || (seen = null));

  async function change(changes, label) {
    const options = { seen: seen ?? seenSoFar() };
    [seen, isWaiting] = [isTyping(document.activeElement) ? seenSoFar() : null, false];
    if (await edit(item.path, changes, label, options)) offerToAll(item, changes, label);
    return model.files.get(item.path);
  }

  const ready = keyForm({ file: model.files.get(item.path), at: item.at, inherited: inheritedBy(item), change }).then(
    (made) => {
      form = made;
      element.append(form.element);
      announce();
    },
    (error) => tell(error.message, { isFault: true }),
  );

  return {
    element,
    update(file) {
      const news = [model.state.faults, inheritedBy(item)];
      const now = JSON.stringify([file.version, news]);
      if (!form || now === drawn) return;
      drawn = now;
      form.update(file, ...news);
    },
    find: (words) => ready.then(() => form?.find(words)),
    async focusLine(line) {
      await ready;
      return form?.focusLine(line);
    },
  };
}
