// Makes the field for one key in a form: its label, its control, its help and its faults.

import { h, withCode } from "../serve/dom.js";
import { CONTROLS } from "./controls.js";
import { choiceOfFix, faultParagraph, plainSentence } from "./fault_words.js";
import { acceptFiles } from "./files.js";
import { translateChoices, translateText } from "./finished_text.js";
import { say } from "./phrases.js";

const SOFT_HYPHEN = "\u00ad"; // Long translated labels have these, so as to break in a tile.

let fieldsMade = 0;

export function keyField(key, form) {
  return createField(key, form, (value) => ({ key: key.name, value }));
}

/** Return the field for the kind of puzzle, which is not a key, but is chosen like one. */
export function puzzleField(puzzles, form) {
  const key = {
    name: "puzzle",
    label: say("Kind of puzzle"),
    help: "What the solver is asked to do",
    control: "gallery",
    choices: translateChoices(puzzles),
    default: "plain",
  };
  return createField(key, form, (puzzle) => ({ puzzle }));
}

function linkButton(text, onclick, ariaLabel) {
  return h("button", { type: "button", class: "kf-link", "aria-label": ariaLabel, onclick }, text);
}

/** Return the nodes of a key's help: what it does, what to type, what is usual, and why it is of no use just now. */
function helpNodes(key, unusedReason, keys) {
  const nodes = [plainSentence(key.help, keys)];
  const isTyped = !key.accept && ["text", "range"].includes(key.control);
  if (key.words && isTyped) nodes.push(" ", withCode(say("Give {values}.", { values: translateText(key.words) })));
  if (key.otherwise) nodes.push(` ${say("Usually:")} `, plainSentence(key.otherwise, keys, { capitalise: false }));
  if (unusedReason) nodes.push(" ", h("em", {}, plainSentence(unusedReason, keys)));
  return nodes;
}

/** Return a field. `choiceFor(value)` gives the choice of that value. */
function createField(key, form, choiceFor) {
  fieldsMade += 1;
  const id = `kf-${fieldsMade}`;
  const context = { id, describedBy: `${id}-faults ${id}-help`, form, set, choose, showMessage, createField: keyField };
  const control = (CONTROLS[key.control] ?? CONTROLS.text)(key, context);

  const inheritedMark = h("span", { class: "hint" });
  const faultLines = h("div", { id: `${id}-faults`, "aria-live": "polite" });
  const messageLine = h("div", { role: "status" });
  const overruledText = h("span", {});
  const changeBelowButton = actionButton(say("Change there too"), changeBelow);
  const overruledLine = h("p", { class: "hint kf-below" }, overruledText, changeBelowButton);
  const help = h("p", { class: "hint kf-help", id: `${id}-help` });
  const resetButton = actionButton(form.resetLabel, reset);
  const actions = h("span", { class: "kf-actions" }, resetButton);
  const element = h(
    "div",
    { class: `kf-field kf-is-${key.control}`, "data-key": key.name },
    h("div", { class: "kf-head" }, h("label", { id: `${id}-label`, for: id }, key.label), inheritedMark),
    control.element,
    faultLines,
    messageLine,
    overruledLine,
    control.panel,
    help,
    actions,
  );
  if (key.accept) acceptFiles(element, key, context, control.takeFile);
  let drawnFor = "";

  function actionButton(action, onclick) {
    return linkButton(action, onclick, say("{label}: {value}", { label: action, value: key.label }));
  }

  function choose(choice, label) {
    return form.choose(choice, field, label);
  }

  function set(value) {
    // To empty a key that asks for a puzzle, on the way to another value, must not end that kind of puzzle.
    if (value !== null || !key.asksForPuzzle) choose(choiceFor(value));
  }

  function reset() {
    focus();
    choose(choiceFor(null));
  }

  function changeBelow() {
    focus();
    choose({ key: key.name, everywhere: true }, `Change ${key.label.toLowerCase()} everywhere`);
  }

  function focus() {
    const input = element.querySelector(`#${id}`) ?? control.element.querySelector("input, button, select");
    input?.focus();
  }

  /** Show what came of the last choice below the control, or nothing if the message is empty. */
  function showMessage(message, isFault = false) {
    messageLine.replaceChildren();
    if (message)
      messageLine.append(isFault ? faultParagraph({ message }, form.keys) : h("p", { class: "kf-said" }, message));
  }

  function show(state, allFaults) {
    // A choice that is on its way must not be drawn over with the one before it.
    if (field.unsavedChoices > 0) return;
    const { keys } = form;
    const faults = control.showsFaults?.(state) ? [] : allFaults;
    control.show(state);
    overruledLine.hidden = !state.overruled;
    overruledText.textContent = state.overruled;
    changeBelowButton.hidden = state.typed === undefined;
    resetButton.hidden = !state.isSet;
    inheritedMark.textContent = state.isInherited ? form.inheritedMark : "";
    const hasError = faults.some((fault) => !fault.warning);
    element.querySelector(`#${id}`)?.setAttribute("aria-invalid", hasError);

    const signature = JSON.stringify([faults, state.unusedReason]);
    if (signature === drawnFor) return;
    drawnFor = signature;
    faultLines.replaceChildren(
      ...faults.map((fault) => faultParagraph(fault, keys, (fix) => choose(choiceOfFix(fix)))),
    );
    help.replaceChildren(...helpNodes(key, state.unusedReason, keys));
  }

  const searchWords = [key.name, key.label, say(key.help), key.group, ...key.choices.map((choice) => choice.label)];
  const field = {
    key,
    label: key.label,
    searchText: searchWords.join(" ").replaceAll(SOFT_HYPHEN, "").toLowerCase(),
    element,
    unsavedChoices: 0,
    isWanted: (state) => state.isSet || control.isWanted?.(state),
    show,
    showMessage,
    addAction: (text, onclick) => actions.prepend(linkButton(text, onclick)),
    open() {
      focus();
      control.open?.();
    },
  };
  return field;
}
