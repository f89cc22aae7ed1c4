// Shows the open item of the outline, in one of three tabs: its settings, its words, or its file as text.

import { h } from "../serve/dom.js";
import { serverUrl } from "./api.js";
import { canRemoveItem, copyDocument, moveItem, removeItem } from "./arranging.js";
import { icon } from "./icons.js";
import { itemAt, itemHolding } from "./items.js";
import { keyAtLine } from "./mending.js";
import { documentAt, fileName, model } from "./model.js";
import { currentPlace, goToPlace, placeKey } from "./places.js";
import { queueReload } from "./queue.js";
import { redraw } from "../serve/redraw.js";
import { settingsPanel } from "./settings.js";
import { writingPanel } from "./writing.js";

const TAB_LABELS = { settings: "Settings", words: "Words", file: "File" };
const WORDS_HINTS = {
  chapter: "Printed where the chapter opens.",
  "own-page": "The page’s text. Its heading is under Settings.",
  site: "The text of the website’s home page.",
};

const head = h("div", { class: "editor-head" });
const about = h("div", { class: "editor-about" });
const body = h("div", { class: "editor-body" });
export const editor = h("section", { class: "editor", "aria-label": "Editor", tabindex: -1 }, head, about, body);
/** The open tab's panel is {element, update(file)} with `focusKey` or `focusLine`, or null for an item that has no file. */
let panel = null;

const currentItem = () => itemAt(currentPlace());
const openTab = (tab, place = currentPlace()) => goToPlace({ ...place, tab }, { replace: true });
const hint = (...words) => h("p", { class: "hint" }, words);

/** Return the names of an item's tabs. The first is the one to open it with. */
function tabsOf(item) {
  const file = model.files.get(item.path);
  if (!file) return [];
  if (file.unreadable && !file.hasLastGood) return ["file"];
  if (item.type === "group") return ["settings", "file"];
  const isMostlyWords =
    item.type === "own-page" || (item.type === "document" && !documentAt(item.place).kind.is_printed);
  return isMostlyWords ? ["words", "settings", "file"] : ["settings", "words", "file"];
}

/** Return a button that acts on whichever item is open when it is pressed, as `redraw` keeps its first listener. */
function toolButton(iconName, label, shortcut, isEnabled, action) {
  const attributes = {
    class: "quiet square",
    "data-key": iconName,
    "aria-label": label,
    title: `${label} (${shortcut} in the outline)`,
    "aria-disabled": !isEnabled,
    onclick(event) {
      if (event.currentTarget.ariaDisabled !== "true") action(currentItem());
    },
  };
  return h("button", attributes, icon(iconName));
}

const moveEarlier = (item) => moveItem(item, item.index - 1);
const moveLater = (item) => moveItem(item, item.index + 1);

async function copyAndOpen() {
  const file = await copyDocument(currentItem().path);
  if (!file) return;
  goToPlace(itemHolding(file.path).place);
  await queueReload();
  await selectTitle();
}

function copyButton() {
  const attributes = { "data-key": "copy", title: "The same class and settings, with new mazes" };
  return h("button", { ...attributes, onclick: copyAndOpen }, icon("copy"), "Copy for another day");
}

function toolButtons(item) {
  return [
    item.count > 1 && toolButton("up", "Move earlier", "Alt+↑", item.index > 0, moveEarlier),
    item.count > 1 && toolButton("down", "Move later", "Alt+↓", item.index < item.count - 1, moveLater),
    canRemoveItem(item) && toolButton("remove", "Remove", "Delete", true, removeItem),
  ];
}

function tabBar(item, tabs, currentTab) {
  const buttons = Object.entries(TAB_LABELS)
    .filter(([tab]) => tabs.includes(tab))
    .map(([tab, label]) =>
      h("button", { "data-key": tab, "aria-pressed": tab === currentTab, onclick: () => openTab(tab) }, label),
    );
  const isSheet = item.type === "document" && !item.isFolder && documentAt(item.place).kind.is_for_class;
  return h("div", { class: "editor-tabs", "data-key": "tabs" }, buttons, isSheet && copyButton());
}

/** Return a sentence that says where an item's words will appear. */
function wordsHint(item) {
  if (item.type !== "document") return WORDS_HINTS[item.type];
  const { kind } = documentAt(item.place);
  if (!kind.is_printed) return "The text of this page of the website.";
  if (kind.is_display) return "Your words, below the maze.";
  return kind.is_bound ? "The introduction, before the mazes." : "The instructions on each sheet.";
}

/** Return what stands above the panel, to say what the tab or the item is. */
function explanation(item, tab) {
  if (tab === "words") return hint(wordsHint(item));
  if (tab === "file") return hint(h("code", {}, item.path), " as any text editor shows it.");
  if (item.type === "built-in") {
    return [hint(item.hint), hint("It takes the book’s look and language, so it has no settings of its own.")];
  }
  if (item.type === "picture" && model.endings.picture.some((ending) => item.name.toLowerCase().endsWith(ending))) {
    const src = serverUrl("api/picture", { beside: documentAt(item.place).file, name: item.name });
    return [hint("Your picture, on a page of its own."), h("img", { src, alt: fileName(item.name) })];
  }
  return [];
}

function panelFor(item, tab) {
  if (!tab) return null;
  if (tab === "settings") return settingsPanel(item);
  return writingPanel(item.path, tab === "words" ? "prose" : "text");
}

export function drawEditor(item) {
  const tabs = tabsOf(item);
  const tab = tabs.find((name) => name === currentPlace().tab) ?? tabs[0];
  // The tab goes into the address, so that whoever mends a file stays in its text once it can be read again.
  if (tab === "file" && currentPlace().tab !== tab) return openTab(tab, item.place);
  const title = h("div", { class: "editor-title" }, h("h2", {}, item.label), toolButtons(item));
  redraw(head, title, tabs.length > 1 && tabBar(item, tabs, tab));
  redraw(about, explanation(item, tab));
  const panelKey = `${placeKey(item.place)} ${item.path} ${tab}`;
  if (body.dataset.key !== panelKey) {
    body.dataset.key = panelKey;
    panel = panelFor(item, tab);
    body.replaceChildren(panel?.element ?? "");
    body.scrollTop = 0;
  }
  panel?.update(model.files.get(item.path));
}

/** Put the focus on the field of one of the open item's keys. */
export async function focusKeyInEditor(name) {
  editor.focus();
  if (!tabsOf(currentItem()).includes("settings")) return;
  openTab("settings");
  await panel.focusKey(name);
}

/** Select the open item's title, so that the user can type over it. */
export async function selectTitle() {
  await focusKeyInEditor("title");
  document.activeElement.select?.();
}

/** Put the focus on what a line of the open item's file says: its field if it has one, or else the line itself. */
export async function focusLineInEditor(line) {
  const { place, path, at } = currentItem();
  const file = model.files.get(path);
  editor.focus();
  if (!file) return;
  if (!file.unreadable) {
    const linesAboveProse = file.text.split("\n").length - file.prose.split("\n").length;
    if (line > linesAboveProse) {
      openTab("words", place);
      return panel.focusLine(line - linesAboveProse);
    }
    await focusKeyInEditor(keyAtLine(file, at, line));
    if (body.contains(document.activeElement)) return;
  }
  openTab("file", place);
  panel.focusLine(line);
}
