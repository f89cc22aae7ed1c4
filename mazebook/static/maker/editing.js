// Holds the sheet that is being made, and joins it to the studio's form. `forms/form.js` says what a host is.

import { faultParagraph, plainSentence } from "../forms/fault_words.js";
import { keyForm } from "../forms/form.js";
import { pendingInput, typingBox } from "../forms/typing.js";
import { h } from "../serve/dom.js";
import { mazesOfPupil, turnToMaze } from "./desk.js";
import { dropWork, makePages } from "./making.js";
import { remember } from "./memory.js";
import { python } from "./python.js";
import { showFailure, showOutcome } from "./standing.js";
import { svgAddress } from "./typesetter.js";

const INSTRUCTIONS = "instructions";
const undoButton = document.querySelector("[data-do=undo]");

/** The sheet, as Python's `Host.describe` gives it. */
export let sheet = { keys: {}, instructions: "" };
const earlierSheets = [];
let faults = [];
let form = null;
let keys = new Map();
let lastChange = Promise.resolve();
let lastPages = Promise.resolve(false);
let firstPages;
const pictures = new Map();

const instructionsBox = typingBox("textarea", { id: INSTRUCTIONS, rows: 2 }, (instructions) =>
  change(() => python("describe", { ...sheet, instructions })),
);
const instructionsFaults = h("div", { "aria-live": "polite" });

const scope = () => ({ role: "document", kind: "handout", keys: sheet.keys, inherited: {} });

/** After all earlier changes, replace the sheet by the one that `nextSheet()` promises, and promise that. */
export function change(nextSheet, { canBeUndone = true } = {}) {
  const outcome = lastChange.then(async () => {
    const before = sheet;
    // Python must be free before it can say what the new sheet is.
    const wasWorking = dropWork();
    try {
      sheet = await nextSheet();
      return sheet;
    } finally {
      const isChanged = sheet.markdown !== before.markdown;
      if (isChanged && canBeUndone && before.markdown) earlierSheets.push(before);
      undoButton.disabled = earlierSheets.length === 0;
      if (sheet.markdown) remember(sheet);
      if (isChanged || wasWorking) lastPages = remakePages();
      showForm();
    }
  });
  lastChange = outcome.catch((error) => error.kind !== "refusal" && showFailure(error));
  return outcome;
}

export const choose = (choice) => change(() => python("choose", sheet, choice));
export const undo = () => change(() => earlierSheets.pop() ?? sheet, { canBeUndone: false });

/** Wait until all that was typed or chosen is in the sheet. */
export async function changesMade() {
  for (const choosePending of pendingInput) choosePending();
  await lastChange;
}

/** Wait until the pages show all that was typed or chosen, and return whether they could be made. */
export async function pagesMade() {
  await changesMade();
  const awaited = lastPages;
  const areMade = await awaited;
  await lastChange;
  return awaited === lastPages ? areMade : pagesMade();
}

async function remakePages() {
  try {
    const found = await makePages(sheet);
    if (!found) return false;
    faults = found.toSorted((a, b) => a.warning - b.warning);
    showForm();
    showOutcome(faults[0], faults[0] && plainSentence(faults[0].message, keys));
    return faults.every((fault) => fault.warning);
  } catch (error) {
    showFailure(error);
    return false;
  }
}

function showForm() {
  const byKey = Map.groupBy(faults, (fault) => fault.key);
  instructionsBox.show(sheet.instructions);
  instructionsFaults.replaceChildren(...(byKey.get(INSTRUCTIONS) ?? []).map((fault) => faultParagraph(fault, keys)));
  byKey.delete(INSTRUCTIONS);
  byKey.delete("");
  form?.update(scope(), byKey);
  for (const button of document.querySelectorAll("[data-do=startFrom]")) {
    button.setAttribute("aria-pressed", button.value === sheet.starter);
  }
}

/** Put the focus on the field of the first fault. */
export function showFault() {
  const { key } = faults[0];
  if (key === INSTRUCTIONS) instructionsBox.element.focus();
  else if (keys.has(key)) form.focusKey(key);
  else form.element.querySelector(".kf-strays button").focus();
}

async function pictureUrl(keyName, value) {
  await firstPages; // The visitor is waiting for those.
  const name = `${keyName} ${value}`;
  if (!pictures.has(name)) pictures.set(name, svgAddress(await python("picture", keyName, value)));
  return pictures.get(name);
}

/** Make the form, and show the last of some sheets. `offers` has any more of a host's functions. */
export async function startEditing(sheets, offers) {
  const declarations = await python("declarations");
  keys = new Map(declarations.forms.document.map((key) => [key.name, key]));
  const host = {
    declarations,
    read: (asked) => python("read", asked),
    choose: async (choice) => (await choose(choice)).resolution,
    readList: (request) => python("read_list", request),
    pictureUrl,
    searchPictures: (words, sort) => python("search_pictures", words, sort),
    showPupil: (index) => turnToMaze(mazesOfPupil(index)[0]),
    ...offers,
  };
  earlierSheets.push(...sheets.slice(0, -1));
  await change(() => sheets.at(-1));
  firstPages = lastPages;
  form = await keyForm({ host, scope: scope(), kind: declarations.kind });
  document.getElementById("form").append(form.element);
  document.getElementById("instructions_holder").append(instructionsBox.element, instructionsFaults);
  showForm();
}
