// One key in a form: its label, its control, its help and its faults.

import { h, withCode } from "../../serve/dom.js";
import { CONTROLS } from "./controls.js";
import { faultLine, plainly } from "./faults.js";
import { takesFiles } from "./files.js";

let made = 0;

export function keyField(key, host) {
  return field(key, host, (value, more) => ({ key: key.name, value, ...more }));
}

/** The kind of puzzle is no key, but is chosen like one. */
export function puzzleField(choices, host) {
  const help = "What the solver is asked to do";
  const key = { name: "puzzle", label: "Kind of puzzle", help, control: "gallery", choices, default: "plain" };
  return field(key, host, (puzzle, more) => ({ puzzle, ...more }));
}

function field(key, host, wishFor) {
  const id = `kf-${(made += 1)}`;
  const wish = (value, more) => host.wish(wishFor(value, more), self);
  // To empty such a key on the way to another value must not end its kind of puzzle.
  const set = (value, more) => (value === null && key.asks ? null : wish(value, more));
  const context = { id, host, set, tell, describedBy: `${id}-faults ${id}-help` };
  const control = (CONTROLS[key.control] ?? CONTROLS.text)(key, context);
  const reset = h("button", { type: "button", class: "kf-link", "aria-label": `Reset ${key.label}`, onclick: putBack }, "Reset");
  const source = h("span", { class: "hint" });
  const actions = h("span", { class: "kf-actions" }, reset);
  const label = h("label", { id: `${id}-label`, for: id }, key.label);
  const help = h("p", { class: "hint kf-help", id: `${id}-help` });
  const faultLines = h("div", { id: `${id}-faults`, "aria-live": "polite" });
  const said = h("div", { role: "status" });
  const belowText = h("span", {});
  const forAll = h("button", { type: "button", class: "kf-link", "aria-label": `Use this for all: ${key.label}`, onclick: useForAll }, "Use this for all");
  const below = h("p", { class: "hint kf-below" }, belowText, forAll);
  const element = h("div", { class: `kf-field kf-is-${key.control}`, "data-key": key.name });
  element.append(h("div", { class: "kf-head" }, label, source), control.element, faultLines, said, below, ...(control.panel ? [control.panel] : []), help, actions);
  if (key.accept) takesFiles(element, key, context, control.takeFile);
  let shown = "";

  function putBack() {
    focus();
    wish(null);
  }

  function useForAll() {
    focus();
    host.wish({ key: key.name, everywhere: true }, self);
  }

  function focus() {
    (element.querySelector(`#${id}`) ?? control.element.querySelector("input, button, select"))?.focus();
  }

  function tell(message, isFault = false) {
    const line = isFault ? faultLine({ message }, new Map()) : h("p", { class: "kf-said" }, message);
    said.replaceChildren(...(message ? [line] : []));
  }

  function show(state, faults, labels) {
    control.show(state);
    [below.hidden, belowText.textContent, forAll.hidden] = [!state.overruled, state.overruled, state.typed === undefined];
    reset.hidden = !state.isSet;
    source.textContent = state.isInherited ? "inherited" : "";
    element.querySelector(`#${id}`)?.setAttribute("aria-invalid", faults.some((fault) => !fault.warning));
    if (shown === JSON.stringify([faults, state.idle])) return;
    shown = JSON.stringify([faults, state.idle]);
    faultLines.replaceChildren(...faults.map((fault) => faultLine(fault, labels)));
    const idle = state.idle ? [" ", h("em", {}, plainly(state.idle, labels))] : [];
    const usual = key.otherwise ? [" Usually: ", plainly(key.otherwise, labels, false)] : [];
    const values = key.words && !key.accept && ["text", "range"].includes(key.control) ? [" ", withCode(`Give ${key.words}.`)] : [];
    help.replaceChildren(plainly(key.help, labels), ...values, ...usual, ...idle);
  }

  const self = {
    key,
    label: key.label,
    words: [key.name, key.label, key.help, key.group, ...key.choices.map((choice) => choice.label)].join(" ").toLowerCase(),
    element,
    show,
    tell,
    offer: (text, onclick) => actions.prepend(h("button", { type: "button", class: "kf-link", onclick }, text)),
    open() {
      control.open?.();
      focus();
    },
  };
  return self;
}
