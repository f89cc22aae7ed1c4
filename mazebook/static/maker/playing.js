// Opens the site's own player for the maze in view.

import { h } from "../serve/dom.js";
import { mazeInView } from "./desk.js";
import { pagesMade } from "./editing.js";
import { python } from "./python.js";

/** This maze has no page and no files on the site. */
const LINKS_TO_NOWHERE = ".skip, .breadcrumbs, .colophon a, .layers > img";

const dialog = document.getElementById("play_dialog");
dialog.addEventListener("close", () => dialog.querySelector("iframe")?.remove());

export const stopPlaying = () => dialog.close();

export async function play() {
  if (!(await pagesMade())) return;
  const { number, name } = mazeInView();
  const player = new DOMParser().parseFromString(await python("player", number), "text/html");
  for (const element of player.querySelectorAll(LINKS_TO_NOWHERE)) element.remove();
  // Only the site's build knows its fonts and colours.
  player.head.append(document.querySelector("style").cloneNode(true));
  const frame = h("iframe", { title: name, srcdoc: `<!doctype html>${player.documentElement.outerHTML}` });
  frame.addEventListener("load", () => {
    frame.contentDocument.querySelector(".board").focus();
    frame.contentWindow.addEventListener("keydown", ({ key }) => key === "Escape" && stopPlaying());
  });
  dialog.querySelector("iframe")?.remove();
  dialog.append(frame);
  dialog.showModal();
}
