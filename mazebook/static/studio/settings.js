// Makes the editor's Settings tab, which joins the form of an item's keys to the queue of edits and to the faults.

import { keyForm } from "../forms/form.js";
import { isTextBox } from "../forms/typing.js";
import { h } from "../serve/dom.js";
import { scopeOf } from "./choosing.js";
import { outsideChangesSeen } from "./edits.js";
import { formHost } from "./form_host.js";
import { faultsByKey } from "./mending.js";
import { announceModelChange, model } from "./model.js";
import { retryWhileOffline } from "./queue.js";
import { showFaultToast } from "./toast.js";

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

  function editOptions() {
    const seen = seenWhenTypingBegan ?? outsideChangesSeen();
    seenWhenTypingBegan = isTextBox(document.activeElement) ? outsideChangesSeen() : null;
    hasUnsavedInput = false;
    return { seen };
  }

  async function addForm() {
    const host = await retryWhileOffline(() => formHost(item, editOptions));
    form = await keyForm({ host, scope: scopeOf(item), kind: model.files.get(item.path).kind });
    element.append(form.element);
    announceModelChange();
  }
  const ready = addForm().catch((error) => showFaultToast(error.message));

  return {
    element,
    update() {
      // Each build may follow a change to a book's chapters, or to a list in a file, which the scope does not show.
      const signature = JSON.stringify([scopeOf(item), model.state.faults, model.state.build]);
      if (!form || signature === drawnFor) return;
      drawnFor = signature;
      form.update(scopeOf(item), faultsByKey(item));
    },
    focusKey: (name) => ready.then(() => form?.focusKey(name)),
  };
}
