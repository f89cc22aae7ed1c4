// Joins the page's controls to the game, and shows how it stands.
"use strict";

{
  const { Board, Flood, Game, Maze, Numbers, distance, minBy, say } = mazebook;
  const GRAB_PIXELS = 30; // A drag that starts this near the head draws.
  const FINGER_PIXELS = 16; // On the trail, it must start this near.
  const ZOOM_STEP = 1.6;

  // Keys are named by their place on the keyboard, not by their letter, to lie the same way in every layout.
  const KEYS_BY_DIRECTION = new Map([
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
  const readJson = (id) => JSON.parse(document.getElementById(id).textContent);
  const words = readJson("maze_words");
  const maze = new Maze(readJson("maze_data"));
  const isWriting = maze.given !== undefined; // Whether the puzzle is to write numbers, and not to walk.
  const game = isWriting ? new Numbers(maze) : new Game(maze);
  const { code, task } = player.dataset;
  const save = mazebook.keepGame(game, code, task, () => show());
  const board = new Board(player.querySelector(".board"), maze.room, maze.typeSize);
  const flood = maze.shapes && new Flood(maze, board);

  // What is drawn on the board.

  const layer = board.add("g", { class: "in-puzzle" });
  const addMark = (name, width) => board.add("path", { class: name, "stroke-width": width * maze.room }, layer);
  const marks = {
    visited: addMark("visited", 0),
    halo: addMark("halo", 0),
    trail: addMark("trail", maze.isStepwise ? 0.12 : 0.36),
    exits: addMark("exits", 0),
    hint: addMark("hint", 0.24),
    head: addMark("head", 0.08),
  };
  marks.hint.setAttribute("stroke-dasharray", `0 ${0.42 * maze.room}`);

  // A sign or a number may cover the dots, so in such a maze rings lie over everything.
  const hasSigns = maze.isStepwise || Boolean(board.element.querySelector(".signs"));
  const rings = board.add("g", { class: "in-puzzle", fill: "none", "stroke-width": 0.08 * maze.room }, layer.parentNode);
  const headRing = board.add("path", { class: "head-ring" }, rings);
  const hintRing = board.add("path", { class: "hint-ring" }, rings);
  const ringAt = (cell) => {
    if (!hasSigns || cell === undefined) return "";
    return maze.isStepwise ? maze.frames[cell] : board.dot(maze.spots[cell], 0.5);
  };
  player.classList.toggle("stepwise", maze.isStepwise);

  const showFinds = maze.finds && mazebook.createFindsView(board, maze, player);
  const showNumbers = isWriting && mazebook.createNumbersView(board, maze);

  // How the game stands.

  const isChosenView = (name) => location.hash === `#${name}` && document.getElementById(name);
  const currentView = () => ["solution", "distances"].find(isChosenView) ?? "puzzle";
  const isPlaying = () => currentView() === "puzzle" && !game.isSolved;
  const isFlooding = () => currentView() === "distances" && Boolean(flood);

  const write = (name, text) => {
    for (const element of player.querySelectorAll(`[data-shows=${name}]`)) {
      // A screen reader would read out even an unchanged text again.
      if (element.textContent !== String(text)) element.textContent = text;
    }
  };

  let runningSince = null;
  /** Brings the game's time up to date, and returns it as text. It runs from the first move, while in sight. */
  const updateClock = () => {
    const now = performance.now();
    if (runningSince !== null) game.time += now - runningSince;
    runningSince = game.hasBegun && isPlaying() && !document.hidden ? now : null;
    const seconds = Math.floor(game.time / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };

  /** Returns the sentence that compares a finished walk with the best one. */
  const comparisonText = () => {
    const values = { best: maze.longest?.cost ?? game.bestCost, cost: maze.costOf(game.trail), count: game.mistakes };
    if (maze.longest) return say(words.longest, values);
    if (maze.hasCosts) return say(words.cheapest, values);
    if (!game.hasDetours) return game.mistakes ? say(words.mistakes, values) : "";
    return say(game.steps === game.bestCost ? words.perfect : words.shortest, values);
  };

  const verdictText = () => {
    if (isWriting) return say(words.filled, { time: updateClock() });
    const finished = game.steps === 1 ? words.finishedInOne : words.finished;
    return `${say(finished, { time: updateClock(), steps: game.steps })} ${comparisonText()}`.trim();
  };

  const noticeText = (notice) => {
    if (!notice) return "";
    return say(words[notice], isWriting ? {} : { cost: maze.costOf(game.trail), best: game.bestCost });
  };

  const showTrail = () => {
    const { head, trail, stairs } = game;
    const exits = game.isSolved || maze.isStepwise ? [] : maze.links[head].filter((cell) => cell !== trail.at(-2));
    marks.trail.setAttribute("d", maze.line(trail));
    marks.head.setAttribute("d", board.dot(maze.spots[head], 0.36));
    marks.visited.setAttribute("d", maze.isStepwise ? trail.map((cell) => maze.frames[cell]).join("") : "");
    headRing.setAttribute("d", ringAt(head));
    const exitDots = exits.map((cell) => board.dot(maze.spots[cell], cell === stairs ? 0.7 : 0.12));
    marks.exits.setAttribute("d", exitDots.join(""));
    showFinds?.(trail);
  };

  const show = () => {
    const { head, isSolved, notice } = game;
    if (isWriting) showNumbers(game);
    else showTrail();
    const haloRadius = Math.max(0.46, 11 / (maze.room * board.pixelsPerUnit)); // It is never under 11 pixels.
    marks.halo.setAttribute("d", board.dot(maze.spots[head], haloRadius));
    write("steps", game.steps);
    write("time", updateClock());
    write("notice", noticeText(notice));
    player.dataset.notice = notice ?? "";
    if (isSolved === player.classList.contains("solved")) return;
    player.classList.toggle("solved", isSolved);
    verdict.textContent = isSolved ? verdictText() : "";
    if (!isSolved) return;
    mazebook.markSolved(code, task);
    // The verdict stands below a spelled word, and not over it, so it may be out of sight.
    if (player.querySelector(".blanks")) verdict.parentNode.scrollIntoView({ block: "nearest" });
  };

  let hint = [];
  const showHint = (cells) => {
    hint = cells;
    marks.hint.setAttribute("d", hint.length > 1 ? maze.line(hint) : "");
    hintRing.setAttribute("d", ringAt(hint.slice(1).at(-1)));
  };

  // What the player does.

  /** Makes a move, and shows it. What is left of a hint stays for as long as the player keeps to it. */
  const play = (move) => {
    move();
    const passed = hint.indexOf(game.head);
    showHint(passed < 0 || hint.length < 2 ? [] : game.hint().slice(0, hint.length - passed));
    show();
  };

  const focusPoint = () => maze.centres[isFlooding() ? flood.root : game.head];
  const revealFocus = () => board.reveal(focusPoint());
  const isReachable = (cell) => maze.flood(maze.start).distance.has(cell); // An edited maze may have a sealed part.
  const countFrom = (cell) => isReachable(cell) && write("flooded", say(words.flooded, flood.countFrom(cell)));

  const zoom = (factor) => {
    board.zoomBy(factor, board.toScreen(focusPoint()));
    revealFocus();
    show();
  };

  // A button names one of these in `data-do`.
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
      write("time", updateClock());
      board.element.focus({ preventScroll: true });
    },
    flood: () => flood.play(),
    drain: () => countFrom(maze.start),
    zoomIn: () => zoom(ZOOM_STEP),
    zoomOut: () => zoom(1 / ZOOM_STEP),
    print: () => print(),
  };

  const finishMove = () => {
    revealFocus();
    save();
  };

  const act = (name, value) => {
    actions[name](value);
    finishMove();
  };

  const steer = (direction) => {
    const exitOf = (cell, among) => maze.exitFor(cell, direction, [...KEYS_BY_DIRECTION.keys()], among);
    if (isPlaying()) {
      play(() => (isWriting ? game.steer(direction) : game.run(exitOf(game.head, game.exits))));
    } else if (isFlooding()) {
      const exit = exitOf(flood.root);
      if (exit !== undefined) countFrom(maze.corridor(flood.root, exit).at(-1));
    }
    finishMove();
  };

  /** Returns whether a point is on the head's dot, or on the arrow or picture that stands before an untrodden start. */
  const isOnHead = (point) => {
    const { head, trail } = game;
    const gap = (cell) => distance(maze.centres[cell], point);
    const pixels = gap(head) * board.pixelsPerUnit;
    const isOnTrail = trail.slice(0, -1).includes(maze.cellAt(point)) && minBy(trail, gap) !== head;
    if (maze.gate && trail.length === 1) {
      const [x, y, radius] = maze.gate;
      if (distance([x, y], point) < 1.3 * radius) return true;
    }
    return isOnTrail ? pixels < FINGER_PIXELS : gap(head) < maze.room || pixels < GRAB_PIXELS;
  };

  let stairsAtGrab;
  mazebook.watchGestures(board, {
    grab(point) {
      if (!isPlaying() || isWriting) return false;
      stairsAtGrab = game.stairs;
      if (maze.cellAt(point) === game.stairs) game.run(game.stairs);
      else if (isOnHead(point)) game.beginMove();
      else return false;
      return true;
    },
    drag: (from, to) => play(() => game.drag(from, to)),
    cancel: () => play(() => game.cancelMove()),
    drop(point) {
      // A drag from one end of the stairs to the other takes them. What it crossed on the way was not meant.
      if (maze.cellAt(point) === stairsAtGrab && game.head !== stairsAtGrab && isPlaying()) {
        game.cancelMove();
        actions.stairs();
      }
      finishMove();
    },
    tap(point) {
      if (isPlaying()) play(() => game.tap(point));
      else if (isFlooding()) countFrom(maze.cellAt(point));
      if (currentView() !== "solution") finishMove();
    },
  });

  /** Returns the action that a key asks for, and its value. */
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
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey || currentView() === "solution") return;
    const [direction] = [...KEYS_BY_DIRECTION].find(([, codes]) => codes.includes(event.code)) ?? [];
    const [shortcut, value] = shortcutFor(event);
    if (direction && shortcut !== "type") steer(direction);
    else if (shortcut && (currentView() === "puzzle" || shortcut.startsWith("zoom"))) act(shortcut, value);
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

  const viewLinks = player.querySelectorAll(".views a");
  const showView = () => {
    for (const link of viewLinks) link.setAttribute("aria-current", link.hash === `#${currentView()}`);
    if (isFlooding() && flood.root === undefined) flood.countFrom(maze.start);
    show();
  };
  for (const link of viewLinks) {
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
  document.addEventListener("visibilitychange", updateClock);
  setInterval(() => write("time", updateClock()), 250);
  board.makeReadable(maze.centres[game.head]);
  showView();
}
