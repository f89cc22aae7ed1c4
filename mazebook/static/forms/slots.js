// Draws what has been picked in a gallery above its tiles: the items of a list, the ends of a ramp, or some pairs.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";

const endNames = (mode) => (mode === "ramp" ? [say("First maze"), say("Last maze")] : [say("Start"), say("Finish")]);

/** Return a button that shows one item of a list, and removes it. */
function listItemButton(selection, item, index, { labelOf, pictureOf, changeSelection }) {
  const attributes = {
    type: "button",
    class: "kf-slot",
    "aria-label": say("Remove {name}", { name: labelOf(item) }),
    onclick: () => changeSelection(() => selection.remove(index)),
  };
  return h("button", attributes, pictureOf(item), labelOf(item), " ×");
}

/** Return a button that shows one end of a ramp or of a pair, and makes the next pick fill that end. */
function endButton(selection, item, index, { labelOf, pictureOf, changeSelection }) {
  const attributes = {
    type: "button",
    class: "kf-slot kf-end",
    "aria-pressed": index === selection.slot,
    onclick: () => changeSelection(() => (selection.slot = index)),
  };
  const endName = h("small", {}, endNames(selection.mode)[index % 2]);
  return h("button", attributes, pictureOf(item), h("span", {}, endName, item ? labelOf(item) : say("Pick below")));
}

/** Return the buttons for a `GallerySelection`. `gallery` has `labelOf`, `pictureOf` and `changeSelection`. */
export function slotButtons(selection, gallery) {
  const { items, mode } = selection;
  if (mode === "one") return [];
  if (mode === "list") return items.map((item, index) => listItemButton(selection, item, index, gallery));

  const buttons = [];
  const ends = items.length < 2 ? ["", ""] : items;
  for (const [index, item] of ends.entries()) {
    buttons.push(endButton(selection, item, index, gallery));
    if (index % 2 === 1 && items.length > 2) {
      const onclick = () => gallery.changeSelection(() => selection.remove(index));
      buttons.push(
        h("button", { type: "button", class: "quiet", "aria-label": say("Remove this pair"), onclick }, "×"),
      );
    }
  }
  if (mode === "pairs" && items.length > 1) {
    const onclick = () => gallery.changeSelection(() => selection.addPair());
    buttons.push(h("button", { type: "button", class: "kf-link", onclick }, say("Add a pair")));
  }
  return buttons;
}
