// The rules of play. The trail only ever grows along a passage, so no input can take it through a wall.
"use strict";

mazebook.Game = class {
  static HINT_STEPS = 6;

  #history;
  #fromAnchor;

  constructor(maze) {
    this.maze = maze;
    this.reset();
  }

  reset() {
    this.#history = [];
    this.steps = 0; // Forward, wrong turns included.
    this.#restore([this.maze.start]);
  }

  get head() {
    return this.trail.at(-1);
  }

  /** The least that a route from the trail's first cell to its last can cost. */
  get best() {
    return this.#fromAnchor.distance.get(this.head);
  }

  get isSolved() {
    const { finish, longest } = this.maze;
    return longest ? this.best === longest.cost : this.head === finish;
  }

  /** Starts a move: all that happens until the next one is undone together. */
  begin() {
    const last = this.#history.at(-1);
    if (!last || !this.#isAt(last)) this.#history.push([...this.trail]);
  }

  undo() {
    while (this.#history.length) {
      const earlier = this.#history.pop();
      if (!this.#isAt(earlier)) return this.#restore(earlier);
    }
  }

  /** In the search for the longest path, the player chooses where the trail starts. */
  anchor() {
    this.begin();
    this.#restore([this.head]);
  }

  /** Takes a way out, and runs on to the next fork. */
  run(exit) {
    if (exit === undefined) return;
    this.begin();
    this.#walk(this.#corridor(exit));
  }

  /** Along the corridor that was tapped, back to a cell of the trail, or else just that way. */
  tap(point) {
    const { maze, head } = this;
    const cell = maze.cellAt(point);
    if (cell === head) return;
    if (this.trail.includes(cell)) {
      this.begin();
      return this.backTo(cell);
    }
    const leading = maze.links[head].filter((exit) => this.#corridor(exit).includes(cell));
    const [x, y] = maze.centres[head];
    const guess = maze.isCounting ? undefined : maze.exitToward(head, [point[0] - x, point[1] - y]);
    this.run(mazebook.least(leading, (exit) => this.#corridor(exit).indexOf(cell)) ?? guess);
  }

  /** Follows a pointer in short hops, however far it has gone since it was last seen. */
  drag(from, to) {
    const hops = Math.ceil((5 * mazebook.apart(from, to)) / this.maze.room);
    for (let hop = 1; hop <= hops; hop++) this.#follow(mazebook.between(from, to, hop / hops));
  }

  /** Takes up the trail at a cell of it. */
  backTo(cell) {
    this.#walk([cell]);
  }

  /** The head, and the next few right steps from it. */
  hint() {
    const { finish, longest } = this.maze;
    const { farthest, rings } = this.#fromAnchor;
    const goal = !longest ? finish : farthest === longest.cost ? rings[farthest][0] : longest.end;
    return this.maze.flood(this.head).pathTo(goal).slice(0, this.constructor.HINT_STEPS + 1);
  }

  #follow(point) {
    const { apart, least } = mazebook;
    const { links, centres, room } = this.maze;
    const { head } = this;
    const gap = (cell) => apart(centres[cell], point);
    const nearest = least(links[head], gap);
    if (nearest !== undefined && gap(nearest) < 0.65 * gap(head)) return this.#walk([nearest]);
    // A finger may cut a corner, but not double back round the end of a wall.
    const span = (a, b) => apart(centres[a], centres[b]);
    const isCorner = (via, end) => span(head, end) > 1.25 * Math.max(span(head, via), span(via, end));
    for (const via of this.maze.isCounting ? [] : links[head]) {
      const end = links[via].find((cell) => gap(cell) < 0.45 * room && isCorner(via, cell));
      if (end !== undefined) return this.#walk([via, end]);
    }
  }

  #corridor(exit) {
    return this.maze.corridor(this.head, exit, (cell) => cell === this.maze.finish || cell === this.trail[0]);
  }

  /** To step on the trail is to erase it back to there. */
  #walk(cells) {
    for (const cell of cells) {
      if (this.isSolved) return;
      const index = this.trail.lastIndexOf(cell);
      if (index < 0) {
        this.trail.push(cell);
        this.steps++;
      } else {
        this.trail.length = index + 1;
      }
    }
  }

  #isAt(trail) {
    return trail.length === this.trail.length && trail.every((cell, index) => cell === this.trail[index]);
  }

  #restore(trail) {
    if (trail[0] !== this.trail?.[0]) this.#fromAnchor = this.maze.flood(trail[0]);
    this.trail = trail;
  }
};
