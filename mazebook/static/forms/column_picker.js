// Lets the user say what each column of an imported list holds, and at which row the list begins.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";

const MAX_ROW_CHARACTERS = 40;

const option = (value, text, selectedValue) => h("option", { value, selected: value === selectedValue }, text);

function firstLineMenu({ starts, firstLine }) {
  const options = starts.map(({ line, text }) =>
    option(line, say("Row {line}: {text}", { line, text: text.slice(0, MAX_ROW_CHARACTERS) }), firstLine),
  );
  return h("label", {}, h("span", {}, say("The list begins at")), h("select", {}, options));
}

function columnMenu({ letter, sample, heading }, headings) {
  const options = ["", ...headings].map((name) => option(name, name ? say(name) : say("Leave out"), heading));
  return h(
    "div",
    { hidden: sample.length === 0 },
    h("span", {}, h("b", {}, letter), sample.join(" · ")),
    h("select", { "aria-label": say("Column {letter}", { letter }) }, options),
  );
}

/** Return {element, show}. `onPick` is called with {first_line, headings} whenever the user changes a menu. */
export function columnPicker(onPick) {
  const body = h("div", { class: "kf-columns", onchange });
  const element = h(
    "details",
    { class: "kf-picker", hidden: true },
    h("summary", {}, say("Say what each column holds")),
    body,
  );

  function onchange() {
    const [firstLine, ...headings] = [...body.querySelectorAll("select")].map((select) => select.value);
    onPick({ first_line: Number(firstLine), headings });
  }

  /** Show how a list was read. The picker unfolds by itself if the reader was unsure. */
  function show(reading, isUnsure) {
    element.hidden = reading.columns.length === 0;
    if (element.hidden) return;
    if (isUnsure) element.open = true;
    body.replaceChildren(
      firstLineMenu(reading),
      ...reading.columns.map((column) => columnMenu(column, reading.headings)),
    );
  }

  return { element, show };
}
