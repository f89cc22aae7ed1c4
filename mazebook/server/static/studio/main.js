// The studio's page. It draws whatever the address names, and draws again whenever that or the project changes.

import { h, withCode } from "../serve/dom.js";
import { watchState } from "../serve/state.js";
import { acceptDrops, dropSign } from "./drops.js";
import { drawEditor, editor } from "./editor.js";
import { drawFaults, faultNotices } from "./faults.js";
import { itemAt, itemHolding } from "./items.js";
import { drawLibrary, library } from "./library.js";
import { model, onChange, openDocument } from "./model.js";
import { drawOutline, outline } from "./outline.js";
import { currentPlace, go } from "./places.js";
import { checksDrawer, checksSummary, openDownloads, showPrinted, turnTo, viewer } from "./printed.js";
import { refresh } from "./queue.js";
import { startScreen } from "./start.js";
import { toast } from "./toast.js";
import { drawTopBar, topBar } from "./top_bar.js";

const STOPPED =
  "The studio has stopped, so nothing can be saved. Your files are safe. Start it again with `mazebook studio`, " +
  "and copy across anything that you have typed here since.";
const NOT_PRINTED = "This belongs to the website, so it has no printed pages. Press Download to take the website and try it.";

const stopped = h("div", { class: "stopped-notice", role: "alert" });
const start = h("div", { class: "start" });
const notPrinted = h("p", { class: "not-printed hint" }, withCode(NOT_PRINTED));
const column = h(
  "div",
  { class: "editing" },
  outline,
  h("div", { class: "editing-item" }, editor, faultNotices, notPrinted),
);
const main = h("main", { tabindex: -1, "data-view": "none" }, start, column, viewer.element);

async function onStarted(file) {
  await refresh();
  go(itemHolding(file).place);
}

/** Where to go instead, when the address names nothing that exists. An empty project has nowhere. */
function nearest(place) {
  const { document: slug, chapter } = place;
  const found = [{ document: slug, chapter }, { document: slug }].find(itemAt);
  const { documents } = model.project;
  const first = documents.find(({ kind }) => kind !== "page") ?? documents[0];
  return found ?? (first && { document: first.slug });
}

function draw() {
  if (!model.project) return;
  const [place, entry] = [currentPlace(), openDocument()];
  if (entry && model.loaded !== entry.slug) return void refresh();
  const item = itemAt(place);
  const instead = !item && place.view !== "new" && nearest(place);
  if (instead) return go(instead, { replace: true });

  const hadFocus = document.activeElement !== document.body;
  const isPrinted = Boolean(entry) && entry.kind !== "page";
  const title = entry?.title ?? item?.label ?? model.project.name;
  document.title = `${title} – mazebook studio`;
  main.dataset.view = item ? (isPrinted ? entry.kind : "website") : "start";
  if (!item && !start.firstChild) start.append(startScreen({ onStarted }).element);
  if (isPrinted) {
    drawOutline(entry);
    showPrinted(entry.slug, item);
  }
  if (item) drawEditor(item);
  notPrinted.hidden = isPrinted || Boolean(model.files.get(item?.path)?.unreadable);
  drawTopBar({ title, checks: isPrinted && checksSummary(), isOpen: Boolean(item), onDownload: openDownloads });
  drawLibrary();
  drawFaults();
  // What had the focus may be gone, as a button is once it has removed its own item.
  const isLost = document.activeElement === document.body || !document.activeElement.checkVisibility();
  if (hadFocus && isLost) (item ? editor : main).focus();
}

document.body.prepend(topBar, library, checksDrawer, stopped, main, toast, dropSign);
onChange(draw);
addEventListener("hashchange", draw);
outline.addEventListener("chosen", () => turnTo(itemAt(currentPlace())));
acceptDrops();
watchState((state) => {
  const isOffline = Boolean(state.offline);
  if (isOffline !== model.offline) stopped.replaceChildren(isOffline ? withCode(STOPPED) : "");
  if (state.build !== model.state.build) refresh();
  Object.assign(model, { state, offline: isOffline });
  draw();
});
