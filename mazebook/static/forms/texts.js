// Makes the controls for values that are typed.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";
import { valueAsText, valueFromText, valueOfItems } from "./values.js";
import { fileButton } from "./files.js";
import { inputAttributes, typingBox, withStepButtons } from "./typing.js";

const MAX_STEPPED_NUMBER = 10_000; // Beyond this, one more or less means little.

/** Return a box's element, between buttons for one less and one more if the key takes a small whole number. */
function boxElement(box, key, label = key.label) {
  const isSmallNumber = key.least !== null && key.most !== null && key.most <= MAX_STEPPED_NUMBER;
  return isSmallNumber && (!key.takesList || key.takesRamp) ? withStepButtons(box, key, label) : box.element;
}

/** Show a key's own value in a box. What is inherited or usual shows as the placeholder of an empty box. */
function showInBox(box, key, { typed, isSet, isInherited }, toText = valueAsText) {
  const usual = key.default ?? (key.otherwise && key.words ? say("Automatic") : "");
  box.show(isSet ? toText(typed) : "");
  box.element.placeholder = isInherited ? toText(typed) : usual;
}

/** Return a box of one line. A key without `words`, which would say what values it takes, takes any prose. */
export function textControl(key, context) {
  const isProse = !key.words;
  const save = (text) => context.set(isProse ? text.trim() || null : valueFromText(text));
  const box = typingBox("input", { type: "text", spellcheck: String(isProse), ...inputAttributes(context) }, save);
  const element = h(
    "div",
    { class: "kf-line" },
    boxElement(box, key),
    key.accept && context.form.host.upload && fileButton(key),
  );
  return { element, show: (state) => showInBox(box, key, state) };
}

/** Return a box for words that are usually automatic, with a button to have none at all. */
export function wordsOrNoneControl(key, context) {
  const box = typingBox("input", { type: "text", ...inputAttributes(context) }, (text) =>
    context.set(text.trim() || null),
  );
  const onclick = () => context.set(noneButton.ariaPressed === "true" ? null : "none");
  const noneButton = h("button", { type: "button", class: "kf-chip", onclick }, `No ${key.label.toLowerCase()}`);
  function show(state) {
    const isNone = state.typed === "none";
    noneButton.ariaPressed = String(isNone);
    box.show(isNone ? "" : valueAsText(state.typed));
    box.element.placeholder = isNone ? say("None") : say("Automatic");
  }
  return { element: h("div", { class: "kf-line" }, box.element, noneButton), show };
}

export function paragraphControl(key, context) {
  const box = typingBox("textarea", { rows: 3, ...inputAttributes(context) }, (text) =>
    context.set(text.trim() || null),
  );
  return { element: box.element, show: (state) => showInBox(box, key, state) };
}

function valueAsLines(typed) {
  return [typed]
    .flat()
    .map((item) => valueAsText(item).replaceAll("\n", " "))
    .join("\n");
}

/** Return a box for a list, with one item on each line. */
export function linesControl(key, context) {
  function save(text) {
    const items = text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    // Unless it is prose, a single item stays in a list, where it is not split at its commas.
    context.set(key.words && items.length ? items : valueOfItems(items));
  }
  const box = typingBox("textarea", { rows: 2, ...inputAttributes(context) }, save);
  return { element: box.element, show: (state) => showInBox(box, key, state, valueAsLines) };
}

export function colourControl(key, context) {
  const box = typingBox("input", { type: "text", ...inputAttributes(context) }, (text) =>
    context.set(valueFromText(text)),
  );
  const picker = h("input", {
    type: "color",
    "aria-label": say("Pick {label}", { label: key.label }),
    oninput: () => box.enter(picker.value),
  });
  function show(state) {
    showInBox(box, key, state);
    picker.value = state.read?.items[0] ?? "#ffffff";
  }
  return { element: h("div", { class: "kf-line" }, picker, box.element), show };
}

/** Return two boxes, for one value or for a ramp from the first maze to the last. */
export function rangeControl(key, context) {
  const lastLabel = say("{label}, in the last maze", { label: key.label });
  const firstBox = typingBox("input", { type: "text", ...inputAttributes(context) }, save);
  const lastBox = typingBox("input", { type: "text", "aria-label": lastLabel }, save);
  const between = h("span", { class: "hint" }, say("rising to"));

  function save() {
    const ends = [firstBox, lastBox].map((box) => box.element.value.trim()).filter(Boolean);
    context.set(valueFromText(ends.join("..")));
  }

  function show(state) {
    const [first, last] = state.read?.isRamp ? state.read.items : [valueAsText(state.typed), ""];
    showInBox(firstBox, { default: "" }, { ...state, typed: first });
    showInBox(lastBox, { default: "" }, { ...state, typed: last });
  }
  const element = h(
    "div",
    { class: "kf-line" },
    boxElement(firstBox, key),
    between,
    boxElement(lastBox, key, lastLabel),
  );
  return { element, show };
}
