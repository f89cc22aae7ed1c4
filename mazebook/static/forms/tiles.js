// Makes a gallery's grid of pictures to pick from. The grid is one stop for the Tab key, and arrows move within it.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";
import { choicePicture } from "./pictures.js";

/** Return {element, fill, mark}. `onPick` is called with the value and the label of a tile that is pressed. */
export function tileGrid(key, host, onPick) {
  const element = h("div", {
    class: "kf-tiles",
    role: "group",
    "aria-label": say("Choices for {label}", { label: key.label }),
    onkeydown,
  });
  const enabledTiles = () => [...element.querySelectorAll("button:enabled")];

  function makeTabStop(stop) {
    for (const tile of enabledTiles()) tile.tabIndex = tile === stop ? 0 : -1;
  }

  function onkeydown(event) {
    const tiles = enabledTiles();
    const perRow = getComputedStyle(element).gridTemplateColumns.split(" ").length;
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -perRow,
      ArrowDown: perRow,
      Home: -tiles.length,
      End: tiles.length,
    };
    if (!steps[event.key]) return;
    event.preventDefault();
    const index = tiles.indexOf(event.target) + steps[event.key];
    const next = tiles[Math.max(0, Math.min(tiles.length - 1, index))];
    makeTabStop(next);
    next.focus();
  }

  function createTile({ value, label }) {
    const attributes = { type: "button", class: "kf-tile", value, onclick: () => onPick(value, label) };
    return h("button", attributes, choicePicture(key, value, host), h("span", {}, label));
  }

  /** Show the picked values as pressed, and disable the values that are not `allowed`, unless that is null. */
  function mark(picked, allowed) {
    for (const tile of element.children) {
      tile.setAttribute("aria-pressed", picked.includes(tile.value));
      tile.disabled = Boolean(allowed && tile.value) && !allowed.includes(tile.value);
      tile.title = tile.disabled ? say("Not for this kind of puzzle") : tile.textContent;
    }
    const tiles = enabledTiles();
    const focused = tiles.find((tile) => tile === document.activeElement);
    makeTabStop(focused ?? tiles.find((tile) => picked.includes(tile.value)) ?? tiles[0]);
  }

  return { element, fill: (choices) => element.replaceChildren(...choices.map(createTile)), mark };
}
