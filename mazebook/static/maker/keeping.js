// Hands the visitor their work: on paper, as a picture, as a link, or as a Markdown file.

import { h } from "../serve/dom.js";
import { mazeInView, mazesOfPupil, printOnly, showView, turnToMaze } from "./desk.js";
import { changesMade, pagesMade, sheet } from "./editing.js";
import { label } from "./page_data.js";
import { python } from "./python.js";
import { svgAddress } from "./typesetter.js";

const PNG_WIDTH_PIXELS = 2550; // That is 300 to an inch of Letter.
const DOWNLOAD_PATIENCE_MS = 60_000;
const note = document.getElementById("kept");

/** Say something below the buttons. */
export const showNote = (...nodes) => note.replaceChildren(...nodes);

/** Print the "sheets" or the "key", once they are made. */
export async function printPages(name) {
  if (!(await pagesMade())) return;
  showView(name);
  print();
}

/** Print the sheets of the pupil who has this index in the class list. */
export async function reprint(index) {
  if (!(await pagesMade())) return;
  turnToMaze(mazesOfPupil(index)[0]);
  showView("sheets");
  printOnly(mazesOfPupil(index));
  print();
}

// A browser names a PDF after the page.
const pageTitle = document.title;
addEventListener("beforeprint", () => {
  const isKey = document.querySelector("[data-do=view][value=key]").ariaPressed === "true";
  document.title = isKey ? `${sheet.slug}-key` : (sheet.slug ?? pageTitle);
});
addEventListener("afterprint", () => (document.title = pageTitle));

function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}

async function asPng(svg) {
  const image = h("img", { src: svgAddress(svg) });
  await image.decode();
  const height = Math.round((PNG_WIDTH_PIXELS * image.naturalHeight) / image.naturalWidth);
  const canvas = h("canvas", { width: PNG_WIDTH_PIXELS, height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Download the maze in view as "svg" or "png". */
export async function downloadMaze(kind) {
  if (!(await pagesMade())) return showNote(label("not_ready"));
  const { number, code } = mazeInView();
  const svg = await python("download", number);
  const blob = kind === "png" ? await asPng(svg) : new Blob([svg], { type: "image/svg+xml" });
  return saveAs(`${sheet.slug}-${code}.${kind}`, blob);
}

export async function saveFile() {
  await changesMade();
  saveAs(`${sheet.slug}.md`, new Blob([sheet.markdown], { type: "text/markdown" }));
}

/** Return the name of the label that says what the sheet's link holds. */
function noteOnLink() {
  if (sheet.hasClassList) return "copied_without_class";
  return sheet.keys.text ? "copied_with_name" : "copied";
}

export async function copyLink() {
  await changesMade();
  const link = new URL(`#${sheet.fragment}`, location).href;
  try {
    await navigator.clipboard.writeText(link);
    showNote(label(noteOnLink()));
  } catch {
    // A site without HTTPS has no clipboard.
    const box = h("input", { type: "text", readonly: true, value: link });
    showNote(h("label", {}, label("copy_by_hand"), box));
    box.select();
  }
}
