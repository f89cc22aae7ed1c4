// Has Python make the pages of the newest sheet, and drops its work on any older one.

import { desk, lay, listMazes } from "./desk.js";
import { pageHandlers, python } from "./python.js";
import { showWorking } from "./standing.js";
import { Pages } from "./typesetter.js";

/** Each stage's part of the progress bar, from where to where. */
const SHARES = { mazes: [0, 0.4], sheets: [0.4, 0.75], key: [0.75, 1] };

let wanted = null;
let inHand = null;
let making = Promise.resolve();
let unlaid = null; // These pages have been set, and are laid on the desk once their first drawing is there.

function showShare(stage, share) {
  const [from, to] = SHARES[stage];
  showWorking(from + share * (to - from));
}

/** Let Python call a function, but answer with an error, which ends its work, if that is outdated. */
function whileWanted(handler) {
  return (...values) => {
    if (inHand !== wanted) throw new Error("the sheet has changed");
    return handler(...values);
  };
}

pageHandlers.report = whileWanted((done, total) => showShare("mazes", done / total));

pageHandlers.typeset = whileWanted((name, part) => {
  unlaid?.remove();
  unlaid = new Pages(desk, part);
  inHand.pages[name] = unlaid;
  return unlaid.measure();
});

pageHandlers.paint = whileWanted(async (name, address, svg, share) => {
  showShare(name, share);
  await inHand.pages[name].paint(address, svg);
  unlaid = null;
  lay(name, inHand.pages[name]);
});

async function makeWanted(job) {
  if (job !== wanted) return null;
  inHand = job;
  try {
    const { faults, mazes } = await python("make", job.sheet);
    if (job !== wanted) return null;
    if (mazes) {
      lay("key", job.pages.key ?? null);
      listMazes(mazes);
    }
    return faults;
  } catch (error) {
    if (job !== wanted) return null;
    throw error;
  } finally {
    unlaid?.remove();
    unlaid = null;
  }
}

/** Make a sheet's pages. Promise its faults, or null if another sheet is asked for before they are done. */
export function makePages(sheet) {
  const job = { sheet, pages: {} };
  wanted = job;
  showWorking(0);
  const outcome = making.then(() => makeWanted(job));
  making = outcome.catch(() => {});
  return outcome;
}
