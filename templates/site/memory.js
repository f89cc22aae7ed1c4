// Keeps an unfinished game in the visitor's own browser, with the move before, so that Reset can still be undone.
"use strict";

/** Loads the game. Returns the function that saves it. */
mazebook.memoryOf = (game, code) => {
  const key = `mazebook.game.${code}`;

  // Where a browser refuses storage, or holds something else there, the game starts afresh.
  const attempt = (use) => {
    try {
      use(localStorage);
    } catch {}
  };

  attempt((storage) => JSON.parse(storage.getItem(key)).forEach((saved) => game.load(saved)));
  return () =>
    attempt((storage) => {
      if (game.isSolved || !(game.steps || game.earlier)) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify([game.earlier, game.saved]));
    });
};
