// What keeps the pages from being made stays in sight under the editor, whichever file it is in, and leads to its place.

import { h, withCode } from "../serve/dom.js";
import { forgetCodes } from "./arranging.js";
import { focusLine } from "./editor.js";
import { icon } from "./icons.js";
import { itemAt, itemHolding } from "./items.js";
import { model, nameOf, valueAt } from "./model.js";
import { currentPlace, go } from "./places.js";
import { refresh } from "./queue.js";
import { redraw } from "./redraw.js";
import { tell } from "./toast.js";
import { MAZE_IS_GONE, reworded, staleCodeIn } from "./wording.js";

const MOST_SHOWN = 3;

export const faultNotices = h("section", { class: "notices", "aria-label": "Faults", "aria-live": "polite" });

// A notice takes its room from the editor, and must not push the box that is being typed in out of sight.
new ResizeObserver(() => {
  if (document.activeElement.matches(".key-form :is(input, select)"))
    document.activeElement.scrollIntoView({ block: "nearest" });
}).observe(faultNotices);

/** A fault in a class list or a picture is mended where that file is named. */
function whereNamed(path) {
  for (const file of [...model.files.values()].filter(Boolean)) {
    const span = file.lines.find(({ at }) => valueAt(file.keys, at) === nameOf(path));
    if (span) return { file: file.path, line: span.first };
  }
  return null;
}

export async function goToFault(fault) {
  const slug = itemHolding(fault.file)?.place.document ?? fault.document;
  if (slug && slug !== currentPlace().document) go({ document: slug });
  await refresh();
  const { file, line } = (!itemHolding(fault.file) && fault.file && whereNamed(fault.file)) || fault;
  const item = itemHolding(file, line);
  if (!item) return tell(`Mend \`${fault.file}\` in another program. The studio will see the change.`);
  go(item.place);
  await focusLine(line || 1);
}

function notice(key, words, button, kind = "notice") {
  return h("div", { class: kind, "data-key": key }, icon("fault"), h("p", {}, words), button);
}

function faultNotice(fault) {
  const { place, text } = reworded(fault);
  const button = fault.file && h("button", { onclick: () => goToFault(fault) }, "Show me");
  return notice(JSON.stringify([fault, place]), [place && h("strong", {}, `${place}: `), withCode(text)], button);
}

function staleNotice(faults) {
  const [{ file, line }] = faults;
  const codes = faults.map(staleCodeIn);
  const button = h("button", { onclick: () => forgetCodes(file, line, codes) }, "Forget that maze");
  return notice(`${file} ${line} ${codes}`, MAZE_IS_GONE, button, "notice mild");
}

export function drawFaults() {
  const place = currentPlace();
  const isHere = ({ document: slug }) => !slug || slug === place.document;
  const faults = model.state.faults.filter((fault) => !fault.warning).toSorted((a, b) => isHere(b) - isHere(a));
  const stale = model.state.faults.filter((fault) => isHere(fault) && staleCodeIn(fault));
  const file = model.files.get(itemAt(place)?.path);
  const isUntold = file?.unreadable && !faults.some((fault) => fault.file === file.path);
  const rest = faults.length - MOST_SHOWN;
  redraw(
    faultNotices,
    isUntold && notice("unreadable", withCode(file.unreadable)),
    stale.length > 0 && staleNotice(stale),
    ...faults.slice(0, MOST_SHOWN).map(faultNotice),
    rest > 0 && h("p", { class: "hint" }, `And ${rest} more, once these are mended.`),
  );
}
