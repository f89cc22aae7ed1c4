// Holds what has been picked in a gallery, and decides what a further pick does.

import { valueOfItems } from "./values.js";

const DEFAULT_PAIR = ["mouse", "cheese"];

/**
 * The values that are picked for one key. The `mode` says what they mean: "one" value for all mazes, a "list" that the
 * mazes go through in turn, the two ends of a "ramp", or "pairs" of pictures for the start and the finish.
 */
export class GallerySelection {
  constructor(key) {
    this.key = key;
    this.mode = key.control === "pairs" ? "pairs" : "one";
    this.items = [];
    /** In a ramp or among pairs, this is the index of the item that the next pick replaces. */
    this.slot = 0;
  }

  /** Take the value that the file has. A list or a ramp that is being made, in an open gallery, keeps its mode. */
  load(read, isOpen) {
    const items = (read?.items ?? []).filter((item) => item !== "none");
    if (this.mode !== "pairs") {
      if (read?.isRamp) this.mode = "ramp";
      else if (items.length > 1) this.mode = "list";
      else if (!isOpen) this.mode = "one";
    }
    this.items = this.mode === "ramp" && items.length === 1 ? [items[0], items[0]] : items;
    if (this.slot >= Math.max(2, this.items.length)) this.slot = 0;
  }

  /** Change the mode, and keep only the first item. */
  switchTo(mode) {
    const [first] = this.items;
    const kept = mode === "ramp" ? [first, first] : [first];
    this.mode = mode;
    this.items = first ? kept : [];
    this.slot = first ? 1 : 0;
  }

  /** Take a click on a tile. The empty value clears the selection. */
  pick(value) {
    const isReadyMadePair = this.mode === "pairs" && this.key.choices.some((choice) => choice.value === value);
    if (!value || isReadyMadePair || this.mode === "one") {
      this.items = value ? [value] : [];
      this.slot = 0;
    } else if (this.mode === "list") {
      this.items = this.items.includes(value) ? this.items.filter((item) => item !== value) : [...this.items, value];
    } else {
      if (this.items.length < 2) this.items = this.mode === "pairs" ? DEFAULT_PAIR : [value, value];
      this.items = this.items.with(this.slot, value);
      this.slot = (this.slot + 1) % this.items.length;
    }
  }

  addPair() {
    this.slot = this.items.length;
    this.items = [...this.items, ...DEFAULT_PAIR];
  }

  /** Remove the item at an index, or the whole pair that it belongs to. */
  remove(index) {
    this.items = this.mode === "pairs" ? this.items.toSpliced(index - (index % 2), 2) : this.items.toSpliced(index, 1);
    this.slot = 0;
  }

  /** Return the value to write in the file, or null if nothing is picked. */
  value() {
    if (this.mode === "ramp") return [...new Set(this.items)].join("..") || null;
    return valueOfItems(this.items);
  }
}
