// Sets the HTML of mazebook's print templates. `mazebook/browser/page.py` is the other half.
//
// The pages lie in a shadow tree of this very page, and not in a frame, as a phone may print the page round a frame.

import { h } from "../serve/dom.js";
import { MakerError } from "./channel.js";
import { addressOfPythonFile } from "./python.js";

const PIXELS_PER_POINT = 96 / 72;
const SLACK_PIXELS = 1;

export const svgAddress = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

/** Return the rules that make each section a sheet of paper. With no margin of its own, a browser adds no heading. */
function paperRules([width], margin) {
  return `
    html { color-scheme: light; -webkit-text-size-adjust: none; text-size-adjust: none; print-color-adjust: exact; }
    html { text-rendering: geometricPrecision; forced-color-adjust: none; }
    .code { unicode-bidi: isolate; }
    section { box-sizing: content-box; width: ${width - 2 * margin}pt; border: ${margin}pt solid #fff; background: #fff; }
    @media screen { :host([data-page]) section:not(.in-view) { display: none; } }
    @media print { section { border-bottom: 0; overflow-y: clip; break-inside: avoid; } }
    @media print { section + section { break-before: auto; } .printed ~ .printed { break-before: page; } }
    @media print { section:not(.printed) { display: none; } }`;
}

/** A handout's sheets or its key, as the browser has set them. */
export class Pages {
  element = h("div", { class: "pages", "aria-hidden": true, inert: true });
  #root = this.element.attachShadow({ mode: "open" });
  #images = new Map();
  #documentRules;

  /** Add the pages to `parent`, unseen, with a gap for each piece of art. */
  constructor(parent, { html, paper, margin, fonts, gaps, leastType }) {
    const parsed = new DOMParser().parseFromString(html, "text/html");
    // An emoji in the words is an object, which would load as a whole document.
    for (const object of parsed.querySelectorAll("object")) {
      const image = parsed.createElement("img");
      image.setAttribute("src", object.getAttribute("data"));
      image.style.cssText = object.getAttribute("style");
      object.replaceWith(image);
    }
    for (const [address, svg] of Object.entries(gaps)) {
      this.#images.set(address, [...parsed.querySelectorAll(`img[src="${address}"]`)]);
      this.#fill(address, svg);
    }
    const styles = new CSSStyleSheet();
    styles.replaceSync(parsed.querySelector("style").textContent + paperRules(paper, margin));
    parsed.head.replaceChildren();
    // A shadow tree can declare neither fonts nor paper.
    const withAddress = (face) => face.replace(/fonts\/[^")]+/, (address) => addressOfPythonFile(fonts[address]));
    const page = `@page { size: ${paper[0]}pt ${paper[1]}pt; margin: 0; }`;
    this.#documentRules = [...takeDocumentRules(styles).map(withAddress), page].join("\n");

    this.#root.adoptedStyleSheets = [styles];
    this.#root.append(parsed.documentElement);
    this.sections = [...this.#root.querySelectorAll("body > section")];
    this.element.style.cssText = `--width: ${paper[0] * PIXELS_PER_POINT}; --height: ${paper[1] * PIXELS_PER_POINT}`;
    parent.append(this.element);
    this.#raiseType(leastType * PIXELS_PER_POINT);
  }

  /** Wait for the fonts, and return whether the words fit, and the size in points of each gap by its address. */
  async measure() {
    useDocumentRules(this.#documentRules);
    await Promise.all([this.#loadFonts(), ...[...this.#images.values()].flat().map(loaded)]);
    const sizes = [...this.#images]
      .filter(([, images]) => images.length > 0)
      .map(([address, [image]]) => {
        const { width, height } = image.getBoundingClientRect();
        return [address, [width / PIXELS_PER_POINT, height / PIXELS_PER_POINT]];
      });
    return {
      wordsFit: ![...this.#root.querySelectorAll("[data-fits]")].some(overflows),
      sizes: Object.fromEntries(sizes),
    };
  }

  /** Put a drawing into its gap, and wait until it would be printed. */
  async paint(address, svg) {
    this.#fill(address, svg);
    await Promise.all(this.#images.get(address).map(loaded));
  }

  /** Show one page on the screen, counting from 1. */
  turnTo(page) {
    this.element.dataset.page = page;
    for (const [index, section] of this.sections.entries()) section.classList.toggle("in-view", index === page - 1);
    this.printOnly(null);
  }

  /** Choose the pages to print, counting from 1. With null, they are all printed. */
  printOnly(pages) {
    for (const [index, section] of this.sections.entries()) {
      section.classList.toggle("printed", !pages || pages.includes(index + 1));
    }
  }

  remove() {
    this.element.remove();
    for (const [image] of this.#images.values()) URL.revokeObjectURL(image?.src);
  }

  #fill(address, svg) {
    const source = svgAddress(svg);
    for (const image of this.#images.get(address)) {
      URL.revokeObjectURL(image.src);
      image.src = source;
    }
  }

  #elementsWithWords() {
    const hasWords = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
    return [...this.#root.querySelectorAll("body *")].filter(hasWords);
  }

  #raiseType(leastPixels) {
    if (!leastPixels) return;
    const small = this.#elementsWithWords().filter((one) => parseFloat(getComputedStyle(one).fontSize) < leastPixels);
    for (const element of small) element.style.fontSize = `${leastPixels}px`;
  }

  async #loadFonts() {
    const fonts = this.#elementsWithWords().map((element) => {
      const { fontStyle, fontWeight, fontFamily } = getComputedStyle(element);
      return `${fontStyle} ${fontWeight} 1em ${fontFamily.split(",")[0]}`;
    });
    await Promise.all([...new Set(fonts)].map((font) => document.fonts.load(font))).catch(() => {
      throw new MakerError("failed");
    });
    // Laying the words out asks for the font that lends any missing letters.
    this.element.getBoundingClientRect();
    await document.fonts.ready;
  }
}

/** Remove a style sheet's rules for fonts and for paper, and return them as text. */
function takeDocumentRules(styles) {
  const rules = [...styles.cssRules];
  const taken = rules.filter((rule) => rule instanceof CSSFontFaceRule || rule instanceof CSSPageRule);
  for (const rule of taken.toReversed()) styles.deleteRule(rules.indexOf(rule));
  return taken.map((rule) => rule.cssText);
}

const documentStyle = document.head.appendChild(h("style"));

function useDocumentRules(rules) {
  if (documentStyle.textContent !== rules) documentStyle.textContent = rules;
}

function loaded(image) {
  return new Promise((resolve, reject) => {
    image.addEventListener("load", resolve, { once: true });
    image.addEventListener("error", () => reject(new MakerError("broken", "a drawing did not load")), { once: true });
    if (image.complete && image.naturalWidth && image.currentSrc === image.src) resolve();
  });
}

/** Return whether an element is too low for its children. */
function overflows(element) {
  const bottomOf = (one) => one.getBoundingClientRect().bottom;
  return [...element.children].some((child) => bottomOf(child) > bottomOf(element) + SLACK_PIXELS);
}
