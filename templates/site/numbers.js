// A puzzle that is solved by writing a number in every cell. To the page, it is a game like any other.
"use strict";

mazebook.Numbers = class {
  static MAX_DIGITS = 5;

  #distances;
  #history = [];
  #startsNumber = true; // Whether the next digit begins a number.

  constructor(maze) {
    this.maze = maze;
    this.#distances = maze.flood(maze.start).distance; // The right number for each cell, the nearest first.
    this.#restore(this.#blankGame);
  }

  get steps() {
    return Object.keys(this.written).length;
  }

  get hasBegun() {
    return this.steps > 0;
  }

  get isSolved() {
    return this.#nearestUnsolved === undefined;
  }

  /** Returns the cells with a wrong number. One is judged once the player leaves it, or has filled every cell. */
  get wrong() {
    const isFull = this.steps === this.#cellsToFill.length;
    const isTyping = (cell) => cell === this.head && !this.#startsNumber && !(isFull && this.#isLongEnough(cell));
    return Object.keys(this.written).map(Number).filter((cell) => !this.#isRight(cell) && !isTyping(cell));
  }

  get notice() {
    return this.wrong.length ? "miscounted" : undefined;
  }

  get saved() {
    return { written: { ...this.written }, head: this.head, time: this.time };
  }

  get earlier() {
    return this.#history.at(-1);
  }

  load(saved) {
    const { written, head, time } = saved ?? {};
    const fits = ([cell, text]) => this.#distances.has(Number(cell)) && /^\d+$/.test(text);
    const isValid = written && Object.entries(written).every(fits) && this.#distances.has(head);
    if (!isValid || !Number.isFinite(time)) return;
    if (this.steps) this.#history.push(this.saved);
    this.#restore(saved);
  }

  reset() {
    if (this.steps) this.#history.push(this.saved);
    this.#restore(this.#blankGame);
  }

  undo() {
    const earlier = this.#history.pop();
    if (earlier) this.#restore({ ...earlier, time: Math.max(this.time, earlier.time) });
  }

  tap(point) {
    this.#choose(this.maze.cellAt(point));
  }

  /** Goes to the next cell in a direction, whether or not a wall is between. */
  steer(direction) {
    const { maze, head } = this;
    const angle = (cell) => maze.angleOff(head, cell, direction);
    const cost = (cell) => mazebook.distance(maze.centres[head], maze.centres[cell]) * (1 + angle(cell));
    const ahead = [...maze.centres.keys()].filter((cell) => cell !== head && angle(cell) < 0.75);
    this.#choose(mazebook.minBy(ahead, cost) ?? head);
  }

  type(digit) {
    const text = this.#startsNumber ? digit : (this.written[this.head] ?? "") + digit;
    if (text.length <= this.constructor.MAX_DIGITS) this.#write(String(Number(text)));
  }

  erase() {
    this.#write(this.written[this.head]?.slice(0, -1));
  }

  /** Writes the nearest number that is missing or wrong. Unlike a walk, it leaves no cells to mark. */
  hint() {
    if (this.isSolved) return [];
    this.#choose(this.#nearestUnsolved);
    this.#write(String(this.#distances.get(this.head)));
    this.#startsNumber = true;
    return [];
  }

  get #cellsToFill() {
    return [...this.#distances.keys()].filter((cell) => !this.#isGiven(cell));
  }

  get #blankGame() {
    return { written: {}, head: this.#cellsToFill[0] ?? this.maze.start, time: 0 };
  }

  get #nearestUnsolved() {
    return this.#cellsToFill.find((cell) => !this.#isRight(cell));
  }

  #isGiven(cell) {
    return this.#distances.get(cell) < this.maze.given;
  }

  #isRight(cell) {
    return this.written[cell] === String(this.#distances.get(cell));
  }

  #isLongEnough(cell) {
    return this.written[cell].length >= String(this.#distances.get(cell)).length;
  }

  #choose(cell) {
    this.head = cell;
    this.#startsNumber = true;
  }

  #write(text) {
    if (this.#isGiven(this.head) || this.isSolved) return;
    this.#history.push(this.saved);
    if (text) this.written[this.head] = text;
    else delete this.written[this.head];
    this.#startsNumber = false;
  }

  #restore({ written, head, time }) {
    Object.assign(this, { written: { ...written }, time });
    this.#choose(head);
  }
};

/** Returns the function that draws a game's numbers on the board. */
mazebook.createNumbersView = (board, maze) => {
  const look = { class: "numbers in-puzzle", "text-anchor": "middle", "stroke-width": 0.14 * maze.room };
  const layer = board.add("g", look, board.element.querySelector(".walls").parentNode); // Over the star.
  return (game) => {
    const wrong = new Set(game.wrong);
    layer.replaceChildren();
    for (const [cell, text] of Object.entries(game.written)) {
      const [x, y] = maze.spots[cell];
      const size = maze.room * Math.min(0.5, 1.1 / text.length);
      const attributes = { x, y: y + 0.35 * size, "font-size": size, class: wrong.has(Number(cell)) ? "wrong" : "" };
      board.add("text", attributes, layer).textContent = text;
    }
  };
};
