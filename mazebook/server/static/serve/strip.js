// The row of thumbnails. Only those in sight are loaded.
import { h } from "./dom.js";
import { Picture, THUMBNAIL } from "./pictures.js";
import { keyOf, nameOf, numbersOf } from "./spreads.js";

const HEIGHT = 64;
const DETAIL = 4; // No line is painted thinner than a pixel, so at its true size a thumbnail's maze would be black.

export function thumbnailStrip(onChoose) {
  const element = h("div", { class: "page-strip", role: "toolbar", "aria-label": "Thumbnails" });
  const inSight = new Set();
  const observer = new IntersectionObserver(sighted, { root: element, rootMargin: "0px 120px" });
  let thumbnails = new Map(); // By the place of its first page: `{button, spread, pictures}`.
  let [buttons, source, current] = [[], null, null];

  function thumbnail(spread) {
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

  function sighted(entries) {
    for (const { target, isIntersecting } of entries) {
      const seen = thumbnails.get(target.dataset.place);
      if (seen?.button !== target) continue;
      if (isIntersecting) inSight.add(seen);
      else if (inSight.delete(seen)) seen.pictures.forEach((picture) => picture.rest());
    }
    load();
  }

  function load() {
    if (!source) return;
    const distanceOf = ({ button }) => Math.abs(buttons.indexOf(button) - buttons.indexOf(current));
    for (const { spread, pictures } of [...inSight].toSorted((a, b) => distanceOf(a) - distanceOf(b))) {
      const width = DETAIL * widthOf(spread.part);
      spread.leaves.forEach((leaf, side) => pictures[side].want(source, leaf, width, THUMBNAIL));
    }
  }

  /** Keeps each thumbnail that still has a place, so that a change blanks none of them. */
  function setSpreads(spreads) {
    const old = thumbnails;
    thumbnails = new Map();
    for (const spread of spreads) {
      const key = keyOf(spread.leaves[0]);
      const isKept = old.get(key)?.pictures.length === spread.leaves.length;
      const each = Object.assign(isKept ? old.get(key) : thumbnail(spread), { spread });
      if (isKept) old.delete(key);
      each.button.style.setProperty("--width", `${widthOf(spread.part)}px`);
      each.button.classList.toggle("first", spread.leaves[0].number === 1);
      thumbnails.set(key, each);
    }
    old.forEach(remove);
    buttons = [...thumbnails.values()].map((each) => each.button);
    let next = element.firstChild;
    for (const button of buttons) {
      if (button === next) next = next.nextSibling;
      else element.insertBefore(button, next);
    }
  }

  function remove(gone) {
    observer.unobserve(gone.button);
    inSight.delete(gone);
    gone.pictures.forEach((picture) => picture.discard());
    gone.button.remove();
  }

  function mark(index) {
    const button = buttons[index];
    if (!button || button === current) return;
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", -1);
    button.setAttribute("aria-current", "page");
    button.setAttribute("tabindex", 0);
    current = button;
    if (element.contains(document.activeElement)) button.focus({ preventScroll: true });
    reveal();
  }

  function reveal() {
    if (!current) return;
    const left = current.offsetLeft - element.scrollLeft;
    const isAtEdge = left < HEIGHT || left + current.offsetWidth > element.clientWidth - HEIGHT;
    if (isAtEdge) element.scrollLeft = current.offsetLeft + (current.offsetWidth - element.clientWidth) / 2;
  }

  new ResizeObserver(reveal).observe(element);

  // Most mice have no wheel for scrolling sideways.
  element.addEventListener("wheel", (event) => (element.scrollLeft += event.deltaY), { passive: true });

  return {
    element,
    setSpreads,
    mark,
    /** `{slug, version, rev}`: what to load from. */
    setSource(another) {
      source = another;
      load();
    },
    pictureOf: (spread, side) => thumbnails.get(keyOf(spread.leaves[0]))?.pictures[side],
  };
}

const widthOf = (part) => Math.round((HEIGHT * part.width) / part.height);
