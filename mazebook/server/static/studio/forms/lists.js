// The controls for a class list and for questions: a row that says what is there, and opens the dialog that reads them.

import { h } from "../../serve/dom.js";
import { post } from "../api.js";
import { model, openDocument } from "../model.js";
import { takesFiles } from "./files.js";
import { isFile } from "./pictures.js";
import { readingDialog } from "./reading_dialog.js";
import { asText, typingBox, withSteps } from "./typing.js";

const PUPILS = {
  route: "api/read/class-list",
  nouns: ["pupil", "pupils"],
  columns: ["Name", "Group"],
  invitation: "Paste or drop a class list",
  advice: "Paste from a spreadsheet, or type a name on each line. Only names and groups are kept.",
  onRepeats: "Each line gets a sheet, so remove a line, or add an initial to tell them apart.",
  example: "Ana Silva\nBen Okafor\nChloe Martin",
};
const QUESTIONS = {
  route: "api/read/questions",
  nouns: ["question", "questions"],
  columns: ["Question", "Answer", "Wrong answers"],
  invitation: "Paste or drop questions",
  advice: "Paste from a spreadsheet, or type a question and its answer on each line. Wrong answers may follow.",
  onRepeats: "Remove a line, unless you mean it.",
  example: "Capital of Peru? Lima, Quito\nLargest planet? Jupiter",
};
const SORTS = { pupils: PUPILS, questions: QUESTIONS };

export const questions = (key, context) => list(QUESTIONS, key, context);

/** Without names, a class is just a number of sheets. */
export function classList(key, context) {
  const control = list(PUPILS, key, context);
  const box = typingBox("input", { type: "text", inputmode: "numeric", "aria-label": "Sheets without names" }, (text) => context.set(text.trim() || null));
  const count = h("div", { class: "kf-line kf-count" }, h("span", { class: "hint" }, "Or so many sheets, without names"), withSteps(box, key, "Sheets without names"));
  function show(state) {
    const isCount = /^\d*$/.test(asText(state.typed));
    count.hidden = !isCount && document.activeElement !== box.element;
    box.show(isCount ? asText(state.typed) : "");
    control.show(isCount ? {} : state);
  }
  return { ...control, element: h("div", {}, control.element, count), show };
}

/** Shows how a file that was dropped away from its field is read. Gives the reading, if the user takes it. */
export function readDropped(key, host, file) {
  return new Promise((resolve, reject) => {
    const sort = SORTS[key.name];
    const parent = h("div", { class: "key-form" });
    let taken;
    const onUse = (reading) => (taken = reading);
    const open = (chosen) => readingDialog({ sort, key, read: readerOf(sort, host), onUse, parent, file: chosen });
    function onClose() {
      parent.remove();
      resolve(taken);
    }
    parent.addEventListener("close", onClose, { capture: true });
    takesFiles(parent, key, { tell: host.tell }, open);
    document.body.append(parent);
    open(file).catch(reject);
  });
}

/** The file's own, or else that of its book or of the site. */
function languageOf(path) {
  const files = model.project ? [path, openDocument()?.file, model.project.site] : [path];
  return files.map((file) => model.files.get(file)?.keys?.language).find(Boolean);
}

function readerOf(sort, host) {
  return (source) => {
    const { name_column = [], groups } = host.keys();
    const stated = "value" in source ? { name_column } : {};
    const sheet = { beside: host.path(), groups: Object.keys(groups || {}), language: languageOf(host.path()) };
    return post(sort.route, { ...source, ...stated, ...sheet });
  };
}

function list(sort, key, context) {
  const heading = h("strong", {});
  const taste = h("small", {});
  const summary = h("span", { id: `${context.id}-now`, class: "kf-now" }, heading, taste);
  const labelled = { id: context.id, "aria-labelledby": `${context.id}-label ${summary.id}`, "aria-describedby": context.describedBy };
  const row = h("button", { type: "button", class: "kf-row kf-list", "aria-haspopup": "dialog", ...labelled, onclick: () => open() }, summary);
  const element = h("div", {}, row);
  const read = readerOf(sort, context.host);
  let typed;
  let shown = null;

  function open(file) {
    const onUse = ({ value, groups }) => context.set(value, { groups });
    return readingDialog({ sort, key, read, onUse, parent: element, value: typed, file });
  }

  async function show(state) {
    typed = state.typed === "none" ? undefined : state.typed;
    const asked = JSON.stringify(typed ?? "");
    if (asked === shown) return;
    shown = asked;
    row.classList.toggle("kf-empty", !typed);
    const rows = typed ? await read({ value: typed }).then((reading) => reading.rows, () => []) : [];
    if (asked !== shown) return;
    const from = typeof typed === "string" && isFile(typed) ? `, from ${typed}` : "";
    heading.textContent = typed ? `${rows.length} ${sort.nouns[rows.length === 1 ? 0 : 1]}${from}` : sort.invitation;
    taste.textContent = rows.length ? rows.slice(0, 8).map(([first]) => first).join(" · ") : asText(typed);
  }

  return { element, show, takeFile: open };
}
