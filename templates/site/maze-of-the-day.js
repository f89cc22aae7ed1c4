// Shows the maze of each daily book that belongs to the visitor's own date, and those of the days before.
"use strict";

{
  const DAY_MS = 24 * 60 * 60 * 1000;
  const EARLIER_DAYS = 6;
  const FULL_DATE = { dateStyle: "full" };

  // A day is a whole number, counted in UTC from the local calendar's date. So none has 23 or 25 hours.
  const currentDay = () => {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  };

  const dateText = (day, options) => {
    const inUtc = { ...options, timeZone: "UTC" };
    const date = new Date(day * DAY_MS);
    const language = document.documentElement.lang;
    // The visitor's own region decides the order of day and month, if the language is theirs.
    const isOwnLanguage = navigator.language.startsWith(`${language}-`);
    try {
      return date.toLocaleDateString(isOwnLanguage ? navigator.language : language, inUtc);
    } catch {
      return date.toLocaleDateString(undefined, inUtc); // The browser refuses the page's language tag.
    }
  };

  /** Makes a card or a tile show a maze. */
  const fill = (element, maze) => {
    Object.assign(element.dataset, { code: maze.code, task: maze.task });
    for (const part of element.querySelectorAll("[data-shows]")) part.textContent = maze[part.dataset.shows];
    for (const link of element.querySelectorAll("[data-file]")) link.href = maze.folder + link.dataset.file;
    for (const link of element.querySelectorAll("[download]")) link.download = `${maze.code}.pdf`;
    Object.assign(element.querySelector("img"), { src: `${maze.folder}maze.svg`, alt: maze.summary, className: maze.ink });
    return element;
  };

  const showBook = (book, today) => {
    const mazes = JSON.parse(book.querySelector("script").textContent);
    const firstDay = Date.parse(book.dataset.firstDay) / DAY_MS;
    const mazeOn = (day) => ({ ...mazes[(day - firstDay) % mazes.length], weekday: dateText(day, { weekday: "long" }) });
    const hasBegun = today >= firstDay;

    const notice = book.querySelector("[data-words]");
    notice.textContent = mazebook.say(notice.dataset.words, { date: dateText(firstDay, FULL_DATE) });
    book.querySelector(".not-yet").hidden = hasBegun;
    book.querySelector(".today").hidden = !hasBegun;
    if (hasBegun) fill(book.querySelector(".today"), mazeOn(today));

    const count = Math.max(0, Math.min(EARLIER_DAYS, today - firstDay, mazes.length - 1));
    const blankTile = book.querySelector("template").content.firstElementChild;
    const tiles = Array.from({ length: count }, (_, back) => fill(document.importNode(blankTile, true), mazeOn(today - 1 - back)));
    book.querySelector(".tiles").replaceChildren(...tiles);
    book.querySelector(".earlier").hidden = count === 0;
  };

  let shownDay;
  const show = () => {
    const today = currentDay();
    if (today === shownDay) return;
    shownDay = today;
    document.querySelector("[data-shows=today]").textContent = dateText(today, FULL_DATE);
    for (const book of document.querySelectorAll(".daily")) showBook(book, today);
    mazebook.tick?.(); // A project's older lists.js lacks it, and ticks only when the page is shown.
  };

  show();
  document.addEventListener("visibilitychange", show); // A tab may be left open overnight.
  addEventListener("pageshow", show);
}
