// The start screen: a picture of each thing that can be made, and one click to make it.

import { h, withCode } from "../serve/dom.js";
import { address, get, post } from "./api.js";

const LETTER_REGIONS = new Set(["US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"]);

/** The paper in the copiers of the browser's region. A language without one goes by its likeliest. */
function localPaper() {
  return LETTER_REGIONS.has(new Intl.Locale(navigator.language).maximize().region) ? "letter" : "a4";
}

export function startScreen({ onStarted }) {
  const cards = h("ul", { class: "starters" });
  const fault = h("p", { class: "fault", role: "alert" });
  const complain = (error) => fault.replaceChildren(withCode(error.message));
  let isStarting = false; // A double click must not make two.

  async function start(starter) {
    if (isStarting) return;
    isStarting = true;
    fault.replaceChildren();
    try {
      const { file } = await post("api/start", { starter: starter.name, paper: localPaper() });
      await onStarted(file);
    } catch (error) {
      complain(error);
    } finally {
      isStarting = false;
    }
  }

  function card(starter) {
    const page = (number) => h("img", { src: address(`studio/starters/${starter.name}-${number}.webp`), alt: "" });
    const button = h(
      "button",
      { type: "button", class: "starter", onclick: () => start(starter) },
      h("span", { class: "starter-pages" }, page(2), page(1)),
      h("span", { class: "starter-label" }, starter.label),
      h("span", { class: "starter-about" }, starter.about),
    );
    return h("li", {}, button);
  }

  get("api/starters").then((starters) => cards.append(...starters.map(card)), complain);
  const heading = h("h2", {}, "What would you like to make?");
  const lead = h("p", { class: "start-lead" }, "Each is ready to print, with mazes of its own. You can change anything afterwards.");
  return { element: h("div", { class: "start-screen" }, heading, lead, cards, fault) };
}
