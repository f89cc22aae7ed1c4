// Makes the control for the groups of pupils: a row for each, and a button that adds one.

import { h } from "../serve/dom.js";
import { groupRow } from "./group_row.js";
import { say } from "./phrases.js";

export function classGroupsControl(key, context) {
  const list = h("div", { class: "kf-rows" });
  const addButton = h(
    "button",
    { type: "button", class: "kf-link", id: context.id, "aria-label": say("Add a group"), onclick: add },
    `+ ${say("Add a group")}`,
  );
  const element = h("div", { role: "group", "aria-labelledby": `${context.id}-label` }, list, addButton);
  let rows = [];
  let rowsMade = 0;
  let names = [];

  /** Open one group's fields and close the others', or close them if they are open. */
  function toggle(row) {
    const wasOpen = row.isOpen();
    for (const other of rows) other.setOpen(other === row && !wasOpen);
  }

  async function add() {
    const numberedName = (number) => say("Group {number}", { number });
    let number = names.length + 1;
    while (names.includes(numberedName(number))) number += 1;
    if (await context.choose({ new_name: numberedName(number) }, "Add a group")) rows.at(-1)?.selectName();
  }

  /** Show the groups. A row stays where it is, though a new name moves its group to the end of the file's list. */
  function show({ classGroups }) {
    names = classGroups.map(({ name }) => name);
    const unused = new Set(rows);
    function take(test) {
      const row = [...unused].find(test);
      unused.delete(row);
      return row;
    }
    const namesakes = classGroups.map((group) => take((row) => row.name() === group.name));
    for (const [index, group] of classGroups.entries()) (namesakes[index] ?? take(Boolean) ?? addRow()).show(group);
    for (const row of unused) row.element.remove();
    rows = rows.filter((row) => !unused.has(row));
  }

  function addRow() {
    rowsMade += 1;
    rows.push(groupRow(context, `${context.id}-${rowsMade}`, toggle, (name) => names.includes(name)));
    list.append(rows.at(-1).element);
    return rows.at(-1);
  }

  function openFaultyGroup() {
    const faulty = rows.find((row) => row.element.matches(".kf-faulty"));
    if (faulty && !faulty.isOpen()) toggle(faulty);
    faulty?.element.querySelector("p.fault")?.closest(".kf-field").querySelector("input, button").focus();
  }

  return { element, show, open: openFaultyGroup, isWanted: ({ table }) => table.rows.length > 0 };
}
