// The finish panel: a document's downloads, and what to choose at the printer or the copier.

import { h, withCode } from "../serve/dom.js";
import { watchState } from "../serve/state.js";
import { get } from "./api.js";
import { downloadButton } from "./finish-download.js";
import { exportOptions } from "./finish-options.js";

const WEBSITE = { label: "Website", about: "All that is online, for a web host", file: "website.zip", work: "site" };
const WEBSITE_CHOICES = { offers: [{ ...WEBSITE, is_main: true }], drafts: [] };
/** In place of a document's slug. */
export const THE_WEBSITE = "";

const NOTHING_ONLINE = "No book or sheet is on the website yet. Open one, and under “Site” set “On the website” to “Yes”.";
const HAS_FAULT = "Something needs mending before this can be made. “Checks” leads you to it.";
const IS_DRAFT = "This is a draft, so there is nothing to download. Turn off “Draft” when it is ready.";

const listed = (names) => new Intl.ListFormat("en").format(names.map((name) => `“${name}”`));
const leftOut = (names, from) => `${listed(names)} ${names.length > 1 ? "are drafts, and are" : "is a draft, and is"} left out of ${from}.`;

function settingsTable({ title, rows, notes }) {
  const row = ([name, choice, note]) => h("div", {}, h("dt", {}, name), h("dd", {}, choice, note && h("span", { class: "hint" }, note)));
  return h("div", { class: "finish-settings" }, h("h3", {}, title), h("dl", {}, rows.map(row)), notes.map((note) => h("p", { class: "hint" }, note)));
}

/** Putting the same buttons back would take the keyboard's place from them. */
function fill(list, wanted) {
  const isSame = wanted.length === list.children.length && wanted.every((each, at) => each === list.children[at]);
  if (!isSame) list.replaceChildren(...wanted);
}

export function finishPanel() {
  const notices = h("div", { class: "finish-notices", role: "status" });
  const buttons = h("div", { class: "finish-buttons" });
  const others = h("div", { class: "finish-buttons" });
  const folded = h("details", { class: "finish-others", hidden: true }, h("summary", {}, "Other downloads"), others);
  const settings = h("div");
  const element = h("div", { class: "finish-panel" }, notices, h("div", { class: "finish-columns" }, h("div", {}, buttons, folded), settings));
  const downloads = new Map(); // Kept, so that one goes on while another document is shown.
  let [slug, state, asked, counted] = [null, null, null, null];

  const isInSight = () => element.getClientRects().length > 0;
  const isAtFault = (shown) => state.faults.some((fault) => !fault.warning && fault.document === shown);

  function download(offer) {
    const key = JSON.stringify(offer);
    if (!downloads.has(key)) {
      const options = offer.work === "export" ? exportOptions() : null;
      const order = { work: offer.work, slug: offer.work === "site" ? "" : slug };
      const onMade = ({ pages }) => {
        if (pages) counted = { slug: order.slug, build: state.build, pages };
        if (isInSight()) refresh();
      };
      downloads.set(key, downloadButton(offer, order, options, onMade));
    }
    return downloads.get(key).element;
  }

  /** The preview has the number first, but it counts the pages of drafts too, and keeps old pages after a fault. */
  async function choicesFor(shown) {
    if (shown === THE_WEBSITE) return WEBSITE_CHOICES;
    const choices = await get("api/finish", { slug: shown });
    let pages = counted?.slug === shown && counted.build === state.build ? counted.pages : null;
    if (!pages && choices.settings && !choices.drafts.length && !isAtFault(shown)) {
      const preview = await get(`documents/${encodeURIComponent(shown)}`).catch(() => null);
      pages = preview?.settled ? preview.parts.find((part) => part.name === "pages")?.pages.length : null;
    }
    return pages ? get("api/finish", { slug: shown, pages }) : choices;
  }

  function draw(choices) {
    const online = state.documents.filter((each) => each.online);
    const hasSite = online.some((each) => !each.draft);
    const siteDrafts = online.filter((each) => each.draft).map((each) => each.title);
    const isWebsite = slug === THE_WEBSITE;
    const notes = [
      isWebsite && !online.some((each) => !each.draft && each.kind !== "page") && NOTHING_ONLINE,
      choices.is_draft && IS_DRAFT,
      !isWebsite && choices.offers.length > 0 && (!choices.settings || isAtFault(slug)) && HAS_FAULT,
      choices.drafts.length > 0 && leftOut(choices.drafts, "the downloads"),
      hasSite && !choices.is_draft && siteDrafts.length > 0 && leftOut(siteDrafts, "the website"),
    ].filter(Boolean);
    if (notices.textContent !== notes.join("")) notices.replaceChildren(...notes.map((note) => h("p", {}, note)));
    const offers = [...choices.offers, ...(hasSite && !isWebsite ? [WEBSITE] : [])];
    fill(buttons, offers.filter((offer) => offer.is_main).map(download));
    fill(others, offers.filter((offer) => !offer.is_main).map(download));
    folded.hidden = others.children.length === 0;
    settings.replaceChildren(choices.settings ? settingsTable(choices.settings) : "");
  }

  async function refresh() {
    const now = JSON.stringify([slug, state?.build, state?.documents, counted]);
    if (slug === null || !state || state.offline || now === asked) return;
    asked = now;
    try {
      const choices = await choicesFor(slug);
      if (asked === now) draw(choices);
    } catch (error) {
      if (asked === now) notices.replaceChildren(h("p", {}, withCode(error.message)));
    }
  }

  watchState((news) => {
    state = news;
    if (isInSight()) refresh(); // Out of sight, it costs the preview nothing.
  });

  function show(next) {
    if (next !== slug) for (const part of [notices, buttons, others]) part.replaceChildren();
    settings.replaceChildren();
    for (const each of downloads.values()) each.forget();
    [slug, asked] = [next, null];
    refresh();
  }

  return { element, show };
}
