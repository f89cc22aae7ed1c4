// Makes the start screen, which has a picture of each thing that can be made, and makes it with one click.

import { localPaper } from "../forms/local_paper.js";
import { h, withCode } from "../serve/dom.js";
import { get, post, serverUrl } from "./api.js";

const LEAD = "Each is ready to print, with mazes of its own. You can change anything afterwards.";

function starterCard(starter, onclick) {
  const page = (number) => h("img", { src: serverUrl(`studio/starters/${starter.name}-${number}.webp`), alt: "" });
  const button = h(
    "button",
    { type: "button", class: "starter", onclick },
    h("span", { class: "starter-pages" }, page(2), page(1)),
    h("span", { class: "starter-label" }, starter.label),
    h("span", { class: "starter-about" }, starter.about),
  );
  return h("li", {}, button);
}

/** Return the start screen's element. `onStarted` is called with the path of each new document's main file. */
export function startScreen(onStarted) {
  const cards = h("ul", { class: "starters" });
  const fault = h("p", { class: "fault", role: "alert" });
  const showError = (error) => fault.replaceChildren(withCode(error.message));
  let isStarting = false; // A double click must not start two documents.

  async function start(starter) {
    if (isStarting) return;
    isStarting = true;
    fault.replaceChildren();
    try {
      const { file } = await post("api/start", { starter: starter.name, paper: localPaper() });
      await onStarted(file);
    } catch (error) {
      showError(error);
    } finally {
      isStarting = false;
    }
  }

  function showCards(starters) {
    cards.append(...starters.map((starter) => starterCard(starter, () => start(starter))));
  }

  get("api/starters").then(showCards, showError);
  const heading = h("h2", {}, "What would you like to make?");
  return h("div", { class: "start-screen" }, heading, h("p", { class: "start-lead" }, LEAD), cards, fault);
}
