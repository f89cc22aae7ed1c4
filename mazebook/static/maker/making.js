// Has Python make the pages of the newest sheet, and drops its work on any older one.

import { desk, lay, listMazes } from "./desk.js";
import { pageHandlers, python } from "./python.js";
import { showWorking } from "./standing.js";
import { newTicket, revokeTicket } from "./tickets.js";
import { Pages } from "./typesetter.js";

/** Each stage's part of the progress bar, from where to where. */
const SHARES = { mazes: [0, 0.4], sheets: [0.4, 0.75], key: [0.75, 1] };

let ticket = null; // That of the newest work, until it is done or dropped.
let making = Promise.resolve();
let pagesInHand = {}; // The `sheets` and the `key` of the work that Python is doing.
let unlaid = null; // These pages have been set, and are laid on the desk once their first drawing is there.

function showShare(stage, share) {
  const [from, to] = SHARES[stage];
  showWorking(from + share * (to - from));
}

pageHandlers.report = (done, total) => showShare("mazes", done / total);

pageHandlers.typeset = (name, part) => {
  unlaid?.remove();
  unlaid = new Pages(desk, part);
  pagesInHand[name] = unlaid;
  return unlaid.measure();
};

pageHandlers.paint = async (name, address, svg, share) => {
  showShare(name, share);
  await pagesInHand[name].paint(address, svg);
  unlaid = null;
  lay(name, pagesInHand[name]);
};

/** Stop the work on the pages, and return whether there was any. */
export function dropWork() {
  const wasWorking = ticket !== null;
  if (wasWorking) revokeTicket(ticket);
  ticket = null;
  return wasWorking;
}

async function make(sheet, ownTicket) {
  pagesInHand = {};
  try {
    const outcome = ownTicket === ticket && (await python("make", sheet, ownTicket));
    if (ownTicket !== ticket) return null;
    if (outcome.mazes) {
      lay("key", pagesInHand.key ?? null);
      listMazes(outcome.mazes);
    }
    return outcome.faults;
  } finally {
    unlaid?.remove();
    unlaid = null;
    if (ownTicket === ticket) dropWork();
  }
}

/** Make a sheet's pages. Promise its faults, or null if the work is dropped before it is done. */
export function makePages(sheet) {
  dropWork();
  ticket = newTicket();
  showWorking(0);
  const outcome = making.then(make.bind(null, sheet, ticket));
  making = outcome.catch(() => {});
  return outcome;
}
