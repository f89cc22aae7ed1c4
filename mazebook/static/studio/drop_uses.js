// Lists what a dropped picture, font or table could be used for, at the item that is open.
//
// A use is {label, hint, take}. `take(file)` puts the file to that use, and returns the name under which it was used,
// or a false value if it was not used after all.

import { acceptFiles } from "../forms/files.js";
import { openReadingDialog } from "../forms/reading_dialog.js";
import { h } from "../serve/dom.js";
import { appendPage } from "./adding_pages.js";
import { saveChoice, scopeOf } from "./choosing.js";
import { editFile, queueUpload } from "./edits.js";
import { formHost } from "./form_host.js";
import { isChapterOrGroup, itemAt } from "./items.js";
import { imageMarkdown } from "./markdown.js";
import { documentAt, keysOfFile, model } from "./model.js";
import { viewer } from "./printed.js";
import { showFaultToast } from "./toast.js";

/** Return a `take` that copies the file beside a Markdown file, and then calls `useName` with its name there. */
function uploadAndUse(beside, useName) {
  return async (file) => {
    const name = await queueUpload(beside, file);
    return name && (await useName(name)) && name;
  };
}

/** Return the use that makes the file's name the value of a key. */
function useAsValue(item, key, label, hint) {
  async function useName(name) {
    const isSaved = await saveChoice(item, { key, value: name }, `Use ${name}`);
    if (isSaved && key === "cover_image") viewer.goTo("cover", 1);
    return isSaved;
  }
  return { label, hint, take: uploadAndUse(item.path, useName) };
}

/** Show how a dropped table is read, and return the whole new list if the user takes it. */
async function askAboutList(host, scope, key, file) {
  const { rows: present, isSample } = (await host.read(scope)).tables[key.name];
  const form = { host, keys: model.keys, scope: () => scope };
  const parent = h("div", { class: "key-form" });
  const closed = new Promise((resolve) => parent.addEventListener("close", resolve, { capture: true }));
  let rows;
  const open = (chosen) =>
    openReadingDialog({ key, form, present, isSample, onUse: (used) => (rows = used), parent, file: chosen });
  acceptFiles(parent, key, { showMessage: (message) => message && showFaultToast(message) }, open);
  document.body.append(parent);
  await Promise.all([open(file), closed]).finally(() => parent.remove());
  return rows;
}

/** Return the use that copies a table's rows into a key. The file is not kept, as an export holds more than names. */
function useAsList(item, key, label, hint) {
  async function take(file) {
    const host = await formHost(item);
    const rows = await askAboutList(host, scopeOf(item), model.keys.get(key), file);
    return rows && (await host.choose({ key, rows }, `Use ${file.name}`)) && file.name;
  }
  return { label, hint, take };
}

function useInProse({ path }) {
  function useName(name) {
    const withPicture = (file) => `${file.prose.trimEnd()}\n\n${imageMarkdown(name)}\n`.trimStart();
    return editFile(path, (file) => [{ op: "prose", value: withPicture(file) }], `Use ${name}`);
  }
  return {
    label: "A picture among the words",
    hint: "It goes at the end, and you can move it.",
    take: uploadAndUse(path, useName),
  };
}

function useAsPage(book, list, hint) {
  return {
    label: `A page at the ${list}`,
    hint,
    take: uploadAndUse(book.file, (name) => appendPage(book, list, name)),
  };
}

function pictureUses({ item, entry, whole, mazesItem, mazesWords }) {
  const hasPages = entry?.kind.has_pages;
  const hasCover = hasPages && ["printer", "cover", "cover_design"].some((key) => keysOfFile(whole.path)[key]);
  return [
    entry?.kind.is_printed && useAsValue(whole, "logo", "Your logo", "With your words, or in a maze’s middle room."),
    hasCover && useAsValue(whole, "cover_image", "The cover’s picture", "On the front, in place of the maze."),
    mazesItem &&
      useAsValue(mazesItem, "shape", "The shape of the mazes", `For ${mazesWords}. A dark shape on white works best.`),
    mazesItem && useAsValue(mazesItem, "reveal", "A hidden picture", `Solving the maze draws it. For ${mazesWords}.`),
    useInProse(item.path ? item : whole),
    hasPages && useAsPage(entry, "front", "A whole page, before the mazes."),
    hasPages && useAsPage(entry, "back", "A whole page, at the end."),
  ];
}

function fontUses({ whole }) {
  return [
    useAsValue(whole, "heading_font", "The headings’ font", "For titles and headings."),
    useAsValue(whole, "font", "The text’s font", "For everything else."),
  ];
}

function tableUses({ entry, whole, mazesItem, mazesWords }) {
  const questionsHint = `The right answers lead through the maze. For ${mazesWords}.`;
  return [
    entry?.kind.is_for_class &&
      useAsList(whole, "pupils", "The class list", "Each pupil gets a sheet with a different maze."),
    mazesItem && useAsList(mazesItem, "questions", "Questions and answers", questionsHint),
  ];
}

const FILE_TYPES = [
  { type: "picture", icon: "picture", listUses: pictureUses },
  { type: "font", icon: "page", listUses: fontUses },
  { type: "table", icon: "list", listUses: tableUses },
];

/** Return what a drop on an item can change: the whole document, and any item whose mazes it is for. */
function dropTargets(item) {
  const entry = documentAt();
  const whole = entry ? itemAt({ document: entry.slug }) : item;
  if (!entry?.kind.is_printed) return { item, entry, whole };
  if (isChapterOrGroup(item)) return { item, entry, whole, mazesItem: item, mazesWords: `“${item.label}”` };
  return { item, entry, whole, mazesItem: whole, mazesWords: `the whole ${entry.kind.name}` };
}

/** Return the uses that a file with this ending has at an item, each with an icon. */
export function usesOfFile(ending, item) {
  const fileType = FILE_TYPES.find(({ type }) => model.endings[type].includes(ending));
  const uses = fileType?.listUses(dropTargets(item)) ?? [];
  return uses.filter(Boolean).map((use) => ({ ...use, icon: fileType.icon }));
}
