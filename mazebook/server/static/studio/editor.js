// The chosen item of the outline: its settings, its words, or its file as text.

import { h } from "../serve/dom.js";
import { address } from "./api.js";
import { canRemove, move, remove } from "./arranging.js";
import { icon } from "./icons.js";
import { itemAt } from "./items.js";
import { model, nameOf, openDocument } from "./model.js";
import { currentPlace, go, keyOf } from "./places.js";
import { redraw } from "./redraw.js";
import { settingsFor } from "./settings.js";
import { writingArea } from "./writing.js";

const TABS = { settings: "Settings", words: "Words", file: "File" };
const WHERE_WORDS_GO = {
  book: "The introduction, before the mazes.",
  handout: "The instructions on each sheet.",
  page: "The text of this page of the website.",
  chapter: "Printed where the chapter opens.",
  words: "The page’s text. Its heading is under Settings.",
  site: "The text of the website’s home page.",
};

const head = h("div", { class: "editor-head" });
const about = h("div", { class: "editor-about" });
const body = h("div", { class: "editor-body" });
export const editor = h("section", { class: "editor", "aria-label": "Editor", tabindex: -1 }, head, about, body);
let panel = null;

const current = () => itemAt(currentPlace());
const kindOf = (item) => (item.kind === "document" ? openDocument(item.place).kind : item.kind);

/** The first is the one to open with. */
function tabsOf(item) {
  const file = model.files.get(item.path);
  if (!file) return [];
  if (file.unreadable) return ["file"];
  if (item.kind === "group") return ["settings", "file"];
  return ["words", "page"].includes(kindOf(item)) ? ["words", "settings", "file"] : ["settings", "words", "file"];
}

function tools(item) {
  const tool = (name, label, shortcut, isAble, act) => {
    const onclick = ({ currentTarget }) => currentTarget.ariaDisabled === "true" || act(current());
    const title = `${label} (${shortcut} in the outline)`;
    return h(
      "button",
      { class: "quiet square", "data-key": name, "aria-label": label, title, "aria-disabled": !isAble, onclick },
      icon(name),
    );
  };
  return [
    item.count > 1 && tool("up", "Move earlier", "Alt+↑", item.index > 0, (now) => move(now, now.index - 1)),
    item.count > 1 &&
      tool("down", "Move later", "Alt+↓", item.index < item.count - 1, (now) => move(now, now.index + 1)),
    canRemove(item) && tool("remove", "Remove", "Delete", true, remove),
  ];
}

function tabBar(tabs, open) {
  const button = (tab) => {
    const onclick = () => go({ ...currentPlace(), tab }, { replace: true });
    return h("button", { "data-key": tab, "aria-pressed": tab === open, onclick }, TABS[tab]);
  };
  return h(
    "div",
    { class: "editor-tabs", "data-key": "tabs" },
    Object.keys(TABS)
      .filter((tab) => tabs.includes(tab))
      .map(button),
  );
}

function aboutOf(item, tab) {
  const hint = (...words) => h("p", { class: "hint" }, words);
  if (tab === "words") return hint(WHERE_WORDS_GO[kindOf(item)]);
  if (tab === "file") return hint(h("code", {}, item.path), " as any text editor shows it.");
  if (item.kind === "built-in")
    return [hint(item.hint), hint("It takes the book’s look and language, so it has no settings of its own.")];
  if (item.kind !== "picture" || !/\.(png|jpe?g|gif|webp|avif|hei[cf]|svg)$/i.test(item.name)) return [];
  const src = address("api/picture", { beside: openDocument(item.place).file, name: item.name });
  return [hint("Your picture, on a page of its own."), h("img", { src, alt: nameOf(item.name) })];
}

function panelFor(item, tab) {
  if (!tab) return null;
  return tab === "settings" ? settingsFor(item) : writingArea(item.path, tab === "words" ? "prose" : "text");
}

export function drawEditor(item) {
  const tabs = tabsOf(item);
  const tab = tabs.find((name) => name === currentPlace().tab) ?? tabs[0];
  // Whoever is mending a file stays in its text when it can be read again.
  if (tab === "file" && currentPlace().tab !== tab) return go({ ...item.place, tab }, { replace: true });
  const title = h("div", { class: "editor-title" }, h("h2", {}, item.label), tools(item));
  redraw(head, title, tabs.length > 1 && tabBar(tabs, tab));
  redraw(about, aboutOf(item, tab));
  const key = `${keyOf(item.place)} ${item.path} ${tab}`;
  if (body.dataset.key !== key) {
    body.dataset.key = key;
    panel = panelFor(item, tab);
    body.replaceChildren(panel?.element ?? "");
    body.scrollTop = 0;
  }
  panel?.update(model.files.get(item.path));
}

export function findSettings(words) {
  if (!tabsOf(current()).includes("settings")) return;
  go({ ...currentPlace(), tab: "settings" }, { replace: true });
  panel.find(words);
}

/** Puts the focus on what a line of the open item's file says: its field if it has one, or else the line itself. */
export async function focusLine(line) {
  const { place, path } = current();
  const file = model.files.get(path);
  const open = (tab) => go({ ...place, tab }, { replace: true });
  const lineInProse = line - file?.text.split("\n").length + file?.prose.split("\n").length;
  editor.focus();
  if (!file) return;
  if (!file.unreadable) {
    open(lineInProse > 0 ? "words" : "settings");
    await panel.focusLine(lineInProse > 0 ? lineInProse : line);
    if (body.contains(document.activeElement)) return;
  }
  open("file");
  panel.focusLine(line);
}
