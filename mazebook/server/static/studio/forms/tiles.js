// A grid of pictures to pick from. It is one stop for the Tab key, and arrows move within it.

import { h } from "../../serve/dom.js";
import { picture } from "./pictures.js";

export function tiles(key, onPick) {
  const element = h("div", { class: "kf-tiles", role: "group", "aria-label": `Choices for ${key.label}`, onkeydown });
  const buttons = () => [...element.querySelectorAll("button:enabled")];
  const stopAt = (stop) => buttons().forEach((button) => (button.tabIndex = button === stop ? 0 : -1));

  function onkeydown(event) {
    const all = buttons();
    const across = getComputedStyle(element).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across, Home: -all.length, End: all.length }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = all[Math.max(0, Math.min(all.length - 1, all.indexOf(event.target) + step))];
    stopAt(next);
    next.focus();
  }

  function fill(choices) {
    const tile = ({ value, label }) => h("button", { type: "button", class: "kf-tile", value, onclick: () => onPick(value, label) }, picture(key, value), h("span", {}, label));
    element.replaceChildren(...choices.map(tile));
  }

  /** `allowed` may be null, for all. */
  function mark(picked, allowed) {
    for (const button of element.children) {
      button.setAttribute("aria-pressed", picked.includes(button.value));
      button.disabled = Boolean(allowed && button.value) && !allowed.includes(button.value);
      button.title = button.disabled ? "Not for this kind of puzzle" : button.textContent;
    }
    stopAt(buttons().find((button) => button === document.activeElement) ?? buttons().find((button) => picked.includes(button.value)) ?? buttons()[0]);
  }

  return { element, fill, mark };
}
