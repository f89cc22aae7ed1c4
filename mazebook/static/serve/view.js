// The view of printed pages under `mazebook serve`. Its address ends in #SLUG/PART/PAGE, so a reload keeps the place.
import { h } from "./dom.js";
import { findingsList } from "./findings.js";
import { pageViewer } from "./pages.js";
import { address, watchState } from "./state.js";

let documents = []; // The documents that have printed pages.
let openSlug = null;
let buildId = null;
let siteHome = null; // The path of the site's home page, or null if there is no site.

const list = document.querySelector("nav ul");
const siteLink = document.querySelector("#site");
const viewer = pageViewer({
  onTurn: ({ part, number }) => history.replaceState(null, "", hashOf(openSlug, part, number)),
});
const findings = findingsList({ onPage: viewer.goTo });

const hashOf = (...steps) => `#${steps.map(encodeURIComponent).join("/")}`;

/** Returns the slug, the part and the page in the address, as far as it has them. */
function readHash() {
  try {
    return location.hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

function listItemFor({ slug, title, kind_label: kindLabel, draft, online }) {
  const notes = [kindLabel, draft && "draft", !online && "not on the website"];
  const hint = h("span", { class: "hint" }, notes.filter(Boolean).join(" · "));
  return h("li", {}, h("a", { href: hashOf(slug) }, h("span", {}, title), " ", hint));
}

/** Opens the document that the address names. If there is none such, keeps the open one, or else takes the first. */
function openDocument() {
  const [slug] = readHash();
  const withSlug = (wanted) => documents.find((each) => each.slug === wanted);
  const chosen = withSlug(slug) ?? withSlug(openSlug) ?? documents[0];
  list.querySelectorAll("a").forEach((link, index) => (link.ariaCurrent = documents[index] === chosen ? "page" : null));
  document.title = `${chosen?.title ?? "Printed pages"} · mazebook`;
  siteLink.hidden = !siteHome;
  if (siteHome) siteLink.href = chosen?.online ? `${siteHome}${encodeURIComponent(chosen.slug)}/` : siteHome;
  if (openSlug !== chosen?.slug) list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  openSlug = chosen?.slug ?? null;
  viewer.show(openSlug);
  findings.show(openSlug);
}

/** Opens the document that the address names, at the page that it names. */
function followAddress() {
  const [slug, part, page] = readHash();
  openDocument();
  if (slug === openSlug && part) viewer.goTo(part, Number(page) || 1);
}

async function updateSiteLink() {
  const site = await fetch(address("site")).then((answer) => answer.json()).catch(() => null);
  if (!site) return;
  siteHome = site.home;
  openDocument();
}

document.querySelector("main").append(viewer.element);
document.querySelector("aside").append(findings.element);
addEventListener("hashchange", followAddress);
watchState((state) => {
  documents = state.documents.filter((each) => each.printed);
  const items = documents.map(listItemFor);
  // The list is replaced only if it differs, so that the keyboard's focus stays in it.
  const textOf = (elements) => elements.map((item) => item.firstChild.href + item.textContent).join();
  if (textOf(items) !== textOf([...list.children])) list.replaceChildren(...items);
  if (openSlug) openDocument();
  else followAddress();
  if (state.build !== buildId) updateSiteLink();
  buildId = state.build;
});
