// On every page: ticks the mazes that have been solved on this device, filters the lists,
// and keeps the filter and the place in the address.
"use strict";

document.documentElement.classList.add("scripted");

globalThis.mazebook = {
  /** Returns a label with its {names} filled in. */
  say: (label, values) => label.replace(/\{(\w+)\}/g, (typed, name) => values[name] ?? typed),
};

{
  // One maze may be set under several tasks, so those that are done are listed under its code.
  const keyOf = (code) => `mazebook.solved.${code}`;
  const ANY_TASK = "1"; // A tick that was stored without its task.

  // Where a browser refuses storage, mazes can still be played. They are only not remembered.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  const tasksDone = (code) => withStorage((storage) => storage.getItem(keyOf(code)))?.split(" ") ?? [];

  const isSolved = ({ code, task }) => tasksDone(code).some((done) => !task || done === task || done === ANY_TASK);

  const tick = () => {
    for (const maze of document.querySelectorAll("[data-code]")) {
      const mark = maze.querySelector(".tick");
      if (mark) mark.hidden = !isSolved(maze.dataset);
    }
  };

  /** Notes that a maze has been solved under a task, and ticks it. */
  mazebook.markSolved = (code, task) => {
    const tasks = new Set([...tasksDone(code), task]);
    withStorage((storage) => storage.setItem(keyOf(code), [...tasks].join(" ")));
    tick();
  };

  mazebook.tick = tick;

  // Also after Back, which brings a page back with its ticks out of date.
  addEventListener("pageshow", tick);
}

if (document.querySelector(".tiles")) {
  const PLACE_PREFIX = "#at=";
  const PAUSE_MS = 150; // Safari refuses an address that changes ten times a second.
  const form = document.querySelector(".filters");
  const selects = [...(form?.querySelectorAll("select") ?? [])];
  const tiles = [...document.querySelectorAll(".tiles li")];
  const visibleTiles = () => tiles.filter((tile) => !tile.hidden);
  const topOf = (tile) => tile.getBoundingClientRect().top;
  const linkOf = (tile) => tile.querySelector("a").getAttribute("href");
  const placeOf = (tile) => PLACE_PREFIX + linkOf(tile).replace(/^\.\.\/|\/index\.html$/g, "");

  const filter = () => {
    const wanted = selects.filter((select) => select.value);
    for (const tile of tiles) {
      tile.hidden = !wanted.every(({ name, value }) => tile.dataset[name].split(" ").includes(value));
    }
    for (const group of document.querySelectorAll(".group")) {
      group.hidden = wanted.length > 0 && !group.querySelector("li:not([hidden])");
    }
    const output = form.querySelector("output");
    const counts = { count: visibleTiles().length, total: tiles.length };
    output.value = wanted.length ? mazebook.say(output.dataset.words, counts) : "";
    form.querySelector(".no-match").hidden = counts.count > 0;
  };

  /**
   * Writes the filter and the place into the address. The place is the first maze in sight, so that it holds on
   * another screen. The history also keeps how high on the screen that maze stood.
   */
  const writeAddress = () => {
    const address = new URL(location);
    for (const { name, value } of selects) {
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    const listed = visibleTiles();
    const isInList = listed.length > 0 && topOf(listed[0]) < 0;
    const tile = isInList && (listed.find((each) => topOf(each) >= 0) ?? listed.at(-1));
    if (tile || address.hash.startsWith(PLACE_PREFIX)) address.hash = tile ? placeOf(tile) : "";
    history.scrollRestoration = tile ? "manual" : "auto";
    history.replaceState(tile ? { top: topOf(tile) } : null, "", address);
  };

  let placedScrollY;
  const goToPlace = () => {
    const tile = visibleTiles().find((each) => placeOf(each) === location.hash);
    if (tile) scrollBy(0, topOf(tile) - (history.state?.top ?? 16));
    placedScrollY = tile && scrollY;
  };

  const readAddress = () => {
    const query = new URLSearchParams(location.search);
    for (const select of selects) {
      const index = [...select.options].findIndex(({ value }) => value === query.get(select.name));
      select.selectedIndex = Math.max(0, index);
    }
    if (form) filter();
    goToPlace();
  };

  const applyChoice = () => {
    filter();
    writeAddress();
  };

  form?.addEventListener("change", applyChoice);
  form?.addEventListener("reset", () => {
    for (const select of selects) select.value = "";
    selects[0].focus(); // The button is about to be hidden.
    applyChoice();
  });
  let pauseTimer;
  addEventListener("scroll", () => {
    clearTimeout(pauseTimer);
    // Our own scrolling is not noted, as a font that arrives meanwhile moves the list, and the place would be lost.
    if (scrollY === placedScrollY) return;
    placedScrollY = undefined;
    pauseTimer = setTimeout(writeAddress, PAUSE_MS);
  });
  addEventListener("click", writeAddress); // A link may be followed before the pause is over.
  addEventListener("popstate", readAddress);
  readAddress();

  // In their own fonts, the headings above may take other lines, so the place is found again.
  // Until then the browser may not scroll to make up for a font, as that would pass for the visitor's scrolling.
  document.body.style.overflowAnchor = "none";
  document.fonts.ready.then(() => {
    goToPlace();
    document.body.style.overflowAnchor = "";
  });
}
