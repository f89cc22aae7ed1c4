// The stage is the area in which the open spread is shown, fitted or enlarged.
import { h } from "./dom.js";
import { leafView } from "./leaf.js";
import { IN_VIEW, NEARBY } from "./pictures.js";
import { keyOf } from "./spreads.js";

const RESIZE_PAUSE_MS = 120;
const CAPTION_HEIGHT_PX = 34;

/** Returns the stage, as `{element, show, setZoom}`. `actions` has the callbacks for each `leafView`. */
export function pageStage(actions) {
  const book = h("div", { class: "spread" });
  const element = h("div", { class: "page-stage", tabindex: 0, role: "group", "aria-label": "Open pages" }, book);
  let leaves = new Map(); // By place: those in view, and those a turn away.
  let shown = null; // The view that `show` was last given.
  let zoom = 1;
  let resizeTimer = null;

  /** Returns the width of one page, in whole CSS pixels, so that its picture's pixels fall on the screen's. */
  function widthOf({ part, isBound }) {
    const margin = 2 * parseFloat(getComputedStyle(book).paddingLeft);
    const across = (element.offsetWidth - margin) / (isBound ? 2 : 1);
    const down = ((element.offsetHeight - margin / 2 - CAPTION_HEIGHT_PX) * part.width) / part.height;
    return Math.floor(zoom * Math.min(across, down));
  }

  function layOut() {
    const { spread } = shown;
    const width = widthOf(spread);
    book.style.setProperty("--width", `${width}px`);
    book.style.setProperty("--height", `${Math.round((width * spread.part.height) / spread.part.width)}px`);
    book.classList.toggle("bound", spread.isBound);
  }

  function load() {
    if (!shown?.source || !element.offsetWidth || !element.offsetHeight) return;
    for (const spread of [shown.spread, ...shown.nearby]) {
      const width = widthOf(spread) * devicePixelRatio;
      const isInView = spread === shown.spread;
      for (const leaf of spread.leaves) {
        const { picture } = leaves.get(keyOf(leaf));
        if (width > 0 && (isInView || zoom === 1)) picture.load(shown.source, leaf, width, isInView ? IN_VIEW : NEARBY);
        else picture.cancelLoading();
      }
    }
  }

  /** Shows a view, `{spread, nearby, source, isUpToDate, thumbnail(side)}`, or with null, an empty stage. */
  function show(view) {
    const old = leaves;
    shown = view;
    leaves = new Map();
    const spreads = view ? [view.spread, ...view.nearby] : [];
    for (const leaf of spreads.flatMap((spread) => spread.leaves)) {
      const key = keyOf(leaf);
      leaves.set(key, old.get(key) ?? leafView(actions));
      leaves.get(key).describe(leaf, view.isUpToDate);
      old.delete(key);
    }
    old.forEach((gone) => gone.picture.discard());
    const open = view?.spread.leaves.map((leaf) => leaves.get(keyOf(leaf))) ?? [];
    if (open.length !== book.children.length || open.some((leaf) => leaf.element.parentNode !== book)) {
      if (book.contains(document.activeElement)) element.focus();
      book.replaceChildren(...open.map((leaf) => leaf.element));
      element.scrollTo(0, 0);
    }
    if (!view) return;
    open.forEach((leaf, side) => leaf.picture.showPlaceholder(view.thumbnail(side)));
    layOut();
    load();
  }

  /** Changes the zoom, and keeps the middle of the view where it is. */
  function setZoom(another) {
    const across = (element.scrollLeft + element.clientWidth / 2) / element.scrollWidth;
    const down = (element.scrollTop + element.clientHeight / 2) / element.scrollHeight;
    zoom = another;
    element.classList.toggle("zoomed", zoom > 1);
    onResize();
    element.scrollLeft = across * element.scrollWidth - element.clientWidth / 2;
    element.scrollTop = down * element.scrollHeight - element.clientHeight / 2;
  }

  function onResize() {
    if (shown) layOut();
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(load, RESIZE_PAUSE_MS);
  }

  new ResizeObserver(onResize).observe(element, { box: "border-box" });
  dragToScroll(element);
  return { element, show, setZoom };
}

function dragToScroll(element) {
  element.addEventListener("pointermove", (event) => {
    const isDrag = event.pointerType === "mouse" && event.buttons === 1 && (event.movementX || event.movementY);
    if (!isDrag || !element.matches(".zoomed") || event.target.closest("button")) return;
    element.setPointerCapture(event.pointerId); // Then letting go is no click on a page.
    element.scrollBy(-event.movementX, -event.movementY);
  });
}
