// The controls above the pages: parts, turning, the page's number and zoom.
import { h, svg } from "./dom.js";

export const ZOOMS = [1, 1.5, 2, 3, 4];

const ICONS = {
  previous: "M12 4l-6 6 6 6",
  next: "M8 4l6 6-6 6",
  smaller: "M5 10h10",
  larger: "M5 10h10M10 5v10",
  facing: "M10 5.5C8 4 5 4 2.5 4.5v11C5 15 8 15 10 16.5c2-1.5 5-1.5 7.5-1v-11C15 4 12 4 10 5.5v11",
};

const icon = (name) => svg("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
const iconButton = (name, label, onclick) =>
  h("button", { type: "button", class: "quiet", "aria-label": label, title: label, onclick }, icon(name));

/** Returns the toolbar, as `{element, show}`. Its buttons call these functions of the viewer. */
export function pageToolbar({ turn, goTo, zoomBy, toggleFacing }) {
  const parts = h("div", { class: "page-parts" });
  const previous = iconButton("previous", "Previous page", () => turn(-1));
  const next = iconButton("next", "Next page", () => turn(1));
  const field = h("input", { inputmode: "numeric", autocomplete: "off", "aria-label": "Page number" });
  const total = h("span");
  const facing = iconButton("facing", "Facing pages", toggleFacing);
  const smaller = iconButton("smaller", "Zoom out", () => zoomBy(-1));
  const larger = iconButton("larger", "Zoom in", () => zoomBy(1));
  const fit = h("button", { type: "button", class: "quiet", onclick: () => zoomBy(-Infinity) }, "Fit");
  const element = h(
    "div",
    { class: "page-toolbar" },
    parts,
    h("div", { class: "page-turner" }, previous, h("label", {}, "Page", field, total), next),
    h("div", { class: "page-zoom" }, facing, smaller, fit, larger),
  );
  let numberedPart = null; // The part whose pages the field counts.
  let shownNumber = ""; // What the toolbar last wrote in the field.

  field.addEventListener("focus", () => field.select());
  field.addEventListener("change", () => {
    const typed = parseInt(field.value, 10);
    if (!Number.isNaN(typed)) goTo(numberedPart.name, Math.max(1, typed));
    field.value = shownNumber;
    if (document.activeElement === field) field.select();
  });

  function showParts(all, open) {
    const names = all.map((part) => part.name + part.title).join();
    if (parts.dataset.names !== names) {
      const button = ({ name, title }) =>
        h("button", { type: "button", class: "quiet", onclick: () => goTo(name) }, title);
      parts.dataset.names = names;
      parts.replaceChildren(...(all.length > 1 ? all.map(button) : []));
    }
    [...parts.children].forEach((button, index) => button.setAttribute("aria-pressed", all[index] === open));
  }

  function show({ spreads, index, place, zoom, areFacing }) {
    const all = [...new Set(spreads.map((spread) => spread.part))];
    const { part } = spreads[index];
    showParts(all, part);
    numberedPart = part.name === "cover" ? (all[1] ?? part) : part;
    const number = numberedPart === part ? String(place.number) : "";
    if (number !== shownNumber) field.value = number; // Otherwise the user may be typing in it.
    shownNumber = number;
    total.textContent = `of ${numberedPart.pages.length.toLocaleString("en")}`;
    facing.hidden = !all.some((each) => each.spreads);
    facing.setAttribute("aria-pressed", areFacing);
    // These do not use `disabled`, which would drop the keyboard's focus.
    previous.setAttribute("aria-disabled", index === 0);
    next.setAttribute("aria-disabled", index === spreads.length - 1);
    smaller.setAttribute("aria-disabled", zoom === 0);
    larger.setAttribute("aria-disabled", zoom === ZOOMS.length - 1);
  }

  return { element, show };
}
