// Asks before a change that would replace mazes as a side effect, or mazes that the user has downloaded or picked.

import { h } from "../serve/dom.js";
import { post } from "./api.js";
import { askQuestion } from "./dialogs.js";
import { documentAt } from "./model.js";

const MAX_MAZES_NAMED = 12;
const NO_MATCH = "Pages and answers that you have already printed would not match.";
const COPY_FIRST = "To keep this sheet as it is, cancel, and press “Copy for another day”.";

/** Return whether these are mazes that have been downloaded, on an open sheet that could be copied. */
const isSheetInUse = (mazes) =>
  mazes.length > 1 && mazes.some(({ kept }) => kept === "downloaded") && Boolean(documentAt()?.kind.is_for_class);

function titleFor(mazes) {
  const amount = mazes.length > 1 ? `${mazes.length} mazes` : "a maze";
  const reasons = new Set(mazes.map(({ kept }) => kept));
  if (reasons.size > 1 || reasons.has(null)) return `This also replaces ${amount}`;
  return `This replaces ${amount} that you have ${mazes[0].kept}`;
}

function describeReplaced(mazes) {
  const names = mazes
    .slice(0, MAX_MAZES_NAMED)
    .map(({ number, pupil }) => (pupil ? `${number} (${pupil})` : `${number}`));
  if (mazes.length > MAX_MAZES_NAMED) names.push(`${mazes.length - MAX_MAZES_NAMED} more`);
  const list = new Intl.ListFormat("en-GB").format(names);
  return mazes.length > 1 ? `Mazes ${list} would give way to new ones.` : `Maze ${list} would give way to another.`;
}

/** Run `work`, which saves a change, and return its result. Return false if the user would rather keep the mazes. */
export async function askingBeforeReplacing(work) {
  try {
    return await work();
  } catch (error) {
    if (!error.body?.replaced) throw error;
    const { replaced, question } = error.body;
    const isAgreed = await askQuestion({
      title: titleFor(replaced),
      body: [h("p", {}, describeReplaced(replaced), " ", NO_MATCH), isSheetInUse(replaced) && h("p", {}, COPY_FIRST)],
      closable: true,
      answers: [
        { label: "Cancel the change", value: false },
        { label: "Change and replace", value: true },
      ],
    });
    if (!isAgreed) return false;
    await post("api/agree-to-replace", { question });
    return askingBeforeReplacing(work);
  }
}
