// Starts the maker, and joins the page's buttons to what they do.

import { plainSentence } from "../forms/fault_words.js";
import { readAsBase64 } from "../forms/files.js";
import { showView, turnBy } from "./desk.js";
import { change, choose, sheet, showFault, startEditing, undo } from "./editing.js";
import { copyLink, downloadMaze, printPages, reprint, saveFile, showNote } from "./keeping.js";
import { linkedKeys, recalled } from "./memory.js";
import { play, stopPlaying } from "./playing.js";
import { python, startPython } from "./python.js";
import { showFailure, showLoading } from "./standing.js";

const SEEDS = 1_000_000;
const preview = document.getElementById("preview");
const fileChooser = document.getElementById("file_chooser");
const leftSheets = new Map(); // The sheet that the visitor last had of each starter, by its name.
const newSeed = () => String(1 + Math.floor(Math.random() * SEEDS));

function enlarge(isLarge = !preview.classList.contains("enlarged")) {
  preview.classList.toggle("enlarged", isLarge);
  document.querySelector("[data-do=enlarge]").setAttribute("aria-pressed", isLarge);
}

/** Return a starter as the visitor left it. To press the present one again is to begin it afresh. */
function starterSheet(starter) {
  leftSheets.set(sheet.starter, sheet);
  return python("start_from", sheet, starter, starter === sheet.starter ? null : leftSheets.get(starter));
}

/** Return the sheets to begin with: the one to show last, and before it any that Undo can bring back. */
async function firstSheets() {
  const kept = recalled();
  const link = linkedKeys();
  const sheets = kept ? [await python("describe", kept.sheet)] : [];
  if (link && link !== kept?.link) return [...sheets, await python("open_link", link)];
  if (kept) return sheets;
  // Tomorrow's visit must not give today's mazes.
  const starter = document.querySelector("[data-do=startFrom]").value;
  return [await python("start_from", { keys: { seed: newSeed() } }, starter)];
}

async function openChosenFile() {
  const [file] = fileChooser.files;
  const data = await readAsBase64(file);
  fileChooser.value = "";
  await change(() => python("open_file", file.name, data));
  preview.scrollIntoView({ block: "nearest" });
}

// A button names one of these in `data-do`, and is passed to it.
const actions = {
  startFrom: ({ value }) => change(() => starterSheet(value)),
  reseed: () => choose({ key: "seed", value: newSeed() }),
  undo,
  view: ({ value }) => showView(value),
  turn: ({ value }) => turnBy(Number(value)),
  enlarge: () => enlarge(),
  showFault: () => (enlarge(false), showFault()),
  print: ({ value }) => printPages(value),
  download: ({ value }) => downloadMaze(value),
  copyLink,
  saveFile,
  openFile: () => fileChooser.click(),
  play,
  stopPlaying,
  retry: () => location.reload(),
};

/** Do something that the visitor asked for, and say why if it cannot be done. */
async function attempt(action) {
  showNote();
  try {
    await action();
  } catch (error) {
    if (error.kind === "refusal") showNote(plainSentence(error.message, new Map()));
    else showFailure(error);
  }
}

for (const button of document.querySelectorAll("[data-do]")) {
  button.addEventListener("click", () => attempt(() => actions[button.dataset.do](button)));
}
document.getElementById("desk").addEventListener("click", () => enlarge());
preview.addEventListener("keydown", ({ key }) => key === "Escape" && enlarge(false));
fileChooser.addEventListener("change", () => attempt(openChosenFile));

await attempt(async () => {
  showLoading(0);
  await startPython(showLoading);
  await startEditing(await firstSheets(), { reprint });
  for (const fieldset of document.querySelectorAll("#maker fieldset")) fieldset.disabled = false;
  addEventListener("hashchange", () => linkedKeys() && attempt(() => change(() => python("open_link", linkedKeys()))));
});
