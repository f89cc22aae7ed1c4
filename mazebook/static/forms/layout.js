// Decides where each field of a form stands: among the few that come first, or in a folded group that a search opens.

import { h } from "../serve/dom.js";
import { placeChildren } from "../serve/redraw.js";
import { labelInSentence, say } from "./phrases.js";

const PUZZLE_RANK = 10; // This places the kind of puzzle among the numbers that keys have as `first`.

/**
 * Return {element, show, reveal} for a form's fields, which are given by their keys' names. `puzzleField` is
 * null in a form without mazes. `puzzles` lists every kind of puzzle, with the keys to show beside it.
 */
export function fieldLayout(fields, puzzleField, puzzles) {
  // The generator is declared first, but is the last thing that anyone should try.
  const allFields = [...fields.values()].toSorted(
    (a, b) => (a.key.name === "generator") - (b.key.name === "generator"),
  );
  const groupNames = new Set(allFields.map(({ key }) => key.group));
  const groups = new Map([...groupNames].map((name) => [name, foldedGroup(name)]));

  const firstSection = h("div", { class: "kf-first" });
  const searchBox = h("input", {
    type: "search",
    placeholder: say("Find a setting"),
    "aria-label": say("Find a setting"),
    oninput: () => search(searchBox.value),
  });
  const searchStatus = h("p", { class: "hint", role: "status" });
  const heading = h("div", { class: "kf-more-heading" }, h("span", {}, say("More settings")), searchBox);
  const groupElements = [...groups.values()].map((group) => group.element);
  const moreSection = h("div", { class: "kf-more" }, heading, searchStatus, groupElements);

  let shown = null; // This is what `show` was last given.
  const stateOf = (field) => shown.states.get(field.key.name);
  const isSet = (field) => stateOf(field).isSet;

  // Of two ways to say one thing, such as a level and an age, only one comes first, with a switch to the other.
  const preferredRival = new Map();
  const leadingFields = allFields.filter(({ key }) => key.first);
  for (const field of leadingFields) {
    for (const rival of leadingFields.filter(({ key }) => field.key.rivals.includes(key.name))) {
      field.addAction(say("By {label}", { label: labelInSentence(rival.label) }), () => {
        preferredRival.set(field, rival).set(rival, rival);
        arrange();
        rival.open();
      });
    }
  }

  /** Return the one of a field and its rivals to show: the one that the user switched to, or that has a value. */
  function fieldOrRival(field) {
    const candidates = allFields.filter((other) => other === field || field.key.rivals.includes(other.key.name));
    const hasValue = (other) => ![undefined, "none"].includes(stateOf(other).typed);
    return preferredRival.get(field) ?? candidates.find(hasValue) ?? candidates.find(({ key }) => key.first);
  }

  function isWorthComingFirst(field) {
    if (stateOf(field).unusedReason || (field.key.isOnPaper && !shown.kind.is_printed)) return false;
    return !field.key.neededKey || field.isWanted(stateOf(field));
  }

  /** Return the fields that come first, in order. */
  function firstFields() {
    const leadsInDocument = (field) => shown.kind[field.key.firstIfTrait] || isSet(field);
    const leadsHere = (field) => !field.key.firstIfTrait || (shown.role === "document" && leadsInDocument(field));
    const ranked = leadingFields
      .filter(leadsHere)
      .map((field) => ({ rank: field.key.first, field: fieldOrRival(field) }))
      .filter(({ field }) => isWorthComingFirst(field));
    if (puzzleField && shown.kind.is_printed) {
      const puzzleKeys = puzzles.filter(({ value }) => shown.puzzleNames.includes(value)).flatMap(({ keys }) => keys);
      const puzzleFields = [puzzleField, ...puzzleKeys.map((name) => fields.get(name))];
      ranked.push(...puzzleFields.map((field) => ({ rank: PUZZLE_RANK, field })));
    }
    return [...new Set(ranked.toSorted((a, b) => a.rank - b.rank).map(({ field }) => field))];
  }

  /** Return the fields to put first, such that a field which is being typed in stays in the section that it is in. */
  function keepingTypedFieldInPlace(wanted) {
    const focused = document.activeElement;
    const typedIn = focused.matches("input, textarea") && allFields.find((field) => field.element.contains(focused));
    if (!typedIn) return wanted;
    if (moreSection.contains(typedIn.element)) return wanted.filter((field) => field !== typedIn);
    if (wanted.includes(typedIn)) return wanted;
    return wanted.toSpliced([...firstSection.children].indexOf(typedIn.element), 0, typedIn);
  }

  /** Put every field in its place, and hide those that do not match the search or are for another kind of document. */
  function arrange() {
    const words = searchBox.value.toLowerCase().split(/\s+/).filter(Boolean);
    const isSearching = words.length > 0;
    const matches = (field) => words.every((word) => field.searchText.includes(word));
    const suitsKind = ({ key }) => !key.neededTrait || shown.kind[key.neededTrait];
    const isVisible = (field) => (isSearching ? matches(field) : isSet(field) || suitsKind(field));

    const first = keepingTypedFieldInPlace(firstFields());
    placeFields(firstSection, first);
    for (const field of first) field.element.hidden = false;

    const others = allFields.filter((field) => !first.includes(field));
    for (const field of others) field.element.hidden = !isVisible(field);
    for (const [name, group] of groups) {
      const members = others.filter((field) => field.key.group === name);
      placeFields(group.body, members);
      group.show({
        isEmpty: !members.some(isVisible),
        setCount: members.filter(isSet).length,
        faults: members.flatMap(({ key }) => shown.faults.get(key.name) ?? []),
        isSearching,
      });
    }

    searchStatus.replaceChildren();
    if (isSearching && first.some(matches))
      searchStatus.append(`${say("Above:")} `, ...first.filter(matches).map(linkToField));
    else if (isSearching && !others.some(matches)) searchStatus.append(say("No setting has these words."));
  }

  function linkToField(field) {
    return h("button", { type: "button", class: "kf-link", onclick: () => reveal(field) }, field.label);
  }

  /** Bring a field into view, wherever it is, and give it the focus. */
  function reveal(field) {
    search("");
    unfoldGroupOf(field);
    field.element.scrollIntoView({ block: "center" });
    field.open();
  }

  function search(words) {
    searchBox.value = words;
    moreSection.classList.toggle("kf-searching", words !== "");
    arrange();
    heading.scrollIntoView({ block: "start" });
  }

  /** Arrange the fields for {states, faults, puzzleNames, kind, role}, and unfold any field that has a new fault. */
  function show(next) {
    const previous = shown;
    shown = next;
    if (JSON.stringify([...next.states]) !== JSON.stringify([...(previous?.states ?? [])])) preferredRival.clear();
    arrange();
    for (const name of next.faults.keys()) {
      if (fields.has(name) && !previous?.faults.has(name)) unfoldGroupOf(fields.get(name));
    }
  }

  return { element: h("div", {}, firstSection, moreSection), show, reveal };
}

