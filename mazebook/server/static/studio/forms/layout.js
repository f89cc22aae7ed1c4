// Where each field stands: among the few that come first, or in a folded group that a search can open.

import { h } from "../../serve/dom.js";

const PUZZLE_PLACE = 10; // Among the numbers that keys have as `first`.

export function layout(fields, puzzle, puzzles) {
  // The generator is declared first, but is the last thing that anyone should try.
  const all = [...fields.values()].toSorted((a, b) => (a.key.name === "generator") - (b.key.name === "generator"));
  const first = h("div", { class: "kf-first" });
  const search = h("input", { type: "search", placeholder: "Find a setting", "aria-label": "Find a setting", oninput: () => find(search.value) });
  const nothing = h("p", { class: "hint", role: "status" });
  const groups = new Map([...new Set(all.map(({ key }) => key.group))].map((name) => [name, foldedGroup(name)]));
  const heading = h("div", { class: "kf-more-heading" }, h("span", {}, "More settings"), search);
  const more = h("div", { class: "kf-more" }, heading, nothing, [...groups.values()].map((group) => group.element));
  const element = h("div", {}, first, more);
  let now = null;
  let faulty = new Set();

  // Of two ways to say one thing, such as a level and an age, only one is shown, with a switch to the other.
  const preferred = new Map();
  for (const field of all) {
    for (const other of all.filter(({ key }) => key.first && field.key.first && field.key.rivals.includes(key.name))) {
      field.offer(`By ${other.label.toLowerCase()}`, () => {
        preferred.set(field, other).set(other, other);
        arrange();
        other.open();
      });
    }
  }

  function standing(field) {
    const rivals = all.filter(({ key }) => key === field.key || field.key.rivals.includes(key.name));
    const holds = ({ key }) => ![undefined, "none"].includes(now.states.get(key.name).typed);
    return preferred.get(field) ?? rivals.find(holds) ?? rivals.find(({ key }) => key.first);
  }

  function comingFirst() {
    const stateOf = (field) => now.states.get(field.key.name);
    const isOfUse = (field) => !stateOf(field).idle && !(now.kind === "page" && field.key.isOnPaper);
    const leads = ({ key }) => key.first && (!key.firstIn || (now.role === "document" && key.firstIn === now.kind));
    const placed = all.filter(leads).map((field) => [field.key.first, standing(field)]);
    const ofUse = placed.filter(([, field]) => isOfUse(field) && (!field.key.needs || stateOf(field).isSet));
    if (puzzle && now.kind !== "page") {
      const names = puzzles.filter(({ value }) => now.puzzles.includes(value)).flatMap(({ keys }) => keys);
      ofUse.push([PUZZLE_PLACE, puzzle], ...names.map((name) => [PUZZLE_PLACE, fields.get(name)]));
    }
    return [...new Set(ofUse.toSorted(([a], [b]) => a - b).map(([, field]) => field))];
  }

  function arrange() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = (field) => words.every((word) => field.words.includes(word));
    // A field that is being typed in stays where it is.
    const held = all.find((field) => field.element.contains(document.activeElement) && document.activeElement.matches("input, textarea"));
    const top = comingFirst().filter((field) => field !== held || !more.contains(held.element));
    if (held && first.contains(held.element) && !top.includes(held)) top.splice([...first.children].indexOf(held.element), 0, held);
    place(first, top);
    for (const field of top) field.element.hidden = false;

    let count = 0;
    for (const [name, group] of groups) {
      const members = all.filter((field) => field.key.group === name && !top.includes(field));
      const isSet = (field) => now.states.get(field.key.name).isSet;
      const isForeign = ({ key }) => key.only && key.only !== now.kind;
      const shown = members.filter((field) => (words.length ? matches(field) : isSet(field) || !isForeign(field)));
      place(group.body, members);
      for (const field of members) field.element.hidden = !shown.includes(field);
      const faults = members.flatMap(({ key }) => now.faults.get(key.name) ?? []);
      group.show(shown.length, members.filter(isSet).length, faults, words.length > 0);
      count += shown.length;
    }
    const above = words.length ? top.filter(matches) : [];
    const link = (field) => h("button", { type: "button", class: "kf-link", onclick: () => reveal(field) }, field.label);
    nothing.replaceChildren(...(above.length ? ["Above: ", ...above.map(link)] : words.length && !count ? ["No setting has these words."] : []));
  }

  function unfold(field) {
    const group = field.element.closest("details");
    if (group) group.open = true;
  }

  function reveal(field) {
    find("");
    unfold(field);
    field.element.scrollIntoView({ block: "center" });
    field.open();
  }

  function find(words) {
    search.value = words;
    more.classList.toggle("kf-searching", words !== "");
    arrange();
    heading.scrollIntoView({ block: "start" });
  }

  function show(states, kinds, faults, { kind, role }) {
    if (JSON.stringify([...states]) !== JSON.stringify([...(now?.states ?? [])])) preferred.clear();
    now = { states, puzzles: kinds, faults, kind, role };
    arrange();
    for (const name of faults.keys()) if (fields.has(name) && !faulty.has(name)) unfold(fields.get(name));
    faulty = new Set(faults.keys());
  }

  return { element, show, reveal, find };
}

/** Leaves alone what is in its place already, and gives the focus back to what had to move. */
function place(parent, fields) {
  const focused = document.activeElement;
  const wanted = fields.map((field) => field.element);
  for (const child of [...parent.children].filter((one) => !wanted.includes(one))) child.remove();
  wanted.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
  if (focused !== document.activeElement && parent.contains(focused)) focused.focus({ preventScroll: true });
}

function foldedGroup(name) {
  const tally = h("span", {});
  const body = h("div", {});
  const title = name.replace(/^./, (letter) => letter.toUpperCase());
  const element = h("details", { class: "kf-group" }, h("summary", {}, title, tally), body);
  let wasOpen = null; // Before the search began.
  function show(shown, set, faults, isSearching) {
    element.hidden = shown === 0;
    tally.className = faults.length ? (faults.every((fault) => fault.warning) ? "fault warning" : "fault") : "hint";
    tally.textContent = faults.length ? "needs a look" : set ? `${set} set` : "";
    if (isSearching) [wasOpen, element.open] = [wasOpen ?? element.open, true];
    else if (wasOpen !== null) [element.open, wasOpen] = [wasOpen, null];
  }
  return { element, body, show };
}
