// Makes the Download panel: a document's downloads, and what to choose at the printer or the copier.

import { h, withCode } from "../../serve/dom.js";
import { watchState } from "../../serve/state.js";
import { get } from "../api.js";
import { documentAt } from "../model.js";
import { placeChildren } from "../../serve/redraw.js";
import { downloadButton } from "./button.js";
import { exportOptions } from "./export_options.js";

/** This stands in the place of a document's slug when the panel is for the website. */
export const WEBSITE_SLUG = "";
const WEBSITE_OFFER = {
  label: "Website",
  about: "All that is online, for a web host",
  file: "website.zip",
  work: "site",
};

const NOTHING_ONLINE =
  "No book or sheet is on the website yet. Open one, and under “Site” set “On the website” to “Yes”.";
const HAS_FAULT = "Something needs mending before this can be made. “Checks” leads you to it.";
const IS_STOPPED = "The studio has stopped, so nothing can be downloaded until you start it again.";
const IS_DRAFT = "This is a draft, so there is nothing to download. Turn off “Draft” when it is ready.";

const hasError = (state, slug) => state.faults.some((fault) => !fault.warning && fault.document === slug);
const isPublished = (summary) => summary.online && !summary.draft;
const isPrinted = (summary) => documentAt({ document: summary.slug })?.kind.is_printed;

function draftsNotice(names, leftOutOf) {
  const list = new Intl.ListFormat("en").format(names.map((name) => `“${name}”`));
  return `${list} ${names.length > 1 ? "are drafts, and are" : "is a draft, and is"} left out of ${leftOutOf}.`;
}

/** Return the sentences to show above the buttons. `answer` is what the server's `describe_offers` gave. */
function noticesFor(slug, answer, state) {
  const isWebsite = slug === WEBSITE_SLUG;
  const published = state.documents.filter(isPublished);
  const siteDrafts = state.documents.filter(({ online, draft }) => online && draft).map(({ title }) => title);
  return [
    isWebsite && !published.some(isPrinted) && NOTHING_ONLINE,
    answer.is_draft && IS_DRAFT,
    !isWebsite && answer.offers.length > 0 && (!answer.settings || hasError(state, slug)) && HAS_FAULT,
    answer.drafts.length > 0 && draftsNotice(answer.drafts, "the downloads"),
    published.length > 0 && !answer.is_draft && siteDrafts.length > 0 && draftsNotice(siteDrafts, "the website"),
  ].filter(Boolean);
}

function settingsTable({ title, rows, notes }) {
  const row = ([name, choice, note]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, choice, note && h("span", { class: "hint" }, note)));
  const noteLines = notes.map((note) => h("p", { class: "hint" }, note));
  return h("div", { class: "downloads-settings" }, h("h3", {}, title), h("dl", {}, rows.map(row)), noteLines);
}

/** Return the number of pages that the preview has for a document, or a false value while that may still change. */
async function previewPageCount(slug) {
  const preview = await get(`documents/${encodeURIComponent(slug)}`).catch(() => null);
  return preview?.settled && preview.parts.find((part) => part.name === "pages")?.pages.length;
}

/** Return the panel as {element, show(slug)}. */
export function downloadPanel() {
  const notices = h("div", { class: "downloads-notices", role: "status" });
  const mainButtons = h("div", { class: "downloads-buttons" });
  const otherButtons = h("div", { class: "downloads-buttons" });
  const folded = h(
    "details",
    { class: "downloads-others", hidden: true },
    h("summary", {}, "Other downloads"),
    otherButtons,
  );
  const settings = h("div");
  const columns = h("div", { class: "downloads-columns" }, h("div", {}, mainButtons, folded), settings);
  const element = h("div", { class: "downloads-panel" }, notices, columns);

  const buttonsByOffer = new Map(); // Buttons are kept, so that a download goes on while another document is shown.
  let shownSlug = null;
  let state = null; // The preview's latest state.
  let lastDownload = null; // The {slug, build, pages} of the last download that told its page count.
  let drawnFor = null;

  function buttonFor(offer) {
    const key = JSON.stringify(offer);
    if (!buttonsByOffer.has(key)) {
      const request = { work: offer.work, slug: offer.work === "site" ? WEBSITE_SLUG : shownSlug };
      if (offer.work === "export") request.title = documentAt({ document: shownSlug }).title;
      const options = offer.work === "export" ? exportOptions() : null;
      const onMade = ({ pages }) => {
        if (pages) lastDownload = { slug: request.slug, build: state.build, pages };
        refreshIfInSight();
      };
      buttonsByOffer.set(key, downloadButton(offer, request, options, onMade));
    }
    return buttonsByOffer.get(key).element;
  }

  /** Ask the server what a document offers, with the document's page count if that is known for certain. */
  async function fetchOffers(slug) {
    if (slug === WEBSITE_SLUG) return { offers: [{ ...WEBSITE_OFFER, is_main: true }], drafts: [] };
    const answer = await get("api/offers", { slug });
    let pages = lastDownload?.slug === slug && lastDownload.build === state.build && lastDownload.pages;
    // The preview has the count sooner, but it counts the pages of drafts too, and keeps old pages after a fault.
    if (!pages && answer.settings && !answer.drafts.length && !hasError(state, slug))
      pages = await previewPageCount(slug);
    return pages ? get("api/offers", { slug, pages }) : answer;
  }

  function draw(answer) {
    const sentences = noticesFor(shownSlug, answer, state);
    // A screen reader would read the notices out again if they were replaced by the same words.
    if (notices.textContent !== sentences.join(""))
      notices.replaceChildren(...sentences.map((text) => h("p", {}, text)));
    const offersWebsiteToo = shownSlug !== WEBSITE_SLUG && state.documents.some(isPublished);
    const offers = offersWebsiteToo ? [...answer.offers, WEBSITE_OFFER] : answer.offers;
    placeChildren(mainButtons, offers.filter((offer) => offer.is_main).map(buttonFor));
    placeChildren(otherButtons, offers.filter((offer) => !offer.is_main).map(buttonFor));
    folded.hidden = otherButtons.children.length === 0;
    settings.replaceChildren(answer.settings ? settingsTable(answer.settings) : "");
  }

  /** Fetch and draw the offers, unless nothing that they depend on has changed. A late answer is dropped. */
  async function refresh() {
    const signature = JSON.stringify([shownSlug, state?.build, state?.documents, lastDownload]);
    if (state?.offline) notices.replaceChildren(h("p", {}, IS_STOPPED));
    if (shownSlug === null || !state || state.offline || signature === drawnFor) return;
    drawnFor = signature;
    try {
      const answer = await fetchOffers(shownSlug);
      if (drawnFor === signature) draw(answer);
    } catch (error) {
      if (drawnFor === signature) notices.replaceChildren(h("p", {}, withCode(error.message)));
    }
  }

  /** Refresh the panel only if it is on screen, so that it costs the preview nothing while it is closed. */
  function refreshIfInSight() {
    if (element.getClientRects().length > 0) refresh();
  }

  function show(slug) {
    if (slug !== shownSlug) {
      for (const part of [notices, mainButtons, otherButtons]) part.replaceChildren();
    }
    settings.replaceChildren();
    for (const button of buttonsByOffer.values()) button.clearOutcome();
    shownSlug = slug;
    drawnFor = null;
    refresh();
  }

  watchState((newState) => {
    state = newState;
    refreshIfInSight();
  });
  return { element, show };
}
