// Makes the box in a gallery that finds pictures by name.

import { h } from "../serve/dom.js";
import { fileButton } from "./files.js";
import { translateChoices } from "./finished_text.js";
import { say } from "./phrases.js";
import { typingBox } from "./typing.js";

/** Return the search's element. `onFound` is called with the choices to show, or with null for the usual ones. */
export function pictureSearch(key, host, onFound) {
  const attributes = {
    type: "search",
    placeholder: say("Search: whale, castle…"),
    "aria-label": say("Search pictures for {label}", { label: key.label }),
  };
  const box = typingBox("input", attributes, search);
  const status = h("p", { class: "hint", role: "status" });
  async function search(words) {
    const found = words.trim() ? await host.searchPictures(words, key.control).catch(() => []) : null;
    if (words !== box.element.value) return; // The user has typed on meanwhile.
    status.textContent = found?.length === 0 ? say("No picture has that name. Try another English word.") : "";
    onFound(found && translateChoices(found));
  }
  return h("div", {}, h("div", { class: "kf-line" }, box.element, host.upload && fileButton(key, "Your own…")), status);
}
