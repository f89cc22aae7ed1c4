// The distance view, alive: colours from any root, the path to it, and the flood as it spreads.
"use strict";

mazebook.Flood = class {
  /** Nearby distances share a shade, so that a large maze needs no more elements than this. */
  static MOST_SHADES = 400;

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

  /** Returns the root's distance from the start, and the greatest distance from the root. */
  countFrom(root) {
    const [maze, board, layer] = [this.#maze, this.#board, this.#layer];
    const { rings, farthest } = maze.flood(root);
    const stride = Math.ceil(rings.length / this.constructor.MOST_SHADES);
    this.root = root;
    this.#shades = [];
    layer.replaceChildren();
    for (let far = 0; far <= farthest; far += stride) {
      const floors = rings.slice(far, far + stride).flat().map((cell) => maze.floor(cell));
      const colour = this.#colour(far / (farthest || 1));
      this.#shades.push(board.add("path", { d: floors.join(""), fill: colour, stroke: colour }, layer));
    }
    const path = maze.flood(maze.start).pathTo(root);
    const d = maze.line(path);
    board.add("path", { d, fill: "none", stroke: "#fff", "stroke-width": 0.44 * maze.room }, layer);
    board.add("path", { d, class: "flood-path", "stroke-width": 0.28 * maze.room }, layer);
    board.add("path", { d: board.dot(maze.spots[root], 0.38), class: "flood-root", "stroke-width": 0.1 * maze.room }, layer);
    return { distance: maze.costOf(path), farthest };
  }

  play() {
    const shades = this.#shades;
    const [began, duration] = [performance.now(), Math.min(1500 + 25 * shades.length, 7000)];
    const spread = () => {
      const reached = ((performance.now() - began) / duration) * shades.length;
      shades.forEach((shade, index) => shade.setAttribute("visibility", index <= reached ? "inherit" : "hidden"));
      if (reached < shades.length) this.#frame = requestAnimationFrame(spread);
    };
    cancelAnimationFrame(this.#frame);
    spread();
  }

  /** The palette's colour at a share of the way from the root to the farthest cell. */
  #colour(share) {
    const { palette } = this.#maze;
    const position = share * (palette.length - 1);
    const stop = Math.min(Math.floor(position), palette.length - 2);
    const [from, to] = palette.slice(stop, stop + 2).map((hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16)));
    return `rgb(${from.map((value, channel) => Math.floor(value + (to[channel] - value) * (position - stop)))})`;
  }
};
