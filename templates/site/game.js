// A walk through the states that the build exports. It knows no rule: only which moves there are.
"use strict";

/**
 * The game of walking through a maze. A *state* is a cell, with whatever the rule remembers there, such as the keys
 * in hand. The *trail* is the cells of the states walked so far, and the *head* is the last of those.
 */
mazebook.Game = class {
  static HINT_STEPS = 6;

  #cells; // The cell of each state. In a plain maze, the states are the cells.
  #moves; // The states that can follow each state.
  #goals;
  #path; // The states so far. None comes twice: to return to one erases the loop.
  #history = [];
  #costToGoal; // For each state. It is Infinity where no goal can be reached.
  #fromAnchor; // The distances from the trail's first cell, in a maze with no rule.
  #refusal; // The name of the notice that says why the last step was refused.
  #wasHinted = false;

  constructor(maze) {
    const { states, links, start, finish } = maze;
    this.maze = maze;
    if (states) {
      this.#cells = states.cells;
      this.#moves = states.moves.map((offsets, state) => offsets.map((offset) => state + offset));
      this.#goals = states.solved;
      this.first = states.first;
    } else {
      this.#cells = [...links.keys()];
      this.#moves = links;
      this.#goals = finish === undefined ? [] : [finish];
      this.first = start;
    }
    this.reset();
  }

  get trail() {
    return this.#path.map((state) => this.#cells[state]);
  }

  get head() {
    return this.#cells[this.#state];
  }

  /** Returns the least cost of getting from the trail's beginning to its end, once that end is a goal. */
  get bestCost() {
    return this.maze.states ? this.#costToGoal[this.first] : this.#fromAnchor.distance.get(this.head);
  }

  get isSolved() {
    return this.#hasArrived && (!this.#mustBeBest || this.maze.costOf(this.trail) === this.bestCost);
  }

  /** Returns whether anything has been tried: a step, a wrong answer, or the choice of a start. */
  get hasBegun() {
    return this.steps > 0 || this.mistakes > 0 || this.#path[0] !== this.first;
  }

  /** Returns whether one could stray and still arrive. If not, there is no shortest way to speak of. */
  get hasDetours() {
    return this.#costToGoal.filter(Number.isFinite).length > this.bestCost + 1 || !this.maze.isStepwise;
  }

  /** Returns the name of the notice that the page should show just now, if there is one. */
  get notice() {
    const { longest, finish, hasAnswer, hasCosts } = this.maze;
    if (this.isSolved) return undefined;
    if (this.#refusal) return this.#refusal;
    if (this.#hasArrived) return longest ? "roundabout" : "dearer";
    if (this.head === finish) return "unfinished";
    if (longest && !this.#goals.length && this.head === longest.end && this.#wasHinted) return "anchor";
    if (longest && this.#isAtFarEnd) return hasCosts ? "cheaper" : "nearer";
    // Without its answers, a puzzle says no more than can be seen.
    const isLost = hasAnswer ? this.#isLost(this.#state) : !this.#moves[this.#state].length;
    if (isLost) return "lost";
    return this.stairs === undefined ? undefined : "stairs";
  }

  /** Returns the cell at the other end of the stairs, if the head is on any. */
  get stairs() {
    return this.maze.stairsFrom(this.head);
  }

  /** Returns the cells that the player might try next, rightly or not. */
  get exits() {
    const { maze, head } = this;
    if (!maze.isStepwise) return maze.links[head].filter((cell) => cell !== this.stairs);
    const offered = [...this.#moves[this.#state].map((state) => this.#cells[state]), ...this.#decoys];
    if (this.#previous === undefined) return offered;
    // The way back is offered too, unless another exit lies in the same direction.
    const backward = this.#directionTo(maze.centres[this.#previous]);
    return offered.some((cell) => maze.angleOff(head, cell, backward) < 0.1) ? offered : [...offered, this.#previous];
  }

  /** Returns all that is needed to go on from here, in a form that JSON can hold. */
  get saved() {
    return { path: [...this.#path], steps: this.steps, mistakes: this.mistakes, time: this.time };
  }

  /** Returns the saved game that Undo would bring back. */
  get earlier() {
    return this.#history.findLast((saved) => !this.#isAt(saved.path));
  }

  /** Goes on from a saved game, if it is one of this maze. */
  load(saved) {
    const { path, steps, mistakes, time } = saved ?? {};
    if (!Array.isArray(path) || !this.#isValidPath(path) || ![steps, mistakes, time].every(Number.isFinite)) return;
    this.beginMove();
    this.#restore(saved);
  }

  reset() {
    if (this.#path) this.beginMove();
    this.#restore({ path: [this.first], steps: 0, mistakes: 0, time: 0 });
  }

  /** Starts a move: all that happens until the next one is undone together. */
  beginMove() {
    this.#refusal = undefined;
    if (this.#history.length && this.#isAt(this.#history.at(-1).path)) this.#history.pop();
    this.#history.push(this.saved);
  }

  /** Takes back the move that is under way, as if it had never been. */
  cancelMove() {
    this.#restore(this.#history.pop() ?? this.saved);
  }

  /** Takes back the last move. Wrong turns and time stay counted. After Reset, the earlier game's come back. */
  undo() {
    const { earlier } = this;
    this.#refusal = undefined;
    if (!earlier) return;
    this.#history.length = this.#history.indexOf(earlier);
    const hasOtherStart = earlier.path[0] !== this.#path[0];
    this.#restore({
      path: earlier.path,
      steps: hasOtherStart ? earlier.steps : Math.max(this.steps, earlier.steps),
      mistakes: Math.max(this.mistakes, earlier.mistakes),
      time: Math.max(this.time, earlier.time),
    });
  }

  /** Starts the trail anew at the head, in the search for the longest path. Steps count from there. */
  anchor() {
    if (this.maze.finish !== undefined) return;
    this.beginMove();
    this.#restore({ ...this.saved, path: [this.#state], steps: 0 });
  }

  /** Takes an exit, and runs on to the next fork, sign or refusal. */
  run(exit) {
    this.beginMove();
    if (exit !== undefined) this.#walk(this.#corridor(exit));
    else if (this.maze.isStepwise) this.#refusal = this.maze.decoys ? "unreached" : "refused";
  }

  /** Goes along the corridor that was tapped, or back to a cell of the trail, or else just towards the tap. */
  tap(point) {
    const { maze, head, trail, exits, stairs } = this;
    const cell = maze.cellAt(point);
    const tab = maze.tabAt(point);
    if (tab) return this.run(tab.from === head ? tab.to : undefined);
    if (stairs !== undefined && (cell === head || cell === stairs)) return this.run(stairs);
    if (cell === head) return;

    const stepsBack = trail.includes(cell) ? trail.length - 1 - trail.lastIndexOf(cell) : Infinity;
    const stepsAlong = (exit) => this.#stepsTo(cell, exit);
    const forwardExits = exits.filter((exit) => maze.isStepwise || exit !== this.#previous);
    const onward = mazebook.minBy(forwardExits, stepsAlong);
    if (onward !== undefined && stepsAlong(onward) <= stepsBack) return this.run(onward);
    if (stepsBack < Infinity) return this.#goBackTo(cell);
    const backward = exits.find((exit) => stepsAlong(exit) < Infinity);
    if (backward !== undefined || maze.isStepwise) return this.run(backward);
    this.run(maze.exitToward(head, this.#directionTo(point), exits));
  }

  /** Follows a pointer in short hops, however far it has gone since it was last seen. */
  drag(from, to) {
    const hops = Math.ceil((5 * mazebook.distance(from, to)) / this.maze.room);
    for (let hop = 1; hop <= hops; hop++) {
      const point = mazebook.interpolate(from, to, hop / hops);
      if (!this.maze.isStepwise) this.#stepToward(point);
      else if (!this.#refusal) this.#stepOnto(point); // After a refusal, scribbling would find every answer.
    }
  }

  /** Returns the cells of a hint: the head, the way back to where the trail went wrong, and a few right steps. */
  hint() {
    const { maze, trail, head } = this;
    const stepCount = maze.isStepwise ? 1 : this.constructor.HINT_STEPS;
    this.#wasHinted = true;
    if (!this.#goals.length) return maze.flood(head).pathTo(maze.longest?.end ?? head).slice(0, stepCount + 1);

    const isBestMove = (from, to) => this.#costToGoal[from] === this.#costToGoal[to] + this.#costOfEntering(to);
    const isWasteful = (index) => this.#mustBeBest && index > 0 && !isBestMove(this.#path[index - 1], this.#path[index]);
    const firstWrong = this.#path.findIndex((state, index) => this.#isLost(state) || isWasteful(index));
    const lastRight = firstWrong < 0 ? trail.length - 1 : firstWrong - 1;
    const states = [this.#path[lastRight]];
    while (states.length <= stepCount && this.#costToGoal[states.at(-1)]) {
      states.push(this.#moves[states.at(-1)].find((next) => isBestMove(states.at(-1), next)));
    }
    return [...trail.slice(lastRight + 1).reverse(), ...states.map((state) => this.#cells[state])];
  }

  get #state() {
    return this.#path.at(-1);
  }

  /** Returns the cell before the head, if there is one. */
  get #previous() {
    return this.#cells[this.#path.at(-2)];
  }

  /** Returns the cells to which the wrong answers at the head lead. */
  get #decoys() {
    return this.maze.decoys?.[this.head] ?? [];
  }

  get #hasArrived() {
    return this.#goals.includes(this.#state);
  }

  /** Returns whether no step leads farther from the trail's beginning, so that its ends are the player's answer. */
  get #isAtFarEnd() {
    const { distance } = this.#fromAnchor;
    return this.maze.links[this.head].every((cell) => distance.get(cell) <= distance.get(this.head));
  }

  /** Returns whether only the cheapest way to a goal solves the puzzle. */
  get #mustBeBest() {
    return Boolean(this.maze.longest) || this.maze.hasCosts;
  }

  #isLost(state) {
    return Boolean(this.maze.states) && this.#costToGoal[state] === Infinity;
  }

  #isAt(path) {
    return path.length === this.#path.length && path.every((state, index) => state === this.#path[index]);
  }

  #isValidPath([first, ...rest]) {
    const mayStartAnywhere = this.maze.finish === undefined;
    const startsWell = mayStartAnywhere ? Number.isInteger(first) && first in this.#cells : first === this.first;
    return startsWell && rest.every((state, index) => this.#moves[index ? rest[index - 1] : first].includes(state));
  }

  #costOfEntering(state) {
    return this.maze.costOfEntering(this.#cells[state]);
  }

  #directionTo([x, y]) {
    const [headX, headY] = this.maze.centres[this.head];
    return [x - headX, y - headY];
  }

  /** Returns the state that follows a step into a cell, or undefined if there is no such move. */
  #stateAfter(state, cell) {
    return this.#moves[state]?.find((next) => this.#cells[next] === cell);
  }

  /** Returns to a cell of the trail. What was picked up since is carried there, if the rules allow. */
  #goBackTo(cell) {
    this.beginMove();
    const { maze, trail } = this;
    const target = trail.lastIndexOf(cell);
    // The way back skips each loop, by going on from the first visit to each cell.
    const way = [];
    for (let index = trail.indexOf(this.head, target); index > target; index = trail.indexOf(way.at(-1), target)) {
      way.push(trail[index - 1]);
    }
    const isAllowed = way.reduce((state, next) => this.#stateAfter(state, next), this.#state) !== undefined;
    const hasFoundSince = trail.slice(target + 1).some((later) => maze.hasFind(later));
    if (maze.states && isAllowed && hasFoundSince) this.#walk(way);
    else if (!this.isSolved) this.#path.length = target + 1;
  }

  /** Steps into the next cell of a corridor, once a pointer is clearly nearer to it than to the head. */
  #stepToward(point) {
    const { distance, minBy } = mazebook;
    const { links, centres, room } = this.maze;
    const { head, exits } = this;
    const gap = (cell) => distance(centres[cell], point);
    const nearest = minBy(exits, gap);
    if (nearest !== undefined && gap(nearest) < 0.65 * gap(head)) return this.#walk([nearest]);
    // A finger may cut a corner, but not double back round the end of a wall.
    const span = (a, b) => distance(centres[a], centres[b]);
    const isCorner = (via, end) => span(head, end) > 1.25 * Math.max(span(head, via), span(via, end));
    for (const via of exits) {
      const end = links[via].find((cell) => gap(cell) < 0.45 * room && isCorner(via, cell));
      if (end !== undefined) return this.#walk([via, end]);
    }
  }

  /** Steps into a box, or jumps to a cell, once a pointer is on it. */
  #stepOnto(point) {
    const { distance } = mazebook;
    const { centres, room, decoys } = this.maze;
    // A cell beside the head may be a wide box. One that is jumped to must not be taken for the one before it.
    const reach = (exit) => 0.4 * (decoys ? distance(centres[this.head], centres[exit]) : room);
    const cell = this.exits.find((exit) => distance(centres[exit], point) < reach(exit));
    if (cell !== undefined) this.#walk([cell]);
  }

  /** Returns the cells from an exit up to the next fork, end, staircase or thing to pick up. */
  #corridor(exit) {
    const { maze } = this;
    const isEnd = (cell) => cell === maze.finish || cell === this.#cells[this.#path[0]];
    const isSign = (cell) => maze.stairsFrom(cell) !== undefined || (maze.states && maze.hasFind(cell));
    return maze.corridor(this.head, exit, (cell) => isEnd(cell) || isSign(cell));
  }

  /** Returns how far along a corridor a cell lies, or Infinity. A bridge that it runs under counts as 0. */
  #stepsTo(cell, exit) {
    const cells = this.#corridor(exit);
    const isUnder = cells.some((there, index) => this.maze.bridgeOver(cells[index - 1] ?? this.head, there) === cell);
    if (isUnder) return 0;
    return cells.includes(cell) ? cells.indexOf(cell) + 1 : Infinity;
  }

  /** Steps into each cell in turn. Where there is no such move, a step back erases, and any other is refused. */
  #walk(cells) {
    for (const cell of cells) {
      if (this.isSolved) return;
      const state = this.#stateAfter(this.#state, cell);
      const isDecoy = this.#decoys.includes(cell);
      if (state === undefined && (isDecoy || cell !== this.#previous)) {
        this.#refusal = "refused";
        if (isDecoy) this.mistakes++;
        return;
      }
      this.#refusal = undefined;
      if (state === undefined) {
        this.#path.pop();
      } else if (this.#path.includes(state)) {
        this.#path.length = this.#path.lastIndexOf(state) + 1;
      } else {
        this.#path.push(state);
        this.steps++; // Every step forward counts, wrong turns included.
      }
    }
  }

  #restore({ path, steps, mistakes, time }) {
    if (path[0] !== this.#path?.[0]) this.#measureFrom(path[0]);
    Object.assign(this, { steps, mistakes, time });
    this.#path = [...path];
    this.#refusal = undefined;
  }

  /** Works out the goals and the costs anew, for a trail that begins at `anchor`. */
  #measureFrom(anchor) {
    const { maze } = this;
    if (!maze.states) this.#fromAnchor = maze.flood(anchor);
    if (maze.longest) {
      // With water, a path may cost more one way than the other. It can be walked from either end.
      const costBack = (cell, cost) => cost - this.#costOfEntering(cell) + this.#costOfEntering(anchor);
      const isEnd = ([cell, cost]) => Math.max(cost, costBack(cell, cost)) === maze.longest.cost;
      this.#goals = [...this.#fromAnchor.distance].filter(isEnd).map(([cell]) => cell);
    }
    this.#costToGoal = this.#findCostsToGoal();
  }

  /** Returns the least cost from each state to a goal, by Dijkstra's algorithm against the direction of the moves. */
  #findCostsToGoal() {
    const sources = this.#moves.map(() => []);
    this.#moves.forEach((targets, state) => targets.forEach((target) => sources[target].push(state)));
    const costs = this.#moves.map(() => Infinity);
    const statesByCost = [[...this.#goals]];
    for (let cost = 0; cost < statesByCost.length; cost++) {
      for (const state of statesByCost[cost] ?? []) {
        if (costs[state] < Infinity) continue;
        costs[state] = cost;
        (statesByCost[cost + this.#costOfEntering(state)] ??= []).push(...sources[state]);
      }
    }
    return costs;
  }
};
