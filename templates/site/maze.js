// A maze as a graph with geometry. Cells are numbers, and points are [x, y] in the grid's coordinates.
"use strict";

mazebook.distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);

/** Returns the point at a share of the way from one point to another. */
mazebook.interpolate = ([ax, ay], [bx, by], share) => [ax + (bx - ax) * share, ay + (by - ay) * share];

/** Returns the item with the lowest score, or undefined where there are none. */
mazebook.minBy = (items, score) => {
  let best;
  let lowest = Infinity;
  for (const item of items) {
    if (score(item) < lowest) {
      best = item;
      lowest = score(item);
    }
  }
  return best;
};

/**
 * A maze, made from the JSON that play_data.py writes. Each key of that becomes a property:
 *
 * - room: the width of a corridor.
 * - centres, spots: each cell's centre, and where to draw in it, as a road that bends passes beside the centre.
 * - passages, doors: the pairs of linked cells, and how far each door lies from halfway between them.
 * - tunnels, bridges, stairs: the passages under a cell, those cells, and the passages between floors.
 * - costs: the cost of entering each cell where that is not 1.
 * - start, finish, gate: the ends, and the circle round the arrow or picture before the start.
 * - longest, given: for those tasks, an end and the cost of the longest path, or how many distances are printed.
 * - states: the moves, if a rule allows others than the passages do.
 * - isStepwise: whether each step is a choice, as among boxes. Then there are frames, tabs, decoys and typeSize.
 * - finds: what can be picked up in each cell.
 * - hasAnswer: whether hints may be given. Then palette, shapes and shapeOf may describe the distance view.
 */
mazebook.Maze = class {
  /** How much of a passage shows on each side of the bridge that it runs under. */
  static BESIDE_BRIDGE = 0.22;

  #doors = new Map();
  #bridges;
  #stairs;

  constructor(data) {
    const pairs = (flat) => Array.from({ length: flat.length / 2 }, (_, n) => [flat[2 * n], flat[2 * n + 1]]);
    Object.assign(this, data, { centres: pairs(data.centres) });
    this.hasCosts = Object.keys(data.costs).length > 0;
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

  /** Returns the cell that the passage between two others runs under, if any. */
  bridgeOver(a, b) {
    return this.#bridges.get(this.#key(a, b));
  }

  /** Returns where the stairs in a cell lead, if it has any. */
  stairsFrom(cell) {
    return this.#stairs.get(cell);
  }

  cellAt(point) {
    return mazebook.minBy(this.centres.keys(), (cell) => mazebook.distance(this.centres[cell], point));
  }

  /** Returns the two cells that are joined by the answer's tab at a point, if there is a tab there. */
  tabAt([x, y]) {
    const tab = this.tabs?.find(([, , left, top, right, bottom]) => left < x && x < right && top < y && y < bottom);
    return tab && { from: tab[0], to: tab[1] };
  }

  hasFind(cell) {
    return this.finds !== undefined && cell in this.finds;
  }

  costOfEntering(cell) {
    return this.costs[cell] ?? 1;
  }

  costOf(path) {
    return path.slice(1).reduce((sum, cell) => sum + this.costOfEntering(cell), 0);
  }

  /** Returns the distances from a cell, by Dijkstra's algorithm. `rings` lists the cells at each distance. */
  flood(root) {
    const distance = new Map([[root, 0]]);
    const previous = new Map();
    const rings = [[root]]; // Costs are small whole numbers, so this serves as the queue.
    for (let far = 0; far < rings.length; far++) {
      for (const cell of rings[far] ?? []) {
        for (const other of this.links[cell].filter((next) => !distance.has(next))) {
          distance.set(other, far + this.costOfEntering(other));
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

  /** Returns the cells from `first` on, away from `cell`, up to the next fork, dead end or cell that `stops`. */
  corridor(cell, first, stops = () => false) {
    const cells = [cell, first];
    for (;;) {
      const [before, here] = cells.slice(-2);
      if (this.isStepwise || this.links[here].length !== 2 || here === cell || stops(here)) return cells.slice(1);
      cells.push(this.links[here].find((other) => other !== before));
    }
  }

  /** Returns the angle between a direction and the way from a cell to its neighbour. */
  angleOff(cell, other, [across, down]) {
    const [x, y] = this.centres[cell];
    const [toX, toY] = this.centres[other];
    const angle = Math.abs(Math.atan2(toY - y, toX - x) - Math.atan2(down, across));
    return Math.min(angle, 2 * Math.PI - angle);
  }

  /** Returns the exit that leads most nearly in a direction, if any leads roughly there. */
  exitToward(cell, direction, exits) {
    // Where each step is an answer, a key must not choose between two.
    const near = exits.filter((other) => this.angleOff(cell, other, direction) < (this.isStepwise ? 0.7 : 1.1));
    return mazebook.minBy(near, (other) => this.angleOff(cell, other, direction));
  }

  /** Returns the exit for one of several directions. They are shared out first, so that every exit has one. */
  exitFor(cell, direction, directions, among = this.links[cell]) {
    const offers = among.flatMap((exit) => directions.map((way) => [this.angleOff(cell, exit, way), exit, way]));
    const exits = new Map();
    for (const [, exit, way] of offers.sort(([a], [b]) => a - b)) {
      if (!exits.has(way) && ![...exits.values()].includes(exit)) exits.set(way, exit);
    }
    return exits.get(direction) ?? this.exitToward(cell, direction, among);
  }

  /** Returns SVG path data for a trail. It curves from door to door, and breaks off under bridges and on stairs. */
  line(path) {
    const { distance, interpolate } = mazebook;
    let pen = this.spots[path[0]];
    let data = `M${pen}`;
    const draw = (command, end) => {
      data += command + end;
      pen = end;
    };
    const curveThrough = (cell, end) => {
      const spot = this.spots[cell];
      const centre = this.centres[cell];
      const control = distance(spot, centre) ? interpolate(interpolate(pen, end, 0.5), spot, 2) : centre;
      draw(pen === spot ? "L" : `Q${control} `, end);
    };

    path.slice(1).forEach((there, index) => {
      const here = path[index];
      const from = this.centres[here];
      const to = this.centres[there];
      const [x, y] = interpolate(from, to, 0.5);
      if (this.stairsFrom(here) === there) {
        draw(`L${this.spots[here]}M`, this.spots[there]);
      } else if (this.isStepwise && distance(from, to) > 1.5 * this.room && !this.decoys) {
        // A jump arches over the cells that it passes.
        const bend = (0.7 * this.room) / distance(from, to);
        draw(`L${from}Q${x + bend * (to[1] - from[1])},${y - bend * (to[0] - from[0])} `, this.spots[there]);
      } else if (this.bridgeOver(here, there) !== undefined) {
        curveThrough(here, interpolate(from, to, this.constructor.BESIDE_BRIDGE));
        draw("M", interpolate(to, from, this.constructor.BESIDE_BRIDGE));
      } else {
        const [across, down] = this.#doors.get(this.#key(here, there)) ?? [0, 0];
        curveThrough(here, [x + across, y + down]);
      }
    });
    return `${data}L${this.spots[path.at(-1)]}`;
  }

  /** Returns SVG path data for the floor of a cell. */
  floor(cell) {
    return this.shapes[this.shapeOf[cell]].map((part) => `M${this.centres[cell]}${part}`).join("");
  }

  /** Returns one number for the passage between two cells, whichever is named first. */
  #key(a, b) {
    return Math.min(a, b) * this.centres.length + Math.max(a, b);
  }
};
