// Lets a field take a file, which is either dropped on it or chosen with a button.

import { h } from "../serve/dom.js";
import { say } from "./phrases.js";

const FILE_CHOSEN_EVENT = "file-chosen";

/** Return a button that opens the browser's file dialog. The file goes up, as an event, to `acceptFiles`. */
export function fileButton(key, text = say("Choose a file…")) {
  const input = h("input", { type: "file", accept: key.accept, hidden: true, onchange });
  function onchange() {
    const [file] = input.files;
    if (file) input.dispatchEvent(new CustomEvent(FILE_CHOSEN_EVENT, { bubbles: true, detail: file }));
    input.value = "";
  }
  return h("span", {}, h("button", { type: "button", onclick: () => input.click() }, text), input);
}

/** Have the form's host keep a file, and call `use` with its name there. */
export async function uploadAndUse({ form }, file, use) {
  if (!form.host.upload) throw new Error("a file of your own cannot be used here; use mazebook's studio for that");
  const name = await form.host.upload(file);
  if (name) use(name);
}

/**
 * Pass to `takeFile` each file of the key's type that is dropped on an element or chosen inside it. Without `takeFile`,
 * the form's host keeps the file, and its name becomes the key's value.
 */
export function acceptFiles(element, key, context, takeFile) {
  async function receive(file) {
    const endings = key.accept.split(",");
    try {
      if (!endings.some((ending) => file.name.toLowerCase().endsWith(ending))) {
        throw new Error(`\`${file.name}\` is not a file for this; give one that ends in ${endings.join(", ")}`);
      }
      context.showMessage("");
      if (takeFile) await takeFile(file);
      else await uploadAndUse(context, file, context.set);
    } catch (error) {
      context.showMessage(error.message, true);
    }
  }
  element.addEventListener(FILE_CHOSEN_EVENT, (event) => receive(event.detail));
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

export function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(",")[1] ?? ""));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}
