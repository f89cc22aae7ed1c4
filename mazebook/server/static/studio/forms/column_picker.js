// Lets the user say what each column of a list holds, and where the list begins.

import { h } from "../../serve/dom.js";

export function columnPicker(onPick) {
  const body = h("div", { class: "kf-columns", onchange });
  const element = h("details", { class: "kf-picker", hidden: true }, h("summary", {}, "Say what each column holds"), body);

  function onchange() {
    const [start, ...headings] = [...body.querySelectorAll("select")].map((select) => select.value);
    onPick({ first_line: Number(start), headings });
  }

  function show({ columns, headings, starts, firstLine }, isUnsure) {
    element.hidden = columns.length === 0;
    if (element.hidden) return;
    element.open ||= isUnsure;
    const option = (value, text, chosen) => h("option", { value, selected: value === chosen }, text);
    const start = h("select", {}, starts.map(({ line, text }) => option(line, `Row ${line}: ${text.slice(0, 40)}`, firstLine)));
    const column = ({ letter, sample, heading }) => {
      const select = h("select", { "aria-label": `Column ${letter}` }, ["", ...headings].map((name) => option(name, name || "Leave out", heading)));
      return h("div", { hidden: sample.length === 0 }, h("span", {}, h("b", {}, letter), sample.join(" · ")), select);
    };
    body.replaceChildren(h("label", {}, h("span", {}, "The list begins at"), start), ...columns.map(column));
  }

  return { element, show };
}
