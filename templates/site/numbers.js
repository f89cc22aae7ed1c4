// A puzzle that is solved by writing a number in every cell. To the page, it is a game like any other.
"use strict";

mazebook.Numbers = class {
  static MOST_DIGITS = 5;

  #right;
  #history = [];
  #isFresh = true; // Whether the next digit begins a number.

  constructor(maze) {
    this.maze = maze;
    this.#right = maze.flood(maze.start).distance; // The nearest first.
    this.#restore(this.#blank);
  }

  get steps() {
    return Object.keys(this.written).length;
  }

  get isSolved() {
    return this.#open === undefined;
  }

  /** A number is judged when the player has left it, or has no other cell to fill. */
  get wrong() {
    const isFull = this.steps === [...this.#right.keys()].filter((cell) => !this.#isGiven(cell)).length;
    const isTyping = (cell) => cell === this.head && !this.#isFresh && !(isFull && this.#isLongEnough(cell));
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
    const fits = ([cell, text]) => this.#right.has(Number(cell)) && /^\d+$/.test(text);
    if (!written || !Object.entries(written).every(fits) || !this.#right.has(head) || !Number.isFinite(time)) return;
    if (this.steps) this.#history.push(this.saved);
    this.#restore(saved);
  }

  reset() {
    if (this.steps) this.#history.push(this.saved);
    this.#restore(this.#blank);
  }

  undo() {
    const earlier = this.#history.pop();
    if (earlier) this.#restore({ ...earlier, time: Math.max(this.time, earlier.time) });
  }

  tap(point) {
    this.#choose(this.maze.cellAt(point));
  }

  /** To the next cell that way, whether or not a wall is between. */
  steer(direction) {
    const { maze, head } = this;
    const cost = (cell) => mazebook.apart(maze.centres[head], maze.centres[cell]) * (1 + maze.turn(head, cell, direction));
    const ahead = [...maze.centres.keys()].filter((cell) => cell !== head && maze.turn(head, cell, direction) < 0.75);
    this.#choose(mazebook.least(ahead, cost) ?? head);
  }

  type(digit) {
    const text = (this.#isFresh ? "" : (this.written[this.head] ?? "")) + digit;
    if (text.length <= this.constructor.MOST_DIGITS) this.#write(String(Number(text)));
  }

  erase() {
    this.#write(this.written[this.head]?.slice(0, -1));
  }

  /** Writes the nearest number that is missing or wrong. */
  hint() {
    if (this.isSolved) return [];
    this.#choose(this.#open);
    this.#write(String(this.#right.get(this.head)));
    this.#isFresh = true;
    return [];
  }

  get #blank() {
    return { written: {}, head: [...this.#right.keys()].find((cell) => !this.#isGiven(cell)) ?? this.maze.start, time: 0 };
  }

  get #open() {
    return [...this.#right.keys()].find((cell) => !this.#isGiven(cell) && !this.#isRight(cell));
  }

  #isGiven(cell) {
    return this.#right.get(cell) < this.maze.given;
  }

  #isRight(cell) {
    return this.written[cell] === String(this.#right.get(cell));
  }

  #isLongEnough(cell) {
    return this.written[cell].length >= String(this.#right.get(cell)).length;
  }

  #choose(cell) {
    this.head = cell;
    this.#isFresh = true;
  }

  #write(text) {
    if (this.#isGiven(this.head) || this.isSolved) return;
    this.#history.push(this.saved);
    if (text) this.written[this.head] = text;
    else delete this.written[this.head];
    this.#isFresh = false;
  }

  #restore({ written, head, time }) {
    Object.assign(this, { written: { ...written }, time });
    this.#choose(head);
  }
};

/** Returns the function that draws a game's numbers on the board. */
mazebook.numbersOn = (board, maze) => {
  const look = { class: "numbers in-puzzle", "text-anchor": "middle", "stroke-width": 0.14 * maze.room };
  const layer = board.add("g", look, board.element.querySelector(".walls").parentNode); // Over the star.
  return (game) => {
    const wrong = new Set(game.wrong);
    layer.replaceChildren();
    for (const [cell, text] of Object.entries(game.written)) {
      const [[x, y], size] = [maze.spots[cell], maze.room * Math.min(0.5, 1.1 / text.length)];
      const attributes = { x, y: y + 0.35 * size, "font-size": size, class: wrong.has(Number(cell)) ? "wrong" : "" };
      board.add("text", attributes, layer).textContent = text;
    }
  };
};
