// Joins the page's controls to the game, and shows how it stands.
"use strict";

{
  const { Board, Flood, Game, Maze, Numbers, apart, least, say } = mazebook;
  const [GRAB_PIXELS, FINGER_PIXELS] = [30, 16];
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
  // A project may hold an older copy of any one script, or of the page: hence each `?.` and `??` on their parts.
  maze.spots ??= maze.centres;
  const isWriting = Boolean(Numbers) && maze.given !== undefined;
  const game = isWriting ? new Numbers(maze) : new Game(maze);
  const { code, task } = player.dataset;
  const save = game.load && mazebook.memoryOf?.(game, code, task, () => show());
  const board = new Board(player.querySelector(".board"), maze.room, maze.typeSize);
  const flood = maze.shapes && new Flood(maze, board);

  const layer = board.add("g", { class: "in-puzzle" });
  const pen = (name, width) => board.add("path", { class: name, "stroke-width": width * maze.room }, layer);
  const trailWidth = maze.isStepwise ? 0.12 : 0.36;
  const marks = { visited: pen("visited", 0), halo: pen("halo", 0), trail: pen("trail", trailWidth), exits: pen("exits", 0), hint: pen("hint", 0.24), head: pen("head", 0.08) };
  marks.hint.setAttribute("stroke-dasharray", `0 ${0.42 * maze.room}`);
  // A sign or a number may cover the dots, so there rings lie over everything.
  const rings = board.add("g", { class: "in-puzzle", fill: "none", "stroke-width": 0.08 * maze.room }, layer.parentNode);
  const [headRing, hintRing] = ["head-ring", "hint-ring"].map((name) => board.add("path", { class: name }, rings));
  const hasSigns = maze.isStepwise || Boolean(board.element.querySelector(".signs"));
  const ringAt = (cell) => (hasSigns && cell !== undefined ? (maze.frames?.[cell] ?? board.dot(maze.spots[cell], 0.5)) : "");
  player.classList.toggle("stepwise", Boolean(maze.isStepwise));

  const showFinds = maze.finds && mazebook.findsOn?.(board, maze, player);
  const showNumbers = isWriting && mazebook.numbersOn(board, maze);

  const view = () => ["solution", "distances"].find((name) => document.getElementById(name) && location.hash === `#${name}`) ?? "puzzle";
  const isPlaying = () => view() === "puzzle" && !game.isSolved;
  const isFlooding = () => view() === "distances" && Boolean(flood);

  const write = (name, text) => {
    for (const element of player.querySelectorAll(`[data-shows=${name}]`)) {
      if (element.textContent !== String(text)) element.textContent = text; // Or it would be read out again.
    }
  };

  // The clock runs from the first move, and only while the puzzle is in sight.
  let since = null;
  const time = () => {
    const now = performance.now();
    game.time = (game.time ?? 0) + now - (since ?? now);
    since = (game.hasBegun ?? game.steps) && isPlaying() && !document.hidden ? now : null;
    const seconds = Math.floor(game.time / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };

  const comparison = () => {
    const values = { best: maze.longest?.cost ?? game.best, cost: maze.costOf(game.trail), count: game.mistakes };
    if (maze.longest) return say(words.longest, values);
    if (Object.keys(maze.costs).length) return say(words.cheapest, values);
    if (game.hasDetours === false) return game.mistakes ? say(words.mistakes ?? "", values) : "";
    return say(game.steps === game.best ? words.perfect : words.shortest, values);
  };

  const praise = () => {
    if (isWriting) return say(words.filled, { time: time() });
    const finished = (game.steps === 1 && words.finishedInOne) || words.finished;
    return `${say(finished, { time: time(), steps: game.steps })} ${comparison()}`.trim();
  };

  const showTrail = () => {
    const { head, trail, stairs } = game;
    const exits = game.isSolved || maze.isStepwise ? [] : maze.links[head].filter((cell) => cell !== trail.at(-2));
    marks.trail.setAttribute("d", maze.line(trail));
    marks.head.setAttribute("d", board.dot(maze.spots[head], 0.36));
    marks.visited.setAttribute("d", maze.frames ? trail.map((cell) => maze.frames[cell]).join("") : "");
    headRing.setAttribute("d", ringAt(head));
    marks.exits.setAttribute("d", exits.map((cell) => board.dot(maze.spots[cell], cell === stairs ? 0.7 : 0.12)).join(""));
    showFinds?.(trail);
  };

  const show = () => {
    const { head, isSolved, notice } = game;
    if (isWriting) showNumbers(game);
    else showTrail();
    marks.halo.setAttribute("d", board.dot(maze.spots[head], Math.max(0.46, 11 / (maze.room * board.pixelsPerUnit))));
    write("steps", game.steps);
    write("time", time());
    write("notice", notice ? say(words[notice] ?? "", { cost: isWriting || maze.costOf(game.trail), best: game.best }) : "");
    player.dataset.notice = notice ?? "";
    if (isSolved === player.classList.contains("solved")) return;
    player.classList.toggle("solved", isSolved);
    verdict.textContent = isSolved ? praise() : "";
    if (!isSolved) return;
    mazebook.remember(code, task);
    // The verdict stands below a spelled word, and not over it, so it may be out of sight.
    if (player.querySelector(".blanks")) verdict.parentNode.scrollIntoView({ block: "nearest" });
  };

  let hint = [];
  const showHint = (cells) => {
    hint = cells;
    marks.hint.setAttribute("d", hint.length > 1 ? maze.line(hint) : "");
    hintRing.setAttribute("d", ringAt(hint.slice(1).at(-1)));
  };

  /** Makes a move, and shows it. What is left of a hint stays for as long as the player keeps to it. */
  const play = (move) => {
    move();
    const passed = hint.indexOf(game.head);
    showHint(passed < 0 || hint.length < 2 ? [] : game.hint().slice(0, hint.length - passed));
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
    stairs: () => play(() => game.run(game.stairs)),
    type: (digit) => play(() => game.type(digit)),
    erase: () => play(() => game.erase()),
    hint: () => {
      if (maze.hasAnswer && isPlaying()) showHint(game.hint());
      show();
    },
    reset: () => {
      showHint([]);
      play(() => game.reset());
      game.time = 0;
      write("time", time());
      board.element.focus({ preventScroll: true });
    },
    flood: () => flood.play(),
    drain: () => countFrom(maze.start),
    zoomIn: () => zoom(ZOOM_STEP),
    zoomOut: () => zoom(1 / ZOOM_STEP),
    print: () => print(),
  };

  const settle = () => {
    follow();
    save?.();
  };

  const act = (name, value) => {
    actions[name](value);
    settle();
  };

  const steer = (direction) => {
    const exitOf = (cell, among) => maze.exitFor(cell, direction, [...DIRECTIONS.keys()], among);
    if (isPlaying()) play(() => (isWriting ? game.steer(direction) : game.run(exitOf(game.head, game.exits))));
    else if (isFlooding() && exitOf(flood.root) !== undefined) countFrom(maze.corridor(flood.root, exitOf(flood.root)).at(-1));
    settle();
  };

  /** Whether a point is on the dot, or on the arrow or picture that stands before an untrodden start. */
  const isOnHead = (point) => {
    const { head, trail } = game;
    const gap = (cell) => apart(maze.centres[cell], point);
    const pixels = gap(head) * board.pixelsPerUnit;
    const isOnTrail = trail.slice(0, -1).includes(maze.cellAt(point)) && least(trail, gap) !== head;
    const [x, y, radius] = maze.gate ?? [];
    if (trail.length === 1 && apart([x, y], point) < 1.3 * radius) return true;
    return isOnTrail ? pixels < FINGER_PIXELS : gap(head) < maze.room || pixels < GRAB_PIXELS;
  };

  let stairsAtGrab;
  mazebook.watchGestures(board, {
    grab(point) {
      if (!isPlaying() || isWriting) return false;
      stairsAtGrab = game.stairs;
      if (maze.cellAt(point) === game.stairs) game.run(game.stairs);
      else if (isOnHead(point)) game.begin();
      else return false;
      return true;
    },
    drag: (from, to) => play(() => game.drag(from, to)),
    cancel: () => play(() => (game.cancel ? game.cancel() : game.undo())),
    drop(point) {
      // From one end of the stairs to the other: what the finger crossed on the way was not meant.
      if (point && maze.cellAt(point) === stairsAtGrab && game.head !== stairsAtGrab && isPlaying()) {
        game.cancel();
        actions.stairs();
      }
      settle();
    },
    tap(point) {
      if (isPlaying()) play(() => game.tap(point));
      else if (isFlooding()) countFrom(maze.cellAt(point));
      if (view() !== "solution") settle();
    },
  });

  /** The action that a key asks for, and its value. */
  const shortcutFor = ({ key, target }) => {
    if (isWriting && /^\d$/.test(key)) return ["type", key];
    if (isWriting && (key === "Backspace" || key === "Delete")) return ["erase"];
    if ((key === "Enter" || key === " ") && !target.matches("a, button")) {
      if (game.stairs !== undefined) return ["stairs"];
      if (key === "Enter" && maze.finish === undefined && !isWriting) return ["anchor"];
    }
    return [SHORTCUTS[key.length === 1 ? key.toLowerCase() : key]];
  };

  // Keys work without a click on the maze first, but not from the rest of the page, where arrows scroll.
  addEventListener("keydown", (event) => {
    const isOurs = event.target === document.body || player.contains(event.target);
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey || view() === "solution") return;
    const [direction] = [...DIRECTIONS].find(([, codes]) => codes.includes(event.code)) ?? [];
    const [shortcut, value] = shortcutFor(event);
    if (direction && shortcut !== "type") steer(direction);
    else if (shortcut && (view() === "puzzle" || shortcut.startsWith("zoom"))) act(shortcut, value);
    else return;
    event.preventDefault();
  });

  for (const button of player.querySelectorAll("[data-do]")) {
    button.addEventListener("click", (event) => {
      act(button.dataset.do, button.value);
      // After a click on a tool, Enter is for the maze again, and not for that tool.
      if (event.detail && button.closest(".tools")) board.element.focus({ preventScroll: true });
    });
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
  board.makeReadable?.(maze.centres[game.head]);
  showView();
}
