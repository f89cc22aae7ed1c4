// Shows the website beside the editor, and loads it again whenever the files change.

import { h } from "../serve/dom.js";
import { redraw } from "../serve/redraw.js";
import { get } from "./api.js";
import { focusKeyInEditor } from "./editor.js";
import { model } from "./model.js";
import { goToPlace } from "./places.js";
import { queueReload } from "./queue.js";

const frame = h("iframe", { title: "The website", referrerpolicy: "no-referrer" });
const link = h("a", { class: "button quiet", target: "_blank", rel: "noreferrer" }, "Open in a new tab");
const widthButton = h("button", { class: "quiet", "aria-pressed": false, onclick: toggleWidth }, "As on a phone");
const bar = h(
  "div",
  { class: "site-bar" },
  h("span", { class: "hint" }, "Only you can see this. Download has the files to publish."),
  widthButton,
  link,
);
const offline = h("p", { class: "site-offline" });
export const siteView = h(
  "section",
  { class: "site-view", "aria-label": "Preview of the website" },
  bar,
  offline,
  frame,
);

let siteRoot = null;
let shownFor = null;

function toggleWidth() {
  widthButton.ariaPressed = String(siteView.classList.toggle("is-narrow"));
}

async function openSwitchOf(slug) {
  goToPlace({ document: slug });
  await queueReload();
  await focusKeyInEditor("online");
}

/** Name the books and sheets that the website leaves out, each with a way to the setting that decides it. */
function drawOfflineDocuments() {
  const links = model.state.documents
    .filter(({ printed, online }) => printed && !online)
    .map(({ slug, title }) =>
      h("button", { class: "kf-link", "data-key": slug, onclick: () => openSwitchOf(slug) }, title),
    );
  offline.hidden = links.length === 0;
  redraw(offline, h("span", {}, "Not on the website:"), links);
}

/** Return the site's address under the computer's other name, so that its scripts cannot reach the studio's page. */
async function fetchSiteRoot() {
  const url = new URL((await get("api/site")).path, location.href);
  url.hostname = location.hostname === "localhost" ? "127.0.0.1" : "localhost";
  return url;
}

/** Show the page of the document that has a slug, or the home page if there is no slug. */
export async function showSite(slug) {
  drawOfflineDocuments();
  const signature = JSON.stringify([slug, model.state.build]);
  if (signature === shownFor || model.isOffline) return;
  shownFor = signature;
  siteRoot ??= await fetchSiteRoot();
  link.href = new URL(slug ? `${encodeURIComponent(slug)}/` : "", siteRoot);
  frame.contentWindow.location.replace(link.href); // Unlike a new `src`, this adds nothing for Back to go through.
}
