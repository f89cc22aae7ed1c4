// The few options of an export, folded away under its button.

import { h } from "../serve/dom.js";

const FORMATS = { png: "PNG pictures", svg: "SVG pictures", pdf: "PDFs" };
const PAPERS = { "": "As the document", "letter,a4": "Letter and A4", letter: "Letter", a4: "A4" };
const SHARPNESS = { 150: "150 dpi, for screens", 300: "300 dpi, for print", 600: "600 dpi, to enlarge" };

function menu(choices, usual) {
  return h("select", {}, Object.entries(choices).map(([value, words]) => h("option", { value, selected: value === usual }, words)));
}

export function exportOptions() {
  const formats = Object.keys(FORMATS).map((value) => h("input", { type: "checkbox", value, checked: true }));
  const [paper, dpi, transparent] = [menu(PAPERS, ""), menu(SHARPNESS, "300"), h("input", { type: "checkbox" })];
  const ticked = () => formats.filter((box) => box.checked).map((box) => box.value);

  /** What would have no effect cannot be chosen, and nor can nothing at all. */
  function settle() {
    for (const box of formats) box.disabled = box.checked && ticked().length === 1;
    dpi.disabled = !ticked().includes("png");
    transparent.disabled = ticked().join() === "pdf";
  }

  const element = h(
    "details",
    { class: "download-options", onchange: settle },
    h("summary", {}, "Choose what goes in"),
    h("div", { class: "download-formats" }, formats.map((box) => h("label", {}, box, FORMATS[box.value]))),
    h("label", {}, transparent, "No white behind the mazes"),
    h("label", {}, h("span", {}, "Paper"), paper),
    h("label", {}, h("span", {}, "Sharpness"), dpi),
  );
  const chosen = () => ({
    formats: ticked(),
    papers: paper.value.split(",").filter(Boolean),
    dpi: Number(dpi.value),
    transparent: transparent.checked && !transparent.disabled,
  });
  return { element, chosen };
}
