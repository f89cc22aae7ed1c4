// Shows under the editor the faults that keep the pages from being made, in whichever file, and leads to each.

import { h, withCode } from "../serve/dom.js";
import { focusLineInEditor } from "./editor.js";
import { icon } from "./icons.js";
import { itemAt, itemHolding } from "./items.js";
import { fileName, model } from "./model.js";
import { currentPlace, goToPlace } from "./places.js";
import { queueReload } from "./queue.js";
import { redraw } from "./redraw.js";
import { forgetCodes } from "./rerolls.js";
import { showToast } from "./toast.js";
import { valueAt } from "./values.js";
import { MAZE_IS_GONE, rewordFault, staleCodeIn } from "./wording.js";

const MAX_FAULTS_SHOWN = 3;

export const faultNotices = h("section", { class: "notices", "aria-label": "Faults", "aria-live": "polite" });

// A notice takes its room from the editor, and must not push the box that is being typed in out of sight.
new ResizeObserver(() => {
  const focused = document.activeElement;
  if (focused.matches(".key-form :is(input, select)")) focused.scrollIntoView({ block: "nearest" });
}).observe(faultNotices);

/** Return the {file, line} at which to mend a fault. For a class list or a picture, that is the key which names it. */
function whereToMend(fault) {
  if (!fault.file || itemHolding(fault.file)) return fault;
  for (const file of model.files.values()) {
    const span = file?.lines.find(({ at }) => valueAt(file.keys, at) === fileName(fault.file));
    if (span) return { file: file.path, line: span.first };
  }
  return fault;
}

/** Open the item that a fault is in, and put the focus on its field or its line. */
export async function goToFault(fault) {
  const slug = itemHolding(fault.file)?.place.document ?? fault.document;
  if (slug && slug !== currentPlace().document) goToPlace({ document: slug });
  await queueReload();
  const { file, line } = whereToMend(fault);
  const item = itemHolding(file, line);
  if (!item) return showToast(`Mend \`${fault.file}\` in another program. The studio will see the change.`);
  goToPlace(item.place);
  await focusLineInEditor(line || 1);
}

function notice(key, words, button, className = "notice") {
  return h("div", { class: className, "data-key": key }, icon("fault"), h("p", {}, words), button);
}

function faultNotice(fault) {
  const { place, text } = rewordFault(fault);
  const button = fault.file && h("button", { onclick: () => goToFault(fault) }, "Show me");
  return notice(JSON.stringify([fault, place]), [place && h("strong", {}, `${place}: `), withCode(text)], button);
}

/** Return one notice for all the warnings about codes in `reroll` that no maze has any more. */
function staleCodesNotice(warnings) {
  const { file, line } = warnings[0];
  const codes = warnings.map(staleCodeIn);
  const button = h("button", { onclick: () => forgetCodes(file, line, codes) }, "Forget that maze");
  return notice(`${file} ${line} ${codes}`, MAZE_IS_GONE, button, "notice mild");
}

export function drawFaults() {
  const place = currentPlace();
  const isHere = (fault) => !fault.document || fault.document === place.document;
  const errors = model.state.faults.filter((fault) => !fault.warning).toSorted((a, b) => isHere(b) - isHere(a));
  const staleCodes = model.state.faults.filter((fault) => isHere(fault) && staleCodeIn(fault));
  const file = model.files.get(itemAt(place)?.path);
  const isUnreadableUntold = file?.unreadable && !errors.some((fault) => fault.file === file.path);
  const hiddenCount = errors.length - MAX_FAULTS_SHOWN;
  redraw(
    faultNotices,
    isUnreadableUntold && notice("unreadable", withCode(file.unreadable)),
    staleCodes.length > 0 && staleCodesNotice(staleCodes),
    errors.slice(0, MAX_FAULTS_SHOWN).map(faultNotice),
    hiddenCount > 0 && h("p", { class: "hint" }, `And ${hiddenCount} more, once these are mended.`),
  );
}
