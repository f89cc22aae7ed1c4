// Draws the small icons of buttons. Each button has a name of its own, so its icon is hidden from screen readers.

import { svg } from "../serve/dom.js";

/** Each icon is one SVG path, on a square of 20 units. */
const PATHS = {
  add: "M10 4v12M4 10h12",
  book: "M10 5C8 3.5 5 3.5 2.5 4v11.5C5 15 8 15 10 16.5c2-1.5 5-1.5 7.5-1V4C15 3.5 12 3.5 10 5v11.5",
  chapter: "M5.5 3h9v14L10 13.5 5.5 17z",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h9.5v10.5H7zM4 13V2.5h9",
  down: "M10 4v12M5 11l5 5 5-5",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  fault: "M10 3l8 14H2zM10 8.5v3.5M10 14.5v.01",
  group: "M8 3.5h8.5v13H12m-4 0H3.5v-13M8 8h4v4m-8.5 0H8V8",
  list: "M8 5h9M8 10h9M8 15h9M4 5v.01M4 10v.01M4 15v.01",
  more: "M6 8l4 4 4-4",
  page: "M5 2.5h7l3.5 3.5v11.5H5zM8 10h4.5M8 13.5h4.5",
  pass: "M4 10.5l4 4 8-9",
  picture: "M3 4h14v12H3zM3 14l4.5-4.5 4 4 2-2L17 15M13 7.5v.01",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  remove: "M3.5 6h13M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  site: "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15c-4 4-4 11 0 15 4-4 4-11 0-15M2.5 10h15",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  up: "M10 16V4M5 9l5-5 5 5",
};

export function icon(name) {
  return svg("svg", { class: "glyph", viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}
