// Lets a field take a file, dropped on it or chosen.

import { h } from "../../serve/dom.js";
import { upload } from "../api.js";

const CHOSEN = "file-chosen";

/** The field round it hears of the file. */
export function fileButton(key, text = "Choose a file…") {
  const input = h("input", { type: "file", accept: key.accept, hidden: true, onchange });
  function onchange() {
    if (input.files.length) input.dispatchEvent(new CustomEvent(CHOSEN, { bubbles: true, detail: input.files[0] }));
    input.value = "";
  }
  return h("span", {}, h("button", { type: "button", onclick: () => input.click() }, text), input);
}

/** Without `take`, the file is kept beside the Markdown file, and its name becomes the value. */
export function takesFiles(element, key, context, take = (file) => kept(file, context).then(context.set)) {
  async function receive(file) {
    const endings = key.accept.split(",");
    try {
      if (!endings.some((ending) => file.name.toLowerCase().endsWith(ending))) {
        throw new Error(`\`${file.name}\` is not a file for this; give one that ends in ${endings.join(", ")}`);
      }
      context.tell("");
      await take(file);
    } catch (error) {
      context.tell(error.message, true);
    }
  }
  element.addEventListener(CHOSEN, (event) => receive(event.detail));
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("kf-dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("kf-dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("kf-dropping");
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    receive(event.dataTransfer.files[0]);
  });
}

export async function kept(file, context) {
  return (await upload(context.host.path(), file)).name;
}