/** Make these fields the children of `parent`, and give the focus back to one that lost it by moving. */
function placeFields(parent, fields) {
  const focused = document.activeElement;
  placeChildren(
    parent,
    fields.map((field) => field.element),
  );
  if (focused !== document.activeElement && parent.contains(focused)) focused.focus({ preventScroll: true });
}

function unfoldGroupOf(field) {
  const group = field.element.closest("details");
  if (group) group.open = true;
}

/** Return {element, body, show} for a group of fields that folds away under its name. */
function foldedGroup(name) {
  const tally = h("span", {});
  const body = h("div", {});
  const title = name.replace(/^./, (letter) => letter.toUpperCase());
  const element = h("details", { class: "kf-group" }, h("summary", {}, title, tally), body);
  let wasOpenBeforeSearch = null; // This is null while there is no search.

  function show({ isEmpty, setCount, faults, isSearching }) {
    element.hidden = isEmpty;
    if (faults.length) {
      tally.className = faults.every((fault) => fault.warning) ? "fault warning" : "fault";
      tally.textContent = say("needs a look");
    } else {
      tally.className = "hint";
      tally.textContent = setCount ? say("{count} set", { count: setCount }) : "";
    }
    if (isSearching) {
      wasOpenBeforeSearch ??= element.open;
      element.open = true;
    } else if (wasOpenBeforeSearch !== null) {
      element.open = wasOpenBeforeSearch;
      wasOpenBeforeSearch = null;
    }
  }
  return { element, body, show };
}
