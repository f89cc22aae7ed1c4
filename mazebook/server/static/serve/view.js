// The view of printed pages under `mazebook serve`. Its address ends in #SLUG/PART/PAGE, so a reload keeps the place.
import { h } from "./dom.js";
import { findingsList } from "./findings.js";
import { pageViewer } from "./pages.js";
import { address, watchState } from "./state.js";

const list = document.querySelector("nav ul");
const siteLink = document.querySelector("#site");
const viewer = pageViewer({ onTurn: ({ part, number }) => history.replaceState(null, "", hashOf(open, part, number)) });
const findings = findingsList({ onPage: viewer.goTo });
let [documents, open, build, home] = [[], null, null, null];

const hashOf = (...steps) => `#${steps.map(encodeURIComponent).join("/")}`;

function asked() {
  try {
    return location.hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

function entryFor({ slug, title, kind_label, draft, online }) {
  const notes = [kind_label, draft && "draft", !online && "not on the website"];
  const hint = h("span", { class: "hint" }, notes.filter(Boolean).join(" · "));
  return h("li", {}, h("a", { href: hashOf(slug) }, h("span", {}, title), " ", hint));
}

/** The document that the address names, or else the first. */
function choose() {
  const [slug, part, page] = asked();
  const named = (name) => documents.find((each) => each.slug === name);
  const chosen = named(slug) ?? named(open) ?? documents[0];
  const links = [...list.querySelectorAll("a")];
  links.forEach((link, index) => (link.ariaCurrent = documents[index] === chosen ? "page" : null));
  document.title = `${chosen?.title ?? "Printed pages"} · mazebook`;
  siteLink.hidden = !home;
  if (home) siteLink.href = chosen?.online ? `${home}${encodeURIComponent(chosen.slug)}/` : home;
  if (open !== chosen?.slug) list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  open = chosen?.slug ?? null;
  viewer.show(open);
  findings.show(open);
  return slug === open && part ? [part, Number(page) || 1] : null;
}

function followAddress() {
  const place = choose();
  if (place) viewer.goTo(...place);
}

async function findSite() {
  const site = await fetch(address("site")).then((answer) => answer.json()).catch(() => null);
  if (!site) return;
  home = site.home;
  choose();
}

document.querySelector("main").append(viewer.element);
document.querySelector("aside").append(findings.element);
addEventListener("hashchange", followAddress);
watchState((state) => {
  documents = state.documents.filter((each) => each.printed);
  const entries = documents.map(entryFor);
  const wordsOf = (items) => items.map((item) => item.firstChild.href + item.textContent).join();
  if (wordsOf(entries) !== wordsOf([...list.children])) list.replaceChildren(...entries);
  if (open) choose();
  else followAddress();
  if (state.build !== build) findSite();
  build = state.build;
});
