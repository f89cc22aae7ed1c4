// The controls for values that are typed.

import { h } from "../../serve/dom.js";
import { fileButton } from "./files.js";
import { asText, fromText, typingBox, withSteps } from "./typing.js";

const MOST_STEPPED = 10_000; // Beyond that, one more or less means little.
const named = ({ id, describedBy }) => ({ id, "aria-describedby": describedBy });
const isNumber = (key) => key.least !== null && key.most !== null && key.most <= MOST_STEPPED && (!key.many || key.ramps);

/** What is inherited or usual shows through an empty box. */
function showIn(box, key, { typed, isSet, isInherited }, written = asText) {
  box.show(isSet ? written(typed) : "");
  box.element.placeholder = isInherited ? written(typed) : (key.default ?? (key.otherwise && key.words ? "Automatic" : ""));
}

export function text(key, context) {
  const save = (value) => context.set(key.words ? fromText(value) : value.trim() || null);
  const box = typingBox("input", { type: "text", spellcheck: String(!key.words), ...named(context) }, save);
  const element = h("div", { class: "kf-line" }, isNumber(key) ? withSteps(box, key) : box.element, key.accept && fileButton(key));
  return { element, show: (state) => showIn(box, key, state) };
}

export function paragraph(key, context) {
  const box = typingBox("textarea", { rows: 3, ...named(context) }, (value) => context.set(value.trim() || null));
  return { element: box.element, show: (state) => showIn(box, key, state) };
}

/** A list, with one item on each line. */
export function lines(key, context) {
  function save(value) {
    const items = value.split("\n").map((line) => line.trim()).filter(Boolean);
    context.set(items.length > 1 || (key.words && items.length) ? items : (items[0] ?? null));
  }
  const box = typingBox("textarea", { rows: 2, ...named(context) }, save);
  const written = (typed) => [typed].flat().map((item) => asText(item).replaceAll("\n", " ")).join("\n");
  return { element: box.element, show: (state) => showIn(box, key, state, written) };
}

export function colour(key, context) {
  const box = typingBox("input", { type: "text", ...named(context) }, (value) => context.set(fromText(value)));
  const well = h("input", { type: "color", "aria-label": `Pick ${key.label}`, oninput: () => box.enter(well.value) });
  function show(state) {
    showIn(box, key, state);
    well.value = state.read?.items[0] ?? "#ffffff";
  }
  return { element: h("div", { class: "kf-line" }, well, box.element), show };
}

/** One value, or a ramp from the first maze to the last. */
export function range(key, context) {
  const save = () => context.set(fromText([from, to].map((box) => box.element.value.trim()).filter(Boolean).join("..")));
  const from = typingBox("input", { type: "text", ...named(context) }, save);
  const to = typingBox("input", { type: "text", "aria-label": `${key.label}, in the last maze` }, save);
  const end = (box, label) => (isNumber(key) ? withSteps(box, key, label) : box.element);
  const element = h("div", { class: "kf-line" }, end(from, key.label), h("span", { class: "hint" }, "rising to"), end(to, `${key.label}, in the last maze`));
  function show(state) {
    const ends = state.read?.isRamp ? state.read.items : [asText(state.typed), ""];
    [from, to].forEach((box, index) => showIn(box, { default: "" }, { ...state, typed: ends[index] }));
  }
  return { element, show };
}
