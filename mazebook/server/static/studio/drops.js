// A picture, a font or a spreadsheet may be dropped anywhere. The user says what it is for before it is kept.

import { h } from "../serve/dom.js";
import { get } from "./api.js";
import { listPage } from "./arranging.js";
import { PICTURE_ENDINGS, choose } from "./dialogs.js";
import { bringIn, edit, tellWithUndo } from "./edits.js";
import { grant, scopeOf } from "./forms/granting.js";
import { readDropped } from "./forms/lists.js";
import { inheritedBy, itemAt } from "./items.js";
import { imageMarkdown } from "./markdown.js";
import { model, openDocument } from "./model.js";
import { currentPlace } from "./places.js";
import { viewer } from "./printed.js";
import { tell } from "./toast.js";

const FONT_ENDINGS = [".ttf", ".otf", ".ttc", ".woff", ".woff2"];
const TABLE_ENDINGS = [".csv", ".tsv", ".xlsx", ".txt"];

export const dropSign = h(
  "div",
  { class: "drop-sign", hidden: true },
  h("p", {}, "Drop a picture, a font or a spreadsheet"),
);

const refused = (error) => tell(error.message, { isFault: true });
const scopeOfItem = (item) => scopeOf(model.files.get(item.path), item.at, inheritedBy(item));

/** Sets a key as its field would. */
async function setKey(item, wish, step) {
  const change = (changes) => edit(item.path, changes, step);
  return (await grant({ ...scopeOfItem(item), ...wish }, item.at, step, change)).isSaved;
}

/** Each use has `take(file)`, which gives the name under which the file was used, if it was. */
function keeping(beside, use) {
  return async (file) => {
    const name = await bringIn(beside, file);
    return name && (await use(name)) && name;
  };
}

function asKey(item, key, label, hint) {
  async function use(value) {
    const isSaved = await setKey(item, { key, value }, `Use ${value}`);
    if (isSaved && key === "cover_image") viewer.goTo("cover", 1);
    return isSaved;
  }
  return { label, hint, take: keeping(item.path, use) };
}

/** The file itself is not kept, as a school's export holds more than names. */
function asList(item, key, label, hint) {
  async function take(file) {
    const { role, keys } = scopeOfItem(item);
    const declared = (await get("api/keys")).forms[role].find(({ name }) => name === key);
    const host = { keys: () => keys, path: () => item.path, tell: (message) => message && refused({ message }) };
    const { value, groups } = (await readDropped(declared, host, file)) ?? {};
    return value && (await setKey(item, { key, value, groups }, `Use ${file.name}`)) && file.name;
  }
  return { label, hint, take };
}

function inWords({ path }) {
  const changes = (name) => (file) => [
    { op: "prose", value: `${file.prose.trimEnd()}\n\n${imageMarkdown(name)}\n`.trimStart() },
  ];
  const use = (name) => edit(path, changes(name), `Use ${name}`);
  return { label: "A picture among the words", hint: "It goes at the end, and you can move it.", take: keeping(path, use) };
}

function asPage(book, list) {
  const hint = list === "front" ? "A whole page, before the mazes." : "A whole page, after the answers.";
  return { label: `A page at the ${list}`, hint, take: keeping(book.file, (name) => listPage(book, list, name)) };
}

function usesOf(ending, item) {
  const entry = openDocument();
  const whole = entry ? itemAt({ document: entry.slug }) : item;
  const mazes = ["book", "handout"].includes(entry?.kind) && (["chapter", "group"].includes(item.kind) ? item : whole);
  const where = mazes === whole ? `the whole ${entry.kind}` : `“${mazes.label}”`;
  const isBook = entry?.kind === "book";
  const withIcon = (icon, uses) => uses.filter(Boolean).map((use) => ({ ...use, icon }));
  if (PICTURE_ENDINGS.includes(ending)) {
    return withIcon("picture", [
      isBook &&
        model.files.get(whole.path).keys.printer &&
        asKey(whole, "cover_image", "The cover’s picture", "On the front, in place of the maze."),
      mazes && asKey(mazes, "shape", "The shape of the mazes", `For ${where}. A dark shape on white works best.`),
      mazes && asKey(mazes, "reveal", "A hidden picture", `Solving the maze draws it. For ${where}.`),
      inWords(item.path ? item : whole),
      ...(isBook ? [asPage(entry, "front"), asPage(entry, "back")] : []),
    ]);
  }
  if (FONT_ENDINGS.includes(ending)) {
    return withIcon("page", [
      asKey(whole, "heading_font", "The headings’ font", "For titles and headings."),
      asKey(whole, "font", "The text’s font", "For everything else."),
    ]);
  }
  return withIcon(
    "list",
    TABLE_ENDINGS.includes(ending)
      ? [
          entry?.kind === "handout" &&
            asList(whole, "pupils", "The class list", "Each pupil gets a sheet with a different maze."),
          mazes &&
            asList(
              mazes,
              "questions",
              "Questions and answers",
              `The right answers lead through the maze. For ${where}.`,
            ),
        ]
      : [],
  );
}

async function receive(file) {
  const item = model.project && itemAt(currentPlace());
  if (!item) return tell("Start a book or a sheet first, then drop the file on it.", { isFault: true });
  const ending = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
  const uses = usesOf(ending, item);
  if (!uses.length) {
    const kinds = `a picture (${PICTURE_ENDINGS.join(" ")}), a font (${FONT_ENDINGS.join(" ")}) or, on a book or a handout, a list (${TABLE_ENDINGS.join(" ")})`;
    return tell(`“${file.name}” cannot be used here. Drop ${kinds}.`, { isFault: true });
  }
  const choice = await choose(`What is “${file.name}” for?`, uses);
  const name = await choice?.take(file);
  if (name) tellWithUndo(`${choice.label}: ${name}`);
}

export function acceptDrops() {
  let isOwnDrag = false; // A picture that is dragged within the page looks like a file too.
  const hasFiles = (event) => !isOwnDrag && event.dataTransfer.types.includes("Files");
  addEventListener("dragstart", () => (isOwnDrag = true));
  addEventListener("dragend", () => (isOwnDrag = false));
  addEventListener("dragleave", (event) => event.relatedTarget || (dropSign.hidden = true));
  addEventListener("drop", () => (dropSign.hidden = true), { capture: true });
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    dropSign.hidden = event.defaultPrevented; // A field that takes files knows what they are for.
    event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    // oxlint-disable-next-line no-await-in-loop -- One question at a time.
    for (const file of Array.from(event.dataTransfer.files)) await receive(file).catch(refused);
  });
}
