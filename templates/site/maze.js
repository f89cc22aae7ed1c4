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
  #bridges;
  #stairs;

  /** `data` comes from play_data.py. */
  constructor(data) {
    const pairs = (flat) => Array.from({ length: flat.length / 2 }, (_, n) => [flat[2 * n], flat[2 * n + 1]]);
    Object.assign(this, data, { centres: pairs(data.centres) });
    // Where to draw in each cell: a road that bends passes beside the centre.
    this.spots = data.spots ? pairs(data.spots) : this.centres;
    this.links = this.centres.map(() => []);
    const offsets = pairs(data.doors ?? []);
    pairs(data.passages).forEach(([a, b], index) => {
      this.links[a].push(b);
      this.links[b].push(a);
      if (data.doors) this.#doors.set(this.#key(a, b), offsets[index]);
    });
    this.#bridges = new Map(data.tunnels.map(([a, b], index) => [this.#key(a, b), data.bridges[index]]));
    this.#stairs = new Map((data.stairs ?? []).flatMap(([a, b]) => [[a, b], [b, a]]));
  }

  /** The cell that the passage between two others runs under, if any. */
  bridgeOver(a, b) {
    return this.#bridges.get(this.#key(a, b));
  }

  /** Where the stairs in a cell lead, if it has any. */
  stairsFrom(cell) {
    return this.#stairs.get(cell);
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
      if (this.isStepwise || this.links[here].length !== 2 || here === cell || stops(here)) return cells.slice(1);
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
  exitToward(cell, direction, exits = this.links[cell]) {
    // Where each step is an answer, a key must not choose between two.
    const near = exits.filter((other) => this.turn(cell, other, direction) < (this.isStepwise ? 0.7 : 1.1));
    return mazebook.least(near, (other) => this.turn(cell, other, direction));
  }

  /** The way out for one of several directions. They are shared out first, so that every way out has one. */
  exitFor(cell, direction, directions, among = this.links[cell]) {
    const offers = among.flatMap((exit) => directions.map((way) => [this.turn(cell, exit, way), exit, way]));
    const exits = new Map();
    for (const [, exit, way] of offers.sort(([a], [b]) => a - b)) {
      if (!exits.has(way) && ![...exits.values()].includes(exit)) exits.set(way, exit);
    }
    return exits.get(direction) ?? this.exitToward(cell, direction, among);
  }

  /** SVG path data that curves from door to door, arches over what it jumps, and breaks off under bridges and on stairs. */
  line(path) {
    const { between } = mazebook;
    let pen = this.spots[path[0]];
    const curveTo = (end, cell) => {
      const [spot, centre] = [this.spots[cell], this.centres[cell]];
      const pull = mazebook.apart(spot, centre) ? between(between(pen, end, 0.5), spot, 2) : centre;
      const piece = pen === spot ? `L${end}` : `Q${pull} ${end}`;
      pen = end;
      return piece;
    };
    const pieces = path.slice(1).map((there, index) => {
      const here = path[index];
      const [from, to, key] = [this.centres[here], this.centres[there], this.#key(here, there)];
      if (this.stairsFrom(here) === there) return `L${this.spots[here]}M${(pen = this.spots[there])}`;
      if (this.isStepwise && mazebook.apart(from, to) > 1.5 * this.room && !this.decoys) {
        const [[x, y], bend] = [between(from, to, 0.5), (0.7 * this.room) / mazebook.apart(from, to)];
        return `L${from}Q${x + bend * (to[1] - from[1])},${y - bend * (to[0] - from[0])} ${(pen = this.spots[there])}`;
      }
      if (this.#bridges.has(key)) {
        const share = this.constructor.BESIDE_BRIDGE;
        const upToBridge = curveTo(between(from, to, share), here);
        pen = between(to, from, share);
        return `${upToBridge}M${pen}`;
      }
      const [[x, y], [across, down]] = [between(from, to, 0.5), this.#doors.get(key) ?? [0, 0]];
      return curveTo([x + across, y + down], here);
    });
    return `M${this.spots[path[0]]}${pieces.join("")}L${this.spots[path.at(-1)]}`;
  }

  /** SVG path data for the floor of a cell. */
  floor(cell) {
    return this.shapes[this.shapeOf[cell]].map((part) => `M${this.centres[cell]}${part}`).join("");
  }

  #key(a, b) {
    return Math.min(a, b) * this.centres.length + Math.max(a, b);
  }
};
