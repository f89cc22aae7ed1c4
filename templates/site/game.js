// A walk through the states that the build exports. It knows no rule: only which moves there are.
"use strict";

mazebook.Game = class {
  static HINT_STEPS = 6;

  #cells; // Of each state. In a plain maze, the states are the cells.
  #moves;
  #goals;
  #path; // The states so far. None comes twice: to return to one erases the loop.
  #history = [];
  #left;
  #fromAnchor;
  #refusal;
  #wasHinted = false;

  constructor(maze) {
    const { states, links, start, finish } = maze;
    this.maze = maze;
    this.#cells = states?.cells ?? [...links.keys()];
    this.#moves = states?.moves.map((offsets, state) => offsets.map((offset) => state + offset)) ?? links;
    this.#goals = states?.solved ?? (finish === undefined ? [] : [finish]);
    this.first = states?.first ?? start;
    this.reset();
  }

  get trail() {
    return this.#path.map((state) => this.#cells[state]);
  }

  get head() {
    return this.#cells[this.#path.at(-1)];
  }

  /** The least that it can cost to get from the trail's beginning to its end, once that is a goal. */
  get best() {
    return this.maze.states ? this.#left[this.first] : this.#fromAnchor.distance.get(this.head);
  }

  get isSolved() {
    return this.#hasArrived && (!this.#mustBeBest || this.maze.costOf(this.trail) === this.best);
  }

  /** Whether anything has been tried: a step, a wrong answer, or the choice of a start. */
  get hasBegun() {
    return this.steps > 0 || this.mistakes > 0 || this.#path[0] !== this.first;
  }

  /** Whether one could stray and still arrive. If not, there is no shortest way to speak of. */
  get hasDetours() {
    return this.#left.filter(Number.isFinite).length > this.best + 1 || !this.maze.isStepwise;
  }

  /** The name of what there is to say just now, if anything. */
  get notice() {
    const { longest, finish, hasAnswer } = this.maze;
    const state = this.#path.at(-1);
    if (this.isSolved) return undefined;
    if (this.#refusal) return this.#refusal;
    if (this.#hasArrived) return longest ? "roundabout" : "dearer";
    if (this.head === finish) return "unfinished";
    if (longest && !this.#goals.length && this.head === longest.end && this.#wasHinted) return "anchor";
    if (longest && this.#isAtFarEnd) return Object.keys(this.maze.costs).length ? "cheaper" : "nearer";
    // Without its answers, a puzzle says no more than can be seen.
    if (hasAnswer ? this.#isLost(state) : !this.#moves[state].length) return "lost";
    return this.stairs === undefined ? undefined : "stairs";
  }

  /** The other end of the stairs underfoot. */
  get stairs() {
    return this.maze.stairsFrom?.(this.head);
  }

  /** The cells that one might try next, rightly or not. */
  get exits() {
    const { maze, head } = this;
    if (!maze.isStepwise) return maze.links[head].filter((cell) => cell !== this.stairs);
    const offered = [...this.#moves[this.#path.at(-1)].map((state) => this.#cells[state]), ...this.#decoys];
    const isBehind = (cell) => maze.turn(head, cell, this.#toward(maze.centres[this.#previous])) < 0.1;
    return this.#previous === undefined || offered.some(isBehind) ? offered : [...offered, this.#previous];
  }

  /** All that is needed to go on from here, as JSON. */
  get saved() {
    return { path: [...this.#path], steps: this.steps, mistakes: this.mistakes, time: this.time };
  }

  /** What Undo would bring back. */
  get earlier() {
    return this.#history.findLast((saved) => !this.#isAt(saved.path));
  }

  /** Goes on from a saved game, if it is one of this maze. */
  load(saved) {
    const { path, steps, mistakes, time } = saved ?? {};
    const begins = (state) => (this.maze.finish === undefined ? Number.isInteger(state) && state in this.#cells : state === this.first);
    const follows = (state, index) => (index ? this.#moves[path[index - 1]].includes(state) : begins(state));
    if (!Array.isArray(path) || !path.length || !path.every(follows) || ![steps, mistakes, time].every(Number.isFinite)) return;
    this.begin();
    this.#restore(saved);
  }

  reset() {
    if (this.#path) this.begin();
    this.#restore({ path: [this.first], steps: 0, mistakes: 0, time: 0 });
  }

  /** Starts a move: all that happens until the next one is undone together. */
  begin() {
    this.#refusal = undefined;
    if (this.#history.length && this.#isAt(this.#history.at(-1).path)) this.#history.pop();
    this.#history.push(this.saved);
  }

  /** Takes back the move that is under way, as if it had never been. */
  cancel() {
    this.#restore(this.#history.pop() ?? this.saved);
  }

  /** Wrong turns and time stay counted. After Reset, those of the earlier game come back. */
  undo() {
    const { earlier } = this;
    this.#refusal = undefined;
    if (!earlier) return;
    this.#history.length = this.#history.indexOf(earlier);
    const counts = ["steps", "mistakes", "time"].map((name) => [name, Math.max(this[name], earlier[name])]);
    const hasOtherStart = earlier.path[0] !== this.#path[0];
    this.#restore({ path: earlier.path, ...Object.fromEntries(counts) });
    if (hasOtherStart) this.steps = earlier.steps;
  }

  /** In the search for the longest path, the player chooses where the trail starts. Steps count from there. */
  anchor() {
    if (this.maze.finish !== undefined) return;
    this.begin();
    this.#restore({ ...this.saved, path: [this.#path.at(-1)], steps: 0 });
  }

  /** Takes a way out, and runs on to the next fork, sign or refusal. */
  run(exit) {
    this.begin();
    if (exit !== undefined) this.#walk(this.#corridor(exit));
    else if (this.maze.isStepwise) this.#refusal = this.maze.decoys ? "unreached" : "refused";
  }

  /** Along the corridor that was tapped, back to a cell of the trail, or else just that way. */
  tap(point) {
    const { maze, head, trail, exits, stairs } = this;
    const cell = maze.cellAt(point);
    const [x, y] = point;
    const tab = maze.tabs?.find(([, , left, top, right, bottom]) => left < x && x < right && top < y && y < bottom);
    if (tab) return this.run(tab[0] === head ? tab[1] : undefined);
    if (stairs !== undefined && (cell === head || cell === stairs)) return this.run(stairs);
    if (cell === head) return;
    const back = trail.includes(cell) ? trail.length - 1 - trail.lastIndexOf(cell) : Infinity;
    const ahead = (exit) => this.#stepsTo(cell, exit);
    const onward = mazebook.least(exits.filter((exit) => maze.isStepwise || exit !== this.#previous), ahead);
    if (onward !== undefined && ahead(onward) <= back) return this.run(onward);
    if (back < Infinity) {
      this.begin();
      return this.backTo(cell);
    }
    const behind = exits.find((exit) => ahead(exit) < Infinity);
    this.run(behind ?? (maze.isStepwise ? undefined : maze.exitToward(head, this.#toward(point), exits)));
  }

  /** Follows a pointer in short hops, however far it has gone since it was last seen. */
  drag(from, to) {
    const hops = Math.ceil((5 * mazebook.apart(from, to)) / this.maze.room);
    for (let hop = 1; hop <= hops; hop++) {
      const point = mazebook.between(from, to, hop / hops);
      if (!this.maze.isStepwise) this.#follow(point);
      else if (!this.#refusal) this.#land(point); // Or scribbling would find every answer.
    }
  }

  /** Returns to a cell of the trail. What was picked up since is carried there, if the rules allow. */
  backTo(cell) {
    const { trail } = this;
    const index = trail.lastIndexOf(cell);
    const way = [];
    for (let at = trail.indexOf(this.head, index); at > index; at = trail.indexOf(trail[at - 1], index)) way.push(trail[at - 1]);
    const end = way.reduce((state, next) => this.#moveTo(next, state), this.#path.at(-1));
    const isCarried = end !== undefined && trail.slice(index + 1).some((each) => each in (this.maze.finds ?? {}));
    if (this.maze.states && isCarried) this.#walk(way);
    else if (!this.isSolved) this.#path.length = index + 1;
  }

  /** The head, the way back to where the trail went wrong for good, and the next few right steps. */
  hint() {
    const { maze, trail } = this;
    const ahead = maze.isStepwise ? 1 : this.constructor.HINT_STEPS;
    this.#wasHinted = true;
    if (!this.#goals.length) return maze.flood(this.head).pathTo(maze.longest?.end ?? this.head).slice(0, ahead + 1);
    const [left, mustBeBest] = [this.#left, this.#mustBeBest];
    const isRight = (from, to) => left[from] === left[to] + this.#toll(to);
    const strays = (state, index) => this.#isLost(state) || (mustBeBest && index && !isRight(this.#path[index - 1], state));
    const wrong = this.#path.findIndex(strays);
    const kept = wrong < 0 ? trail.length - 1 : wrong - 1;
    const states = [this.#path[kept]];
    while (states.length <= ahead && left[states.at(-1)]) {
      states.push(this.#moves[states.at(-1)].find((next) => isRight(states.at(-1), next)));
    }
    return [...trail.slice(kept + 1).reverse(), ...states.map((state) => this.#cells[state])];
  }

  get #previous() {
    return this.#cells[this.#path.at(-2)];
  }

  get #decoys() {
    return this.maze.decoys?.[this.head] ?? [];
  }

  get #hasArrived() {
    return this.#goals.includes(this.#path.at(-1));
  }

  /** Whether no step leads farther from the trail's beginning, so that its two ends are the player's answer. */
  get #isAtFarEnd() {
    const { distance } = this.#fromAnchor;
    return this.maze.links[this.head].every((cell) => distance.get(cell) <= distance.get(this.head));
  }

  get #mustBeBest() {
    return Boolean(this.maze.longest) || Object.keys(this.maze.costs).length > 0;
  }

  #isLost(state) {
    return Boolean(this.maze.states) && this.#left[state] === Infinity;
  }

  #toll(state) {
    return this.maze.costs[this.#cells[state]] ?? 1;
  }

  #toward([x, y]) {
    const [headX, headY] = this.maze.centres[this.head];
    return [x - headX, y - headY];
  }

  #moveTo(cell, state) {
    return this.#moves[state]?.find((next) => this.#cells[next] === cell);
  }

  #follow(point) {
    const { apart, least } = mazebook;
    const { links, centres, room } = this.maze;
    const { head, exits } = this;
    const gap = (cell) => apart(centres[cell], point);
    const nearest = least(exits, gap);
    if (nearest !== undefined && gap(nearest) < 0.65 * gap(head)) return this.#walk([nearest]);
    // A finger may cut a corner, but not double back round the end of a wall.
    const span = (a, b) => apart(centres[a], centres[b]);
    const isCorner = (via, end) => span(head, end) > 1.25 * Math.max(span(head, via), span(via, end));
    for (const via of exits) {
      const end = links[via].find((cell) => gap(cell) < 0.45 * room && isCorner(via, cell));
      if (end !== undefined) return this.#walk([via, end]);
    }
  }

  #land(point) {
    const { centres, room, decoys } = this.maze;
    const { apart } = mazebook;
    // A cell beside the head may be a wide box. One that is jumped to must not be taken for the one before it.
    const reach = (exit) => 0.4 * (decoys ? apart(centres[this.head], centres[exit]) : room);
    const cell = this.exits.find((exit) => apart(centres[exit], point) < reach(exit));
    if (cell !== undefined) this.#walk([cell]);
  }

  #corridor(exit) {
    const { maze } = this;
    const isSign = (cell) => maze.stairsFrom?.(cell) !== undefined || (maze.states && cell in (maze.finds ?? {}));
    return maze.corridor(this.head, exit, (cell) => cell === maze.finish || cell === this.#cells[this.#path[0]] || isSign(cell));
  }

  /** How far along a corridor a cell lies. A bridge that it runs under comes before all else. */
  #stepsTo(cell, exit) {
    const cells = this.#corridor(exit);
    const isUnder = cells.some((there, index) => this.maze.bridgeOver?.(cells[index - 1] ?? this.head, there) === cell);
    return isUnder ? 0 : cells.indexOf(cell) + 1 || Infinity;
  }

  /** A move where there is one. Otherwise a step back erases, and any other step is refused. */
  #walk(cells) {
    for (const cell of cells) {
      if (this.isSolved) return;
      const state = this.#moveTo(cell, this.#path.at(-1));
      const isDecoy = this.#decoys.includes(cell);
      if (state === undefined && (isDecoy || cell !== this.#previous)) {
        this.#refusal = "refused";
        this.mistakes += isDecoy;
        return;
      }
      this.#refusal = undefined;
      const index = state === undefined ? this.#path.length - 2 : this.#path.lastIndexOf(state);
      if (index < 0) {
        this.#path.push(state);
        this.steps++; // Forward, wrong turns included.
      } else {
        this.#path.length = index + 1;
      }
    }
  }

  #isAt(path) {
    return path.length === this.#path.length && path.every((state, index) => state === this.#path[index]);
  }

  #restore({ path, steps, mistakes, time }) {
    if (path[0] !== this.#path?.[0]) this.#aimFrom(path[0]);
    Object.assign(this, { steps, mistakes, time });
    this.#path = [...path];
    this.#refusal = undefined;
  }

  #aimFrom(anchor) {
    const { maze } = this;
    if (!maze.states) this.#fromAnchor = maze.flood(anchor);
    if (maze.longest) {
      // With water, a path may cost more one way than the other. It can be walked from either end.
      const isEnd = ([cell, far]) => Math.max(far, far - this.#toll(cell) + this.#toll(anchor)) === maze.longest.cost;
      this.#goals = [...this.#fromAnchor.distance].filter(isEnd).map(([cell]) => cell);
    }
    this.#left = this.#costsLeft();
  }

  /** From each state to a goal: Dijkstra's algorithm, against the moves. */
  #costsLeft() {
    const sources = this.#moves.map(() => []);
    this.#moves.forEach((targets, state) => targets.forEach((target) => sources[target].push(state)));
    const left = this.#moves.map(() => Infinity);
    const rings = [[...this.#goals]];
    for (let far = 0; far < rings.length; far++) {
      for (const state of rings[far] ?? []) {
        if (left[state] < Infinity) continue;
        left[state] = far;
        (rings[far + this.#toll(state)] ??= []).push(...sources[state]);
      }
    }
    return left;
  }
};
