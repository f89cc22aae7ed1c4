// The live distance view: it colours the cells by their distance from a chosen cell, the root, and can animate that.
"use strict";

mazebook.Flood = class {
  /** Nearby distances share a shade, so that a large maze needs no more elements than this. */
  static MAX_SHADES = 400;

  #maze;
  #board;
  #layer;
  #shades = [];
  #frame;

  constructor(maze, board) {
    this.#maze = maze;
    this.#board = board;
    this.#layer = board.add("g", { class: "flood in-distances", "stroke-width": 0.04 * maze.room });
    board.element.classList.add("floods");
  }

  /** Colours the maze from a root. Returns its distance from the start, and the greatest distance from it. */
  countFrom(root) {
    const maze = this.#maze;
    const add = (attributes) => this.#board.add("path", attributes, this.#layer);
    const { rings, farthest } = maze.flood(root);
    const stride = Math.ceil(rings.length / this.constructor.MAX_SHADES);
    this.root = root;
    this.#shades = [];
    this.#layer.replaceChildren();
    for (let far = 0; far <= farthest; far += stride) {
      const floors = rings.slice(far, far + stride).flat().map((cell) => maze.floor(cell));
      const colour = this.#colour(far / (farthest || 1));
      this.#shades.push(add({ d: floors.join(""), fill: colour, stroke: colour }));
    }
    const path = maze.flood(maze.start).pathTo(root);
    const d = maze.line(path);
    add({ d, fill: "none", stroke: "#fff", "stroke-width": 0.44 * maze.room });
    add({ d, class: "flood-path", "stroke-width": 0.28 * maze.room });
    add({ d: this.#board.dot(maze.spots[root], 0.38), class: "flood-root", "stroke-width": 0.1 * maze.room });
    return { distance: maze.costOf(path), farthest };
  }

  /** Lets the colours spread from the root. */
  play() {
    const shades = this.#shades;
    const began = performance.now();
    const duration = Math.min(1500 + 25 * shades.length, 7000);
    const spread = () => {
      const reached = ((performance.now() - began) / duration) * shades.length;
      shades.forEach((shade, index) => shade.setAttribute("visibility", index <= reached ? "inherit" : "hidden"));
      if (reached < shades.length) this.#frame = requestAnimationFrame(spread);
    };
    cancelAnimationFrame(this.#frame);
    spread();
  }

  /** Returns the palette's colour at a share of the way from the root to the farthest cell. */
  #colour(share) {
    const { palette } = this.#maze;
    const position = share * (palette.length - 1);
    const stop = Math.min(Math.floor(position), palette.length - 2);
    const channelsOf = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    const [from, to] = palette.slice(stop, stop + 2).map(channelsOf);
    return `rgb(${from.map((value, channel) => Math.floor(value + (to[channel] - value) * (position - stop)))})`;
  }
};
