// Shows what the trail has picked up: letters in the blanks, and signs in a tray and ticked off on the board.
"use strict";

/** Returns the function that shows what a given trail has picked up. */
mazebook.createFindsView = (board, maze, page) => {
  const blanks = page.querySelectorAll(".blanks i");
  const tray = page.querySelector(".tray");
  const signs = board.element.querySelector(".signs");
  const { room, finds } = maze;

  const fillBlanks = (trail) => {
    const letters = trail.filter((cell) => cell in finds).map((cell) => finds[cell]);
    blanks.forEach((blank, index) => (blank.textContent = letters[index] ?? ""));
  };
  if (blanks.length || !signs) return fillBlanks;

  // Each sign in the tray is a window on the board's own drawing, so any sign looks as it does there.
  signs.id = "signs";
  const cells = Object.keys(finds).map(Number).sort((a, b) => finds[a].localeCompare(finds[b]));
  const windows = cells.map((cell) => {
    const [x, y] = maze.spots[cell];
    const viewBox = `${x - room / 2} ${y - room / 2} ${room} ${room}`;
    const view = board.add("svg", { viewBox, "aria-hidden": true }, tray);
    board.add("use", { href: "#signs", "stroke-linejoin": "round" }, view);
    return view;
  });
  const ticks = board.add("g", { class: "ticks in-puzzle", "stroke-width": 0.06 * room }, signs.parentNode);
  const count = tray.querySelector("span");
  tray.hidden = false;

  return (trail) => {
    const found = cells.filter((cell) => trail.includes(cell));
    windows.forEach((view, index) => view.classList.toggle("found", found.includes(cells[index])));
    const text = mazebook.say(count.dataset.words, { count: found.length, total: cells.length });
    if (count.textContent !== text) count.textContent = text;
    ticks.replaceChildren();
    for (const cell of found) {
      const [x, y] = maze.spots[cell].map((position) => position + 0.28 * room);
      board.add("path", { d: board.dot([x, y], 0.2) }, ticks);
      const check = `M${x - 0.1 * room} ${y}l${0.07 * room} ${0.08 * room}l${0.13 * room} ${-0.16 * room}`;
      board.add("path", { d: check, class: "check" }, ticks);
    }
  };
};
