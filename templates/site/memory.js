// Keeps an unfinished game in the visitor's own browser, with the move before, so that Reset can still be undone.
"use strict";

/** Loads a saved game, and returns the function that saves it. `show` is called when another tab has played on. */
mazebook.keepGame = (game, code, task, show) => {
  const key = `mazebook.game.${code}.${task}`;
  // A game that was stored without its task goes to the first page that it fits.
  const keyWithoutTask = `mazebook.game.${code}`;

  // Where a browser refuses storage, or holds something else there, the game starts afresh.
  const withStorage = (use) => {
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
  const markKnown = (text) => {
    knownText = text;
    knownPosition = positionOf(game.saved);
  };

  const catchUp = (storage) => {
    const text = storage.getItem(key);
    if (text === null || text === knownText) return;
    if (positionOf(JSON.parse(text).at(-1)) !== positionOf(game.saved)) load(text);
    markKnown(text);
  };

  const save = (storage) => {
    // Only a move is saved. Another tab may have played on, and news of that can come late.
    if (positionOf(game.saved) === knownPosition) return;
    if (isWorthKeeping()) storage.setItem(key, JSON.stringify([game.earlier, game.saved]));
    else storage.removeItem(key);
    markKnown(storage.getItem(key));
  };

  withStorage((storage) => {
    load(storage.getItem(key) ?? storage.getItem(keyWithoutTask));
    if (storage.getItem(key) === null && isWorthKeeping()) {
      save(storage);
      storage.removeItem(keyWithoutTask);
    }
    markKnown(storage.getItem(key));
  });

  // A page that Back brings back has missed every `storage` event meanwhile.
  for (const event of ["storage", "pageshow"]) {
    addEventListener(event, () => {
      withStorage(catchUp);
      show();
    });
  }
  return () => withStorage(save);
};
