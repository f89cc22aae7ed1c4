// Joins the page's controls to the game, and shows how it stands.
"use strict";

{
  const { Board, Flood, Game, Maze, apart, least, say } = mazebook;
  const GRAB_PIXELS = 30;
  const ZOOM_STEP = 1.6;

  // By place on the keyboard, not by letter, so that they lie the same way in every layout.
  const DIRECTIONS = new Map([
    [[0, -1], ["ArrowUp", "KeyW", "Numpad8"]],
    [[1, 0], ["ArrowRight", "KeyD", "Numpad6"]],
    [[0, 1], ["ArrowDown", "KeyS", "KeyX", "Numpad2"]],
    [[-1, 0], ["ArrowLeft", "KeyA", "Numpad4"]],
    [[-1, -1], ["KeyQ", "Numpad7"]],
    [[1, -1], ["KeyE", "Numpad9"]],
    [[-1, 1], ["KeyZ", "Numpad1"]],
    [[1, 1], ["KeyC", "Numpad3"]],
  ]);
  const SHORTCUTS = { Backspace: "undo", u: "undo", h: "hint", "+": "zoomIn", "=": "zoomIn", "-": "zoomOut" };

  const player = document.querySelector(".player");
  const verdict = player.querySelector(".verdict [role=status]");
  const [data, words] = ["maze_data", "maze_words"].map((id) => JSON.parse(document.getElementById(id).textContent));
  const maze = new Maze(data);
  const game = new Game(maze);
  const board = new Board(player.querySelector(".board"), maze.room);
  const flood = maze.shapes && new Flood(maze, board);

  const layer = board.add("g", { class: "in-puzzle" });
  const pen = (name, width) => board.add("path", { class: name, "stroke-width": width * maze.room }, layer);
  const marks = { halo: pen("halo", 0), trail: pen("trail", 0.36), exits: pen("exits", 0), hint: pen("hint", 0.24), head: pen("head", 0.08) };
  marks.hint.setAttribute("stroke-dasharray", `0 ${0.42 * maze.room}`);

  const view = () => (maze.hasAnswer && { "#solution": "solution", "#distances": "distances" }[location.hash]) || "puzzle";
  const isPlaying = () => view() === "puzzle" && !game.isSolved;
  const isFlooding = () => view() === "distances" && Boolean(flood);

  const write = (name, text) => {
    for (const element of player.querySelectorAll(`[data-shows=${name}]`)) element.textContent = text;
  };

  // The clock runs from the first step, and only while the puzzle is in sight.
  const clock = { spent: 0, since: null };
  const time = () => {
    const now = performance.now();
    clock.spent += now - (clock.since ?? now);
    clock.since = game.steps && isPlaying() && !document.hidden ? now : null;
    const seconds = Math.floor(clock.spent / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };

  const comparison = () => {
    const values = { best: game.best, cost: maze.costOf(game.trail) };
    if (maze.longest) return say(words.longest, values);
    // What the cheapest route costs is part of the answer.
    if (Object.keys(maze.costs).length) return maze.hasAnswer ? say(words.cheapest, values) : "";
    return say(game.steps === game.best ? words.perfect : words.shortest, values);
  };

  const show = () => {
    const { head, trail, isSolved } = game;
    const centre = maze.centres[head];
    const exits = isSolved || maze.isCounting ? [] : maze.links[head].filter((cell) => cell !== trail.at(-2));
    marks.trail.setAttribute("d", maze.line(trail));
    marks.head.setAttribute("d", board.dot(centre, 0.36));
    marks.halo.setAttribute("d", board.dot(centre, Math.max(0.46, 11 / (maze.room * board.pixelsPerUnit))));
    marks.exits.setAttribute("d", exits.map((cell) => board.dot(maze.centres[cell], 0.12)).join(""));
    write("steps", game.steps);
    write("time", time());
    if (isSolved === player.classList.contains("solved")) return;
    player.classList.toggle("solved", isSolved);
    verdict.textContent = isSolved ? `${say(words.finished, { time: time(), steps: game.steps })} ${comparison()}` : "";
    if (isSolved) mazebook.remember(player.dataset.code);
  };

  /** Makes a move, and shows it. A hint stays for as long as the player keeps to it. */
  let hint = [];
  const play = (move) => {
    move();
    hint = hint.includes(game.head) ? hint.slice(hint.indexOf(game.head)) : [];
    marks.hint.setAttribute("d", hint.length > 1 ? maze.line(hint) : "");
    show();
  };

  const focus = () => maze.centres[isFlooding() ? flood.root : game.head];
  const follow = () => board.reveal(focus());
  const countFrom = (cell) => write("flooded", say(words.flooded, flood.countFrom(cell)));

  const zoom = (factor) => {
    board.zoomBy(factor, board.toScreen(focus()));
    follow();
    show();
  };

  const actions = {
    undo: () => play(() => game.undo()),
    anchor: () => play(() => game.anchor()),
    hint: () => play(() => (hint = maze.hasAnswer ? game.hint() : [])),
    reset: () => {
      Object.assign(clock, { spent: 0, since: null });
      hint = [];
      play(() => game.reset());
      board.element.focus({ preventScroll: true });
    },
    flood: () => flood.play(),
    drain: () => countFrom(maze.start),
    zoomIn: () => zoom(ZOOM_STEP),
    zoomOut: () => zoom(1 / ZOOM_STEP),
    print: () => print(),
  };

  const act = (name) => {
    actions[name]();
    follow();
  };

  const steer = (direction) => {
    const exitOf = (cell) => maze.exitFor(cell, direction, [...DIRECTIONS.keys()]);
    if (isPlaying()) play(() => game.run(exitOf(game.head)));
    else if (isFlooding() && exitOf(flood.root) !== undefined) countFrom(maze.corridor(flood.root, exitOf(flood.root)).at(-1));
    follow();
  };

  mazebook.watchGestures(board, {
    grab(point) {
      const gap = (cell) => apart(maze.centres[cell], point);
      const reach = Math.max(maze.room, GRAB_PIXELS / board.pixelsPerUnit);
      const nearest = least(game.trail, gap);
      const cell = gap(game.head) < reach ? game.head : gap(nearest) < 0.6 * maze.room ? nearest : null;
      if (!isPlaying() || cell === null) return false;
      game.begin();
      game.backTo(cell);
      return true;
    },
    drag: (from, to) => play(() => game.drag(from, to)),
    drop: follow,
    tap(point) {
      if (isPlaying()) play(() => game.tap(point));
      else if (isFlooding()) countFrom(maze.cellAt(point));
      if (view() !== "solution") follow();
    },
  });

  // Keys work without a click on the maze first, but not from the rest of the page, where arrows scroll.
  addEventListener("keydown", (event) => {
    const isOurs = event.target === document.body || player.contains(event.target);
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey || view() === "solution") return;
    const [direction] = [...DIRECTIONS].find(([, codes]) => codes.includes(event.code)) ?? [];
    const isAnchoring = event.key === "Enter" && maze.finish === undefined && !event.target.matches("a, button");
    const shortcut = isAnchoring ? "anchor" : SHORTCUTS[event.key];
    if (direction) steer(direction);
    else if (shortcut && (view() === "puzzle" || shortcut.startsWith("zoom"))) act(shortcut);
    else return;
    event.preventDefault();
  });

  for (const button of player.querySelectorAll("[data-do]")) {
    button.addEventListener("click", () => act(button.dataset.do));
  }

  const links = player.querySelectorAll(".views a");
  const showView = () => {
    for (const link of links) link.setAttribute("aria-current", link.hash === `#${view()}`);
    if (isFlooding() && flood.root === undefined) flood.countFrom(maze.start);
    show();
  };
  for (const link of links) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      location.replace(link.hash); // So that Back leaves the maze, and does not go through its views.
      showView();
    });
  }

  board.element.tabIndex = 0;
  board.element.setAttribute("role", "application");
  board.element.setAttribute("aria-label", words.name);
  board.element.setAttribute("aria-describedby", "how_to_play");
  addEventListener("hashchange", showView);
  document.addEventListener("visibilitychange", time);
  setInterval(() => write("time", time()), 250);
  showView();
}
