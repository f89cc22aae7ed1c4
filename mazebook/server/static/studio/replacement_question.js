// Asks before a change that would replace mazes as a side effect, such as a higher count in some ramps.

import { h } from "../serve/dom.js";
import { post } from "./api.js";
import { askQuestion } from "./dialogs.js";

const MAX_MAZES_NAMED = 12;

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
      title: `This also replaces ${replaced.length > 1 ? `${replaced.length} mazes` : "a maze"}`,
      body: [
        h("p", {}, describeReplaced(replaced), " Pages and answers that you have already printed would not match."),
      ],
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
