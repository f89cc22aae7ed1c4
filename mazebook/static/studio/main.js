// Starts the studio's page. It draws whatever the address names, and draws again whenever that or the model changes.

import { h, withCode } from "../serve/dom.js";
import { watchState } from "../serve/state.js";
import { checksDrawer, checksSummary, showChecks } from "./checks.js";
import { openDownloads } from "./downloads/dialog.js";
import { dropSign, listenForDrops } from "./drops.js";
import { drawEditor, editor } from "./editor.js";
import { drawFaults, faultNotices } from "./faults.js";
import { itemAt, itemHolding } from "./items.js";
import { drawLibrary, library } from "./library.js";
import { documentAt, model, onModelChange } from "./model.js";
import { followRenamedDocument, renameRetitledFiles } from "./naming.js";
import { drawOutline, outline } from "./outline.js";
import { currentPlace, goToPlace } from "./places.js";
import { showPages, turnToItem, viewer } from "./printed.js";
import { queueReload } from "./queue.js";
import { showSite, siteView } from "./site_view.js";
import { startScreen } from "./start.js";
import { toast } from "./toast.js";
import { drawTopBar, topBar } from "./top_bar.js";
import { listenForUndoKeys } from "./undo.js";

const STOPPED =
  "The studio has stopped, so nothing can be saved. Your files are safe. Start it again with `mazebook studio`, " +
  "and copy across anything that you have typed here since.";

const stoppedNotice = h("div", { class: "stopped-notice", role: "alert" });
const start = h("div", { class: "start" });
const itemColumn = h("div", { class: "editing-item" }, editor, faultNotices);
const editing = h("div", { class: "editing" }, outline, itemColumn);
const main = h("main", { tabindex: -1, "data-view": "none" }, start, editing, viewer.element, siteView);

async function openNewDocument(path) {
  await queueReload();
  goToPlace(itemHolding(path).place);
}

/** Return where to go when the address names nothing that exists, or undefined if the project is empty. */
function nearestPlace({ document: slug, chapter }) {
  const { documents } = model.project;
  const first = documents.find(({ kind }) => kind.is_printed) ?? documents[0];
  const parent = [{ document: slug, chapter }, { document: slug }].find(itemAt);
  return parent ?? (first && { document: first.slug });
}

/** Return the value of `data-view`, by which the styles lay out the page. */
function viewName(item, entry) {
  if (!item) return "start";
  if (!entry?.kind.is_printed) return "website";
  return entry.kind.is_bound ? "bound" : "sheets";
}

/** Draw every part of the page for the open item and its document. Either may be missing. */
function drawViews(item, entry) {
  const isPrinted = Boolean(entry?.kind.is_printed);
  const title = entry?.title ?? item?.label ?? model.project.name;
  document.title = `${title} – mazebook studio`;
  main.dataset.view = viewName(item, entry);
  if (!item && !start.firstChild) start.append(startScreen(openNewDocument));
  if (isPrinted) {
    drawOutline(entry);
    showPages(entry.slug, item);
    showChecks(entry.slug);
  }
  if (item) drawEditor(item);
  if (item && !isPrinted) showSite(entry?.slug);
  drawTopBar({ title, checks: isPrinted && checksSummary(), isItemOpen: Boolean(item), onDownload: openDownloads });
  drawLibrary();
  drawFaults();
}

/** Draw the page, unless files must be loaded or the address mended first. Either of those calls this again. */
function drawPage() {
  if (!model.project) return;
  const place = currentPlace();
  const entry = documentAt(place);
  if (entry && model.loadedSlug !== entry.slug) return void queueReload();
  if (followRenamedDocument()) return;
  const item = itemAt(place);
  const otherPlace = !item && place.view !== "new" && nearestPlace(place);
  if (otherPlace) return goToPlace(otherPlace, { replace: true });

  const hadFocus = document.activeElement !== document.body;
  drawViews(item, entry);
  // What had the focus may be gone, as a button is once it has removed its own item.
  const isFocusLost = document.activeElement === document.body || !document.activeElement.checkVisibility();
  if (hadFocus && isFocusLost) (item ? editor : main).focus();
}

function onPreviewState(state) {
  const isOffline = Boolean(state.offline);
  if (isOffline !== model.isOffline) stoppedNotice.replaceChildren(isOffline ? withCode(STOPPED) : "");
  if (state.build !== model.state.build) queueReload(); // A new build means that files have changed.
  model.state = state;
  model.isOffline = isOffline;
  drawPage();
}

document.body.prepend(topBar, library, checksDrawer, stoppedNotice, main, toast, dropSign);
onModelChange(drawPage);
addEventListener("hashchange", drawPage);
addEventListener("hashchange", () => model.project && renameRetitledFiles());
outline.addEventListener("chosen", () => turnToItem(itemAt(currentPlace())));
listenForDrops();
listenForUndoKeys();
watchState(onPreviewState);
