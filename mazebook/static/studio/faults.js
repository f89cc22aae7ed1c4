// Shows under the editor what needs the user: edits that are not saved, the faults that keep the pages from being
// made, in whichever file, and a change to a class that other sheets lack.

import { plainSentence } from "../forms/fault_words.js";
import { h, withCode } from "../serve/dom.js";
import { redraw } from "../serve/redraw.js";
import { focusKeyInEditor, focusLineInEditor } from "./editor.js";
import { releaseEdit } from "./held_edits.js";
import { icon } from "./icons.js";
import { itemAt, itemHolding } from "./items.js";
import { applyFix, whereToMend } from "./mending.js";
import { announceModelChange, documentAt, model } from "./model.js";
import { currentPlace, goToPlace } from "./places.js";
import { queueReload } from "./queue.js";
import { forgetCodes } from "./rerolls.js";
import { changeOtherSheets, keepChangesHere, sheetsLeftBehind } from "./shared_class.js";
import { showFaultToast, showToast } from "./toast.js";
import { MAZE_IS_GONE, rewordFault, staleCodeIn } from "./wording.js";

const MAX_FAULTS_SHOWN = 3;

export const faultNotices = h("section", { class: "notices", "aria-label": "Faults", "aria-live": "polite" });

// A notice takes its room from the editor, and must not push the box that is being typed in out of sight.
new ResizeObserver(() => {
  const focused = document.activeElement;
  if (focused.matches(".key-form :is(input, select, textarea)")) focused.scrollIntoView({ block: "nearest" });
}).observe(faultNotices);

/** Open the item that a fault is in, and put the focus on its field or its line. */
export async function goToFault(fault) {
  const slug = itemHolding((fault.fix ?? fault).file)?.place.document ?? fault.document;
  if (slug && slug !== currentPlace().document) goToPlace({ document: slug });
  await queueReload();
  const { item, line, key } = whereToMend(fault);
  if (!item) return showToast(`Mend \`${fault.file}\` in another program. The studio will see the change.`);
  goToPlace(item.place);
  await (fault.fix ? focusKeyInEditor(key) : focusLineInEditor(line || 1));
}

const button = (label, onclick) => h("button", { "data-key": label, onclick }, label);

function notice(key, words, buttons, className = "notice") {
  const row = h("div", { class: "notice-buttons" }, buttons);
  return h("div", { class: className, "data-key": key }, icon("fault"), h("p", {}, words), row);
}

function faultNotice(fault) {
  const { place, text, fixLabel } = rewordFault(fault);
  const buttons = [
    fixLabel && button(fixLabel, () => applyFix(fault)),
    place && button("Show me", () => goToFault(fault)),
  ];
  const words = [place && h("strong", {}, `${place}: `), withCode(text)];
  return notice(JSON.stringify([fault, place]), words, buttons.filter(Boolean));
}

function heldEditNotice([name, { path, label, reason }]) {
  function release(isWanted) {
    releaseEdit(name, isWanted);
    announceModelChange();
  }
  const isBroken = model.files.get(path)?.unreadable;
  const why = isBroken ? "It will be saved as soon as the file is mended." : plainSentence(reason, model.keys);
  const buttons = [!isBroken && button("Try again", () => release(true)), button("Discard it", () => release(false))];
  return notice(name, [h("strong", {}, `Not saved: ${label}. `), why], buttons);
}

function classNotice(sheets) {
  const titles = new Intl.ListFormat("en-GB").format(sheets.map(({ title }) => `“${title}”`));
  const words = `${titles} still ${sheets.length > 1 ? "have" : "has"} the class as it was.`;
  const change = () => changeOtherSheets(documentAt()).catch((error) => showFaultToast(error.message));
  return notice(
    "class",
    words,
    [button("Change there too", change), button("Only here", () => keepChangesHere(documentAt()))],
    "notice mild",
  );
}

/** Return one notice for all the warnings about codes that no maze has any more. */
function staleCodesNotice(warnings) {
  const { file, line } = warnings[0];
  const codes = warnings.map(staleCodeIn);
  const forget = button("Forget that maze", () => forgetCodes(file, line, codes));
  return notice(`${file} ${line} ${codes}`, MAZE_IS_GONE, forget, "notice mild");
}

export function drawFaults() {
  const place = currentPlace();
  const isHere = (fault) => !fault.document || fault.document === place.document;
  const errors = model.state.faults.filter((fault) => !fault.warning).toSorted((a, b) => isHere(b) - isHere(a));
  const staleCodes = model.state.faults.filter((fault) => isHere(fault) && staleCodeIn(fault));
  const file = model.files.get(itemAt(place)?.path);
  const isUnreadableUntold = file?.unreadable && !errors.some((fault) => fault.file === file.path);
  const sheets = sheetsLeftBehind(documentAt(place));
  const hiddenCount = errors.length - MAX_FAULTS_SHOWN;
  redraw(
    faultNotices,
    [...model.heldEdits].map(heldEditNotice),
    sheets.length > 0 && classNotice(sheets),
    isUnreadableUntold && notice("unreadable", withCode(file.unreadable)),
    staleCodes.length > 0 && staleCodesNotice(staleCodes),
    errors.slice(0, MAX_FAULTS_SHOWN).map(faultNotice),
    hiddenCount > 0 && h("p", { class: "hint" }, `And ${hiddenCount} more, once these are mended.`),
  );
}
