// Shows one page at a time of the sheets or of the key, as large as fits, and knows which maze is in view.

import { label } from "./page_data.js";

export const desk = document.getElementById("desk");
const pager = document.getElementById("pager");
const pageNumber = document.getElementById("page_number");
const mazeMenu = document.getElementById("which_maze");

const shown = { sheets: null, key: null }; // Each is a `Pages`, or null.
let view = "sheets";
let page = 1;
let mazes = []; // Each has a `number`, a `name`, a `code`, its `pupil`'s index, and its `pages` in the sheets and in the key.

new ResizeObserver(([{ contentRect }]) => {
  desk.style.setProperty("--room-width", contentRect.width);
  desk.style.setProperty("--room-height", contentRect.height);
}).observe(desk);

mazeMenu.addEventListener("change", () => turnToMaze(mazeInView()));

/** Put these pages in the place of the "sheets" or the "key". With null, there are none. */
export function lay(name, pages) {
  if (shown[name] === pages) return;
  shown[name]?.remove();
  shown[name] = pages;
  pages?.turnTo(1);
  desk.querySelector(".example")?.remove();
  if (!shown[view]) view = "sheets";
  draw();
}

export function listMazes(newMazes) {
  mazes = newMazes;
  mazeMenu.replaceChildren(...mazes.map(({ name, code }) => new Option(`${name} · ${code}`)));
  mazeMenu.hidden = mazes.length < 2;
  draw();
}

/** Return the maze that is played or downloaded: the one chosen in the menu, which follows the pages. */
export const mazeInView = () => mazes[mazeMenu.selectedIndex];

/** Show the "sheets" or the "key", at the same maze. */
export function showView(name) {
  view = name;
  page = mazeInView()?.pages[name] ?? 1;
  draw();
}

export function turnBy(step) {
  const count = shown[view].sections.length;
  page = ((page - 1 + step + count) % count) + 1;
  draw();
}

export function turnToMaze(maze) {
  if (!maze) return;
  mazeMenu.selectedIndex = mazes.indexOf(maze);
  showView(view);
}

/** Return the mazes of the pupil who has this index in the class list. */
export const mazesOfPupil = (index) => mazes.filter((maze) => maze.pupil === index);

/** Have only the sheets of these mazes printed, until anything else is shown. */
export function printOnly(wanted) {
  shown.sheets.printOnly(wanted.map((maze) => maze.pages.sheets));
}

function draw() {
  const count = shown[view]?.sections.length ?? 1;
  page = Math.min(page, count);
  shown[view]?.turnTo(page);
  for (const [name, pages] of Object.entries(shown)) pages?.element.classList.toggle("in-view", name === view);
  for (const button of document.querySelectorAll("[data-do=view]")) {
    button.setAttribute("aria-pressed", button.value === view);
  }
  for (const button of document.querySelectorAll("[data-do][value=key]")) button.disabled = !shown.key;
  pager.hidden = count < 2;
  pageNumber.value = `${page}/${count}`;
  pageNumber.setAttribute("aria-label", label("page_of", { page, total: count }));
  const isOnPage = (maze) => maze?.pages[view] === page;
  if (!isOnPage(mazeInView())) mazeMenu.selectedIndex = Math.max(0, mazes.findIndex(isOnPage));
}
