// A maze as a graph with geometry. Cells are numbers, and points are [x, y] in the grid's coordinates.
"use strict";

mazebook.apart = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
mazebook.between = ([ax, ay], [bx, by], share) => [ax + (bx - ax) * share, ay + (by - ay) * share];

/** The item with the lowest score, or undefined where there are none. */
mazebook.least = (items, score) => {
  let [best, lowest] = [undefined, Infinity];
  for (const item of items) {
    if (score(item) < lowest) [best, lowest] = [item, score(item)];
  }
  return best;
};

mazebook.Maze = class {
  /** How much of a passage shows on each side of the bridge that it runs under. */
  static BESIDE_BRIDGE = 0.22;

  #doors = new Map();
  #tunnels;

  /** `data` comes from play_data.py. */
  constructor(data) {
    const pairs = (flat) => Array.from({ length: flat.length / 2 }, (_, n) => [flat[2 * n], flat[2 * n + 1]]);
    Object.assign(this, data, { centres: pairs(data.centres) });
    this.links = this.centres.map(() => []);
    const offsets = pairs(data.doors ?? []);
    pairs(data.passages).forEach(([a, b], index) => {
      this.links[a].push(b);
      this.links[b].push(a);
      if (data.doors) this.#doors.set(this.#key(a, b), offsets[index]);
    });
    this.#tunnels = new Set(data.tunnels.map(([a, b]) => this.#key(a, b)));
  }

  cellAt(point) {
    return mazebook.least(this.centres.keys(), (cell) => mazebook.apart(this.centres[cell], point));
  }

  costOf(path) {
    return path.slice(1).reduce((sum, cell) => sum + (this.costs[cell] ?? 1), 0);
  }

  /** Dijkstra's algorithm. Costs are small whole numbers, so a list of cells for each distance is its queue. */
  flood(root) {
    const distance = new Map([[root, 0]]);
    const previous = new Map();
    const rings = [[root]];
    for (let far = 0; far < rings.length; far++) {
      for (const cell of rings[far] ?? []) {
        for (const other of this.links[cell].filter((next) => !distance.has(next))) {
          distance.set(other, far + (this.costs[other] ?? 1));
          previous.set(other, cell);
          (rings[distance.get(other)] ??= []).push(other);
        }
      }
    }
    const pathTo = (cell) => {
      const path = [cell];
      while (previous.has(path.at(-1))) path.push(previous.get(path.at(-1)));
      return path.reverse();
    };
    return { distance, rings, pathTo, farthest: rings.length - 1 };
  }

  /** The cells from `first` on, away from `cell`, up to the next fork, dead end or cell that `stops`. */
  corridor(cell, first, stops = () => false) {
    const cells = [cell, first];
    for (;;) {
      const [before, here] = cells.slice(-2);
      if (this.isCounting || this.links[here].length !== 2 || here === cell || stops(here)) return cells.slice(1);
      cells.push(this.links[here].find((other) => other !== before));
    }
  }

  /** The angle between a direction and the way from a cell to its neighbour. */
  turn(cell, other, [across, down]) {
    const [[x, y], [toX, toY]] = [this.centres[cell], this.centres[other]];
    const angle = Math.abs(Math.atan2(toY - y, toX - x) - Math.atan2(down, across));
    return Math.min(angle, 2 * Math.PI - angle);
  }

  /** The way out that leads most nearly in a direction, if any leads roughly there. */
  exitToward(cell, direction) {
    const exits = this.links[cell].filter((other) => this.turn(cell, other, direction) < 1.1);
    return mazebook.least(exits, (other) => this.turn(cell, other, direction));
  }

  /** The way out for one of several directions. They are shared out first, so that every way out has one. */
  exitFor(cell, direction, directions) {
    const offers = this.links[cell].flatMap((exit) => directions.map((way) => [this.turn(cell, exit, way), exit, way]));
    const exits = new Map();
    for (const [, exit, way] of offers.sort(([a], [b]) => a - b)) {
      if (!exits.has(way) && ![...exits.values()].includes(exit)) exits.set(way, exit);
    }
    return exits.get(direction) ?? this.exitToward(cell, direction);
  }

  /** SVG path data that curves from door to door, and breaks off under bridges. */
  line(path) {
    const { between } = mazebook;
    const pieces = path.slice(1).map((there, index) => {
      const here = path[index];
      const [from, to, key] = [this.centres[here], this.centres[there], this.#key(here, there)];
      if (this.#tunnels.has(key)) {
        const share = this.constructor.BESIDE_BRIDGE;
        return `Q${from} ${between(from, to, share)}M${between(to, from, share)}`;
      }
      const [[x, y], [across, down]] = [between(from, to, 0.5), this.#doors.get(key) ?? [0, 0]];
      return `Q${from} ${x + across},${y + down}`;
    });
    return `M${this.centres[path[0]]}${pieces.join("")}L${this.centres[path.at(-1)]}`;
  }

  /** SVG path data for the floor of a cell. */
  floor(cell) {
    return this.shapes[this.shapeOf[cell]].map((part) => `M${this.centres[cell]}${part}`).join("");
  }

  #key(a, b) {
    return Math.min(a, b) * this.centres.length + Math.max(a, b);
  }
};
