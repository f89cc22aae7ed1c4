// The row of thumbnails. Only those in sight are loaded.
import { h } from "./dom.js";
import { Picture, THUMBNAIL } from "./pictures.js";
import { placeChildren } from "./redraw.js";
import { keyOf, nameOf, numbersOf } from "./spreads.js";

const HEIGHT_PX = 64;
// No line is painted thinner than a pixel, so at its true size a thumbnail's maze would be black.
const OVERSAMPLING = 4;

/** Returns the row of thumbnails. `onChoose(index)` hears which spread the user has clicked. */
export function thumbnailStrip(onChoose) {
  const element = h("div", { class: "page-strip", role: "toolbar", "aria-label": "Thumbnails" });
  const inSight = new Set();
  const observer = new IntersectionObserver(onIntersection, { root: element, rootMargin: "0px 120px" });
  let thumbnails = new Map(); // By the place of its first page: `{button, spread, pictures}`.
  let buttons = [];
  let source = null;
  let current = null; // The button of the open spread.

  function makeThumbnail(spread) {
    const numbers = numbersOf(spread);
    const pictures = spread.leaves.map(() => new Picture());
    const caption = { cover: "Cover", key: `Key ${numbers.join("–")}` }[spread.part.name] ?? numbers.join("–");
    const button = h(
      "button",
      { type: "button", tabindex: -1, "data-place": keyOf(spread.leaves[0]), title: nameOf(spread.part.name, numbers) },
      h("span", { class: "thumbnail" }, pictures.map((picture) => picture.element)),
      spread.part.name === "pages" && h("span", { class: "visually-hidden" }, numbers.length > 1 ? "Pages " : "Page "),
      caption,
    );
    button.addEventListener("click", () => onChoose(buttons.indexOf(button)));
    observer.observe(button);
    return { button, pictures };
  }

  function onIntersection(entries) {
    for (const { target, isIntersecting } of entries) {
      const seen = thumbnails.get(target.dataset.place);
      if (seen?.button !== target) continue;
      if (isIntersecting) inSight.add(seen);
      else if (inSight.delete(seen)) seen.pictures.forEach((picture) => picture.cancelLoading());
    }
    load();
  }

  function load() {
    if (!source) return;
    const distanceOf = ({ button }) => Math.abs(buttons.indexOf(button) - buttons.indexOf(current));
    for (const { spread, pictures } of [...inSight].toSorted((a, b) => distanceOf(a) - distanceOf(b))) {
      const width = OVERSAMPLING * widthOf(spread.part);
      spread.leaves.forEach((leaf, side) => pictures[side].load(source, leaf, width, THUMBNAIL));
    }
  }

  /** Shows these spreads. Each thumbnail that still has a place is kept, so that a change blanks none of them. */
  function setSpreads(spreads) {
    const old = thumbnails;
    thumbnails = new Map();
    for (const spread of spreads) {
      const key = keyOf(spread.leaves[0]);
      const isKept = old.get(key)?.pictures.length === spread.leaves.length;
      const each = Object.assign(isKept ? old.get(key) : makeThumbnail(spread), { spread });
      if (isKept) old.delete(key);
      each.button.style.setProperty("--width", `${widthOf(spread.part)}px`);
      each.button.classList.toggle("first", spread.leaves[0].number === 1);
      thumbnails.set(key, each);
    }
    old.forEach(remove);
    buttons = [...thumbnails.values()].map((each) => each.button);
    placeChildren(element, buttons);
  }

  function remove(gone) {
    observer.unobserve(gone.button);
    inSight.delete(gone);
    gone.pictures.forEach((picture) => picture.discard());
    gone.button.remove();
  }

  function markCurrent(index) {
    const button = buttons[index];
    if (!button || button === current) return;
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", -1);
    button.setAttribute("aria-current", "page");
    button.setAttribute("tabindex", 0);
    current = button;
    if (element.contains(document.activeElement)) button.focus({ preventScroll: true });
    scrollToCurrent();
  }

  function scrollToCurrent() {
    if (!current) return;
    const left = current.offsetLeft - element.scrollLeft;
    const isAtEdge = left < HEIGHT_PX || left + current.offsetWidth > element.clientWidth - HEIGHT_PX;
    if (isAtEdge) element.scrollLeft = current.offsetLeft + (current.offsetWidth - element.clientWidth) / 2;
  }

  new ResizeObserver(scrollToCurrent).observe(element);

  // Most mice have no wheel for scrolling sideways.
  element.addEventListener("wheel", (event) => (element.scrollLeft += event.deltaY), { passive: true });

  return {
    element,
    setSpreads,
    markCurrent,
    /** Loads the thumbnails from `{slug, version, rev}`. With null, no more are asked for. */
    setSource(another) {
      source = another;
      load();
    },
    pictureOf: (spread, side) => thumbnails.get(keyOf(spread.leaves[0]))?.pictures[side],
  };
}

const widthOf = (part) => Math.round((HEIGHT_PX * part.width) / part.height);
