// Makes the few options of an export, which are folded away under its button.

import { h } from "../../serve/dom.js";

const FORMATS = { png: "PNG pictures", svg: "SVG pictures", pdf: "PDFs" };
const PAPERS = { "": "As the document", "letter,a4": "Letter and A4", letter: "Letter", a4: "A4" };
const INKS = { "": "As the document", "colour,black": "Colour and black", colour: "Colour", black: "Black" };
const RESOLUTIONS = { 150: "150 dpi, for screens", 300: "300 dpi, for print", 600: "600 dpi, to enlarge" };

function menu(labels, usualValue) {
  const options = Object.entries(labels).map(([value, label]) =>
    h("option", { value, selected: value === usualValue }, label),
  );
  return h("select", {}, options);
}

/** Return {element, chosen}, where `chosen()` gives the options as the server's `DownloadRequest` takes them. */
export function exportOptions() {
  const formatBoxes = Object.keys(FORMATS).map((value) => h("input", { type: "checkbox", value, checked: true }));
  const transparent = h("input", { type: "checkbox" });
  const paper = menu(PAPERS, "");
  const ink = menu(INKS, "");
  const dpi = menu(RESOLUTIONS, "300");
  const tickedFormats = () => formatBoxes.filter((box) => box.checked).map((box) => box.value);

  /** Disable the options that would have no effect, and the last ticked format, so that one always stays. */
  function disableUseless() {
    const formats = tickedFormats();
    for (const box of formatBoxes) box.disabled = box.checked && formats.length === 1;
    dpi.disabled = !formats.includes("png");
    transparent.disabled = formats.join() === "pdf";
  }

  const formatLabels = formatBoxes.map((box) => h("label", {}, box, FORMATS[box.value]));
  const element = h(
    "details",
    { class: "download-options", onchange: disableUseless },
    h("summary", {}, "Choose what goes in"),
    h("div", { class: "download-formats" }, formatLabels),
    h("label", {}, transparent, "No white behind the mazes"),
    h("label", {}, h("span", {}, "Paper"), paper),
    h("label", {}, h("span", {}, "Ink"), ink),
    h("label", {}, h("span", {}, "Sharpness"), dpi),
  );
  const chosen = () => ({
    formats: tickedFormats(),
    papers: paper.value.split(",").filter(Boolean),
    inks: ink.value.split(",").filter(Boolean),
    dpi: Number(dpi.value),
    transparent: transparent.checked && !transparent.disabled,
  });
  return { element, chosen };
}
