// Keeps an unfinished game in the visitor's own browser, with the move before, so that Reset can still be undone.
"use strict";

/** Loads the game, and returns the function that saves it. With `show`, it follows the moves of other tabs. */
mazebook.memoryOf = (game, code, task, show) => {
  // A game that was stored without its task goes to the first page that it fits.
  const keyOfAnyTask = `mazebook.game.${code}`;
  const key = task ? `${keyOfAnyTask}.${task}` : keyOfAnyTask;

  // Where a browser refuses storage, or holds something else there, the game starts afresh.
  const attempt = (use) => {
    try {
      use(localStorage);
    } catch {}
  };

  const positionOf = (saved) => JSON.stringify({ ...saved, time: 0 });
  const isWorthKeeping = () => !game.isSolved && Boolean(game.steps || game.mistakes || game.earlier);
  const load = (text) => JSON.parse(text)?.forEach((saved) => game.load(saved));

  // What was stored, and how the game stood, when this tab last read or wrote it.
  let knownText = null;
  let knownPosition = positionOf(game.saved);
  const note = (text) => {
    knownText = text;
    knownPosition = positionOf(game.saved);
  };

  const catchUp = (storage) => {
    const text = storage.getItem(key);
    if (text === null || text === knownText) return;
    if (positionOf(JSON.parse(text).at(-1)) !== positionOf(game.saved)) load(text);
    note(text);
  };

  const save = (storage) => {
    // Only a move is saved. Another tab may have played on, and news of that can come late.
    if (positionOf(game.saved) === knownPosition) return;
    if (isWorthKeeping()) storage.setItem(key, JSON.stringify([game.earlier, game.saved]));
    else storage.removeItem(key);
    note(storage.getItem(key));
  };

  attempt((storage) => {
    load(storage.getItem(key) ?? storage.getItem(keyOfAnyTask));
    if (storage.getItem(key) === null && isWorthKeeping()) {
      save(storage);
      storage.removeItem(keyOfAnyTask);
    }
    note(storage.getItem(key));
  });

  // A page that Back brings back has heard nothing meanwhile.
  for (const event of show ? ["storage", "pageshow"] : []) {
    addEventListener(event, () => {
      attempt(catchUp);
      show();
    });
  }
  return () => attempt(save);
};
