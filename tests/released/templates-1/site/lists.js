// On every page: ticks the mazes that have been solved on this device, and filters the lists.
"use strict";

document.documentElement.classList.add("scripted");

globalThis.mazebook = {
  /** A label with its {names} filled in. */
  say: (label, values) => label.replace(/\{(\w+)\}/g, (typed, name) => values[name] ?? typed),
};

{
  const keyOf = (code) => `mazebook.solved.${code}`;

  // Where a browser refuses storage, mazes can still be played. They are only not remembered.
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  const tick = () => {
    for (const maze of document.querySelectorAll("[data-code]")) {
      const mark = maze.querySelector(".tick");
      if (mark) mark.hidden = !stored((storage) => storage.getItem(keyOf(maze.dataset.code)));
    }
  };

  const filter = (form) => {
    const wanted = [...new FormData(form)].filter(([, value]) => value);
    const tiles = [...document.querySelectorAll(".tiles li")];
    for (const tile of tiles) {
      tile.hidden = !wanted.every(([name, value]) => tile.dataset[name].split(" ").includes(value));
    }
    for (const group of document.querySelectorAll(".group")) {
      group.hidden = wanted.length > 0 && !group.querySelector("li:not([hidden])");
    }
    const output = form.querySelector("output");
    const counts = { count: tiles.filter((tile) => !tile.hidden).length, total: tiles.length };
    output.value = wanted.length ? mazebook.say(output.dataset.words, counts) : "";
  };

  mazebook.remember = (code) => {
    stored((storage) => storage.setItem(keyOf(code), "1"));
    tick();
  };

  const form = document.querySelector(".filters");
  form?.addEventListener("change", () => filter(form));
  // Also after Back, which brings a page back with its filters set and its ticks out of date.
  addEventListener("pageshow", () => {
    tick();
    if (form) filter(form);
  });
}
