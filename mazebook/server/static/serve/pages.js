// The viewer of printed pages. It knows where the reader is, and leaves the drawing to its stage, strip and toolbar.
import { watchDocument } from "./documents.js";
import { h } from "./dom.js";
import { comesFrom, followed, indexOf, nameOf, numbersOf, spreadsOf } from "./spreads.js";
import { pageStage } from "./stage.js";
import { pageStatus } from "./status.js";
import { thumbnailStrip } from "./strip.js";
import { pageToolbar, ZOOMS } from "./toolbar.js";
import { listenForTurns } from "./turning.js";

const clamp = (index, list) => Math.max(0, Math.min(list.length - 1, index));

/**
 * `onReplace(maze)` adds a button to each maze, `onOpen(page)` one to each page that has a file behind it, and
 * `onTurn({part, number})` hears where the reader has gone.
 */
export function pageViewer({ onReplace, onOpen, onTurn } = {}) {
  const places = new Map(); // By slug: the page last read, or asked for.
  const inParts = new Map(); // By part of this document: the page last read.
  let [slug, news, spreads, index] = [undefined, null, [], 0];
  let [zoom, areFacing] = [0, true];
  let sought = null; // A test for a page that the next version may bring.

  const stage = pageStage({ onReplace, onOpen });
  const strip = thumbnailStrip(open);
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
    const isNew = latest.description !== news?.description;
    news = latest;
    if (isNew) arrange();
    draw();
  });

  function arrange() {
    spreads = spreadsOf(news.description?.parts ?? [], areFacing);
    strip.setSpreads(spreads);
    if (places.has(slug)) places.set(slug, followed(spreads, places.get(slug)));
    seek();
  }

  function draw() {
    if (!news) return;
    const { state, entry, description } = news;
    element.classList.toggle("empty", !spreads.length);
    element.classList.toggle("stopped", Boolean(state.offline || entry?.outdated));
    status.show(news, spreads.length > 0);
    if (!spreads.length) return stage.show(null);

    index = indexOf(spreads, places.get(slug));
    const spread = spreads[index];
    const place = spread.leaves.find((leaf) => leaf.number === places.get(slug)?.number) ?? spread.leaves.at(-1);
    // From the state, and so before the description has come: the pages in view are asked for first.
    const source = state.offline ? null : { slug, version: entry.version, rev: state.rev };
    const isUpToDate = description.version === entry.version;
    if (isUpToDate && places.has(slug)) places.set(slug, place);
    inParts.set(place.part, place.number);
    stage.show({
      spread,
      source,
      isUpToDate,
      nearby: isUpToDate ? [spreads[index + 1], spreads[index - 1]].filter(Boolean) : [],
      thumbnail: (side) => strip.pictureOf(spread, side),
    });
    strip.mark(index);
    strip.setSource(isUpToDate ? source : null);
    toolbar.show({ spreads, index, place, zoom, areFacing });
  }

  function goTo(part, number = inParts.get(part) ?? 1) {
    sought = null;
    places.set(slug, { part, number });
    draw();
    if (!spreads.length) return;
    spoken.textContent = nameOf(spreads[index].part.name, numbersOf(spreads[index]));
    onTurn?.(places.get(slug));
  }

  function open(another) {
    const leaves = spreads[clamp(another, spreads)]?.leaves ?? [];
    const leaf = leaves.find((each) => each.mazes.length) ?? leaves[0];
    if (leaf) goTo(leaf.part, leaf.number);
  }

  function turn(by) {
    open(index + by);
  }

  /** Stays put if the open pages will do. */
  function seek() {
    if (!sought || !spreads.length) return;
    const here = spreads[indexOf(spreads, places.get(slug))];
    const found = [here, ...spreads].flatMap((spread) => spread.leaves).find(sought);
    if (!found) return;
    places.set(slug, found);
    sought = null;
  }

  function goToSource(file, group) {
    sought = (leaf) => comesFrom(leaf, file, group);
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
    [slug, news, spreads, sought] = [another, null, [], null];
    inParts.clear();
    follow(slug);
  }

  return { element, show, goTo, goToSource };
}
