// `mazebook serve` adds this to each page of the site. It reloads the page after a build, shows faults, marks drafts,
// and leads to the printed pages. What it shows lies in a shadow root, out of reach of the site's styles.
import { h, withCode } from "./dom.js";
import { address, watchState } from "./state.js";

const CLOSED_FAULTS_KEY = "mazebook-closed";
const LEAVING_MS = 2000;

// The server gives `{build, slug, drafts, links, pdf}`. A missing page offers `links`; `pdf` is an open PDF's version.
const page = JSON.parse(document.querySelector("script[data-live]").dataset.live);
const isDraft = (path) => page.drafts.some((folder) => path.startsWith(folder));

const notice = h("div");
const reopen = h("button", { type: "button", hidden: true, onclick: () => setClosed([]) });
const printedLink = h("a", { href: address(page.slug ? `#${encodeURIComponent(page.slug)}` : "") }, "Printed pages");
const draftBadge = isDraft(location.pathname) && h("strong", { title: "A build leaves this page out" }, "Draft");
let faults = [];
let shownJson = null;

const textOf = ({ file, line, message, warning }) =>
  [file && (line ? `${file}:${line}` : file), warning && "warning", message].filter(Boolean).join(": ");

// A fault's identity leaves out its line, which moves as the user writes.
const identityOf = ({ file, message }) => `${file} ${message}`;

/** Marks just these faults as closed. They stay so through reloads, until there is a new one to tell of. */
function setClosed(closed) {
  sessionStorage.setItem(CLOSED_FAULTS_KEY, JSON.stringify(closed.map(identityOf)));
  showFaults();
  (closed.length ? reopen : notice.querySelector("button")).focus();
}

function showFaults() {
  const closed = JSON.parse(sessionStorage.getItem(CLOSED_FAULTS_KEY)) ?? [];
  const isOpen = faults.some((fault) => !closed.includes(identityOf(fault)));
  const json = JSON.stringify([isOpen, faults]);
  if (json === shownJson) return;
  shownJson = json;
  const hasFailed = faults.some((fault) => !fault.warning);
  reopen.hidden = isOpen || !faults.length;
  const warnings = faults.length > 1 ? "warnings" : "warning";
  reopen.textContent = `${faults.length} ${hasFailed ? "to mend" : warnings}`;
  notice.replaceChildren();
  if (!isOpen) return;
  const lines = faults.map((fault) => h("p", {}, withCode(textOf(fault))));
  const closer = h("button", { type: "button", onclick: () => setClosed(faults) }, "Close");
  const alert = h("div", { role: "alert", tabindex: 0 }, lines);
  notice.append(h("div", { class: hasFailed ? "notice failed" : "notice" }, alert, closer));
}

function missingPageNotice() {
  const links = page.links.map(({ title, path }) => h("a", { href: path }, title));
  return h("div", { class: "notice ways" }, h("p", {}, "No page is here now. If you renamed it, look in:", links));
}

function markLinksToDrafts() {
  for (const link of document.querySelectorAll("main a[href]")) {
    const folder = link.pathname.replace(/index\.html$/, "");
    if (link.origin !== location.origin || !page.drafts.includes(folder) || draftBadge) continue;
    const mark = h("small", {}, "draft");
    mark.style.cssText = `margin-inline: .5em; padding: .1em .5em; border-radius: 1em; background: #ffd66b;
      color: #2b2622; font: 600 12px system-ui, sans-serif; vertical-align: middle`;
    (link.querySelector("h2, h3") ?? link).append(" ", mark);
  }
}

const corner = h("div", { class: "corner" }, draftBadge, reopen, printedLink);
const host = h("aside", { "aria-label": "mazebook", hidden: true });
host.attachShadow({ mode: "open" }).append(
  h("link", { rel: "stylesheet", href: address("serve/live.css"), onload: () => (host.hidden = false) }),
  h("div", { class: "live" }, page.links.length > 0 && missingPageNotice(), corner, notice),
);
document.body.append(host);
markLinksToDrafts();

// A reload would call off a link that has just been followed, so that gets time to arrive.
let reloadDelay = 0;
let reloadTimer = null;
addEventListener("beforeunload", () => (reloadDelay = LEAVING_MS));

watchState((state) => {
  if (state.offline) return;
  faults = state.faults;
  showFaults();
  // A PDF loses its place when it is loaded again, so only a change to its own document will do that.
  const isSamePdf = state.documents.some(({ slug, version }) => slug === page.slug && version === page.pdf);
  if (state.build === page.build || isSamePdf) return;
  reloadTimer ??= setTimeout(() => location.reload(), reloadDelay);
});
