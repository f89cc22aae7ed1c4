// What has been picked in a gallery, and what a further pick does: one value, a list, a ramp, or pairs.

const FIRST_PAIR = ["mouse", "cheese"];

export function selection(key) {
  const isPairs = key.control === "pairs";
  const self = {
    items: [],
    mode: isPairs ? "pairs" : "one",
    slot: 0, // In a ramp or among pairs, the place that the next pick fills.

    /** From the file. A list or a ramp that is still being made keeps its mode. */
    load(read, isOpen) {
      const items = (read?.items ?? []).filter((item) => item !== "none");
      const mode = read?.isRamp ? "ramp" : items.length > 1 ? "list" : isOpen ? self.mode : "one";
      self.mode = isPairs ? "pairs" : mode;
      self.items = self.mode === "ramp" && items.length === 1 ? [items[0], items[0]] : items;
      if (self.slot >= Math.max(2, self.items.length)) self.slot = 0;
    },

    switchTo(mode) {
      const first = self.items[0];
      [self.mode, self.slot] = [mode, first ? 1 : 0];
      self.items = !first ? [] : mode === "ramp" ? [first, first] : [first];
    },

    pick(value) {
      const isWhole = isPairs && key.choices.some((choice) => choice.value === value);
      if (!value || isWhole || self.mode === "one") {
        [self.items, self.slot] = [value ? [value] : [], 0];
      } else if (self.mode === "list") {
        self.items = self.items.includes(value) ? self.items.filter((item) => item !== value) : [...self.items, value];
      } else {
        const filled = self.items.length > 1 ? self.items : isPairs ? FIRST_PAIR : [value, value];
        self.items = filled.with(self.slot, value);
        self.slot = (self.slot + 1) % self.items.length;
      }
    },

    addPair() {
      self.slot = self.items.length;
      self.items = [...self.items, ...FIRST_PAIR];
    },

    remove(index) {
      self.items = isPairs ? self.items.toSpliced(index - (index % 2), 2) : self.items.toSpliced(index, 1);
      self.slot = 0;
    },

    /** As it is written in the file. */
    value() {
      if (self.mode === "ramp") return [...new Set(self.items)].join("..") || null;
      return self.items.length > 1 ? self.items : (self.items[0] ?? null);
    },
  };
  return self;
}
