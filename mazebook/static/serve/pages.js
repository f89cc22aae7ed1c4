// The viewer of printed pages. It knows where the reader is, and leaves the drawing to its stage, strip and toolbar.
import { watchDocument } from "./documents.js";
import { h } from "./dom.js";
import { comesFrom, placeAfterChange, indexOf, nameOf, numbersOf, spreadsOf } from "./spreads.js";
import { pageStage } from "./stage.js";
import { pageStatus } from "./status.js";
import { thumbnailStrip } from "./strip.js";
import { pageToolbar, ZOOMS } from "./toolbar.js";
import { listenForTurns } from "./turning.js";

const clamp = (index, list) => Math.max(0, Math.min(list.length - 1, index));

/**
 * Returns the viewer, as `{element, show(slug), goTo(part, number), goToSource(file, group)}`.
 * Each of `mazeActions`, which is `{label, suits(maze), run(maze)}`, adds a button to the mazes that it suits.
 * `onOpen(page)` adds one to each page that has a file behind it. `onTurn({part, number})` hears where the reader is.
 */
export function pageViewer({ mazeActions, onOpen, onTurn }) {
  const places = new Map(); // By slug: the page last read, or asked for.
  const lastPageInPart = new Map(); // By part of this document: the page last read.
  let slug; // This is undefined until `show` is called, and null for no document.
  let known = null; // The latest `{state, entry, description}` from `watchDocument`.
  let spreads = [];
  let index = 0; // The index of the open spread.
  let zoom = 0; // An index into `ZOOMS`.
  let areFacing = true;
  let isSought = null; // A test for a page to turn to, which perhaps only the next version will bring.

  const stage = pageStage({ mazeActions, onOpen });
  const strip = thumbnailStrip(openSpread);
  const toolbar = pageToolbar({ turn, goTo, zoomBy, toggleFacing });
  const status = pageStatus();
  const spoken = h("span", { class: "visually-hidden", "aria-live": "polite" });
  const element = h(
    "section",
    { class: "page-viewer empty", "aria-label": "Printed pages" },
    toolbar.element,
    h("div", { class: "page-desk" }, stage.element, status.element),
    strip.element,
    spoken,
  );
  listenForTurns(element, stage.element, { turn, zoomBy });

  const follow = watchDocument((latest) => {
    const isNew = latest.description !== known?.description;
    known = latest;
    if (isNew) arrange();
    draw();
  });

  /** Works out the spreads again, and keeps the reader's place. */
  function arrange() {
    spreads = spreadsOf(known.description?.parts ?? [], areFacing);
    strip.setSpreads(spreads);
    if (places.has(slug)) places.set(slug, placeAfterChange(spreads, places.get(slug)));
    seek();
  }

  function draw() {
    if (!known) return;
    const { state, entry, description } = known;
    element.classList.toggle("empty", !spreads.length);
    element.classList.toggle("stopped", Boolean(state.offline || entry?.outdated));
    status.show(known, spreads.length > 0);
    if (!spreads.length) return stage.show(null);

    index = indexOf(spreads, places.get(slug));
    const spread = spreads[index];
    const place = spread.leaves.find((leaf) => leaf.number === places.get(slug)?.number) ?? spread.leaves.at(-1);
    // The version is taken from the state, so that the open pages are asked for before the description has come.
    const source = state.offline ? null : { slug, version: entry.version, rev: state.rev };
    const isUpToDate = description.version === entry.version;
    if (isUpToDate && places.has(slug)) places.set(slug, place);
    lastPageInPart.set(place.part, place.number);
    stage.show({
      spread,
      source,
      isUpToDate,
      nearby: isUpToDate ? [spreads[index + 1], spreads[index - 1]].filter(Boolean) : [],
      thumbnail: (side) => strip.pictureOf(spread, side),
    });
    strip.markCurrent(index);
    strip.setSource(isUpToDate ? source : null);
    toolbar.show({ spreads, index, place, zoom, areFacing });
  }

  function goTo(part, number = lastPageInPart.get(part) ?? 1) {
    isSought = null;
    places.set(slug, { part, number });
    draw();
    if (!spreads.length) return;
    spoken.textContent = nameOf(spreads[index].part.name, numbersOf(spreads[index]));
    onTurn?.(places.get(slug));
  }

  function openSpread(another) {
    const leaves = spreads[clamp(another, spreads)]?.leaves ?? [];
    const leaf = leaves.find((each) => each.mazes.length) ?? leaves[0];
    if (leaf) goTo(leaf.part, leaf.number);
  }

  function turn(by) {
    openSpread(index + by);
  }

  /** Turns to the first page that is sought, unless one of the open pages will do. */
  function seek() {
    if (!isSought || !spreads.length) return;
    const here = spreads[indexOf(spreads, places.get(slug))];
    const found = [here, ...spreads].flatMap((spread) => spread.leaves).find(isSought);
    if (!found) return;
    places.set(slug, found);
    isSought = null;
  }

  /** Turns to a page that comes from a Markdown file, or from one group of its mazes. */
  function goToSource(file, group) {
    isSought = (leaf) => comesFrom(leaf, file, group);
    seek();
    draw();
  }

  function zoomBy(steps) {
    zoom = clamp(zoom + steps, ZOOMS);
    stage.setZoom(ZOOMS[zoom]);
    draw();
  }

  function toggleFacing() {
    areFacing = !areFacing;
    arrange();
    draw();
  }

  function show(another) {
    if (another === slug) return;
    slug = another;
    known = isSought = null;
    spreads = [];
    lastPageInPart.clear();
    follow(slug);
  }

  return { element, show, goTo, goToSource };
}
