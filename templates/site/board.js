// The maze on the screen: what is drawn on it, and how far it is zoomed.
"use strict";

mazebook.Board = class {
  /** Zooming stops when a corridor is this wide. */
  static WIDEST_CORRIDOR_PX = 64;
  /** With narrower corridors the maze will be zoomed, so the board takes all the height that it may. */
  static CRAMPED_CORRIDOR_PX = 16;

  /** Type under the first size cannot be read, and is zoomed to the second. */
  static MIN_TYPE_PX = 10;
  static READABLE_TYPE_PX = 13;

  zoom = 1;
  #shift = [0, 0];
  #layers;
  #walls;
  #room;
  #typeSize;

  /** `room` is the width of a corridor. `typeSize` is the size of the words, if they must be read at every move. */
  constructor(element, room, typeSize = Infinity) {
    this.element = element;
    this.#layers = element.querySelector(".layers");
    this.#walls = element.querySelector(".walls");
    this.#room = room;
    this.#typeSize = typeSize;
    this.#fit();
    addEventListener("resize", () => this.#fit());
  }

  #fit() {
    const corridor = (this.#room * this.pixelsPerUnit) / this.zoom;
    this.element.classList.toggle("cramped", corridor < this.constructor.CRAMPED_CORRIDOR_PX || this.#hasSmallType);
    this.pan([0, 0]);
  }

  get #hasSmallType() {
    return (this.#typeSize * this.pixelsPerUnit) / this.zoom < this.constructor.MIN_TYPE_PX;
  }

  /** Zooms to a point of the grid, if the words are too small to read. */
  makeReadable(point) {
    if (!this.#hasSmallType) return;
    this.zoomBy(this.constructor.READABLE_TYPE_PX / (this.#typeSize * this.pixelsPerUnit), this.toScreen(point));
    this.reveal(point);
  }

  /** Adds and returns an SVG element, in `parent` or else just under the walls. */
  add(tag, attributes, parent) {
    const element = document.createElementNS(this.#walls.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    if (parent) parent.append(element);
    else this.#walls.before(element);
    return element;
  }

  /** Returns SVG path data for a dot, whose radius is a share of a corridor's width. */
  dot([x, y], share) {
    const radius = share * this.#room;
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
  }

  get pixelsPerUnit() {
    return this.#layers.getBoundingClientRect().width / this.#walls.ownerSVGElement.viewBox.baseVal.width;
  }

  toScreen([x, y]) {
    // This uses the box and not getScreenCTM, in which some browsers leave out CSS transforms.
    const { left, top } = this.#layers.getBoundingClientRect();
    const { e: originX, f: originY } = this.#walls.parentNode.transform.baseVal.getItem(0).matrix;
    return [left + (x + originX) * this.pixelsPerUnit, top + (y + originY) * this.pixelsPerUnit];
  }

  toGrid([x, y]) {
    const [left, top] = this.toScreen([0, 0]);
    return [(x - left) / this.pixelsPerUnit, (y - top) / this.pixelsPerUnit];
  }

  /** Zooms about a point of the screen, which stays where it is. */
  zoomBy(factor, [x, y]) {
    const corridor = this.#room * this.pixelsPerUnit;
    const maxZoom = Math.max(2, (this.zoom * this.constructor.WIDEST_CORRIDOR_PX) / corridor);
    const zoom = this.#clamp(this.zoom * factor, 1, maxZoom);
    const { left, top } = this.#layers.getBoundingClientRect();
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.pan([(left - x) * growth, (top - y) * growth]);
  }

  /** Moves the maze by so many pixels, but never out of sight. */
  pan(by) {
    const sizes = [this.#layers.offsetWidth, this.#layers.offsetHeight];
    const boardSizes = [this.element.clientWidth, this.element.clientHeight];
    this.#shift = sizes.map((size, axis) => {
      const centred = (size * (1 - this.zoom)) / 2;
      const overhang = (size * this.zoom - boardSizes[axis]) / 2;
      const slack = overhang > 0 ? overhang + 24 : 0;
      return this.#clamp(this.#shift[axis] + by[axis], centred - slack, centred + slack);
    });
    this.#layers.style.transform = `translate(${this.#shift[0]}px, ${this.#shift[1]}px) scale(${this.zoom})`;
  }

  /** Pans until a point of the grid is well inside the board: in its middle, if there are words to read round it. */
  reveal(point) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [x, y] = this.toScreen(point);
    const margin = this.#hasSmallType ? 0.5 : 0.25;
    const inward = (position, start, length) =>
      this.#clamp(position, start + margin * length, start + (1 - margin) * length) - position;
    this.pan([inward(x, left, width), inward(y, top, height)]);
  }

  #clamp(value, low, high) {
    return Math.min(Math.max(value, low), high);
  }
};
