// Shows one printed page, which is called a leaf: its picture, its caption and its buttons.
import { h } from "./dom.js";
import { Picture } from "./pictures.js";
import { altOf, keyOf } from "./spreads.js";

/** Returns the view of one page, as `{element, picture, describe}`. The two options are those of `pageViewer`. */
export function leafView({ mazeActions, onOpen }) {
  const picture = new Picture();
  const mazes = h("div", { class: "leaf-mazes" });
  const label = h("span");
  const edit = onOpen && h("button", { type: "button", class: "quiet", onclick: () => onOpen(page) }, "Edit");
  const draftMark = h("strong", { class: "leaf-draft", hidden: true }, "Draft: left out of the PDF");
  const paper = h("div", { class: "leaf-paper" }, picture.element, draftMark, mazes);
  const element = h("figure", { class: "leaf" }, paper, h("figcaption", {}, label, edit));
  let page = null;
  let isCurrent = false;

  paper.addEventListener("click", (event) => {
    if (page.file && !event.target.closest("button")) onOpen?.(page);
  });

  function mazeButtons(index) {
    const buttons = mazeActions.map(({ label: words, run }) => {
      const onclick = () => isCurrent && page.mazes[index].code && run(page.mazes[index]);
      return h("button", { type: "button", onclick }, words, h("span"));
    });
    return h("div", { class: "leaf-maze" }, buttons);
  }

  /** Puts the buttons on each maze. They stay while their mazes change, so that the keyboard keeps its place. */
  function placeMazeButtons() {
    while (mazes.children.length > page.mazes.length) mazes.lastChild.remove();
    for (const [index, maze] of page.mazes.entries()) {
      const area = mazes.children[index] ?? mazes.appendChild(mazeButtons(index));
      const [left, top, width, height] = (maze.box ?? []).map((share) => `${100 * share}%`);
      Object.assign(area.style, { left: left ?? "", top: top ?? "", width: width ?? "", height: height ?? "" });
      area.classList.toggle("placed", Boolean(maze.box));
      for (const [place, button] of [...area.children].entries()) {
        button.hidden = !mazeActions[place].suits(maze);
        button.setAttribute("aria-disabled", !(isCurrent && maze.code));
        button.lastChild.textContent = ` (${maze.number})`;
        button.lastChild.className = maze.box || page.mazes.length === 1 ? "visually-hidden" : "";
      }
    }
  }

  /** Shows the facts of a page. `isUpToDate` is false while its mazes may no longer be those in the files. */
  function describe(leaf, isUpToDate) {
    page = { ...leaf, page: leaf.number };
    isCurrent = isUpToDate;
    Object.assign(element.dataset, { side: leaf.side, place: keyOf(leaf) });
    picture.alt = altOf(leaf);
    label.textContent = leaf.label;
    draftMark.hidden = !leaf.is_draft;
    if (edit) {
      edit.hidden = !leaf.file;
      edit.setAttribute("aria-label", `Edit ${altOf(leaf)}`);
    }
    if (mazeActions) placeMazeButtons();
  }

  return { element, picture, describe };
}
