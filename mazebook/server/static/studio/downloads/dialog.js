// Opens the Download dialog for whatever is open in the editor.

import { createDialog } from "../dialogs.js";
import { documentAt, model } from "../model.js";
import { flushPendingInput, queueReload } from "../queue.js";
import { downloadPanel, WEBSITE_SLUG } from "./panel.js";

const panel = downloadPanel();
const dialog = createDialog("Download", [panel.element]);
dialog.classList.add("downloads");

export async function openDownloads() {
  // What was just typed belongs in the download. A reload waits in the queue behind every save.
  if (!model.isOffline) await flushPendingInput();
  if (!model.isOffline && model.unsaved.size) await queueReload();
  const entry = documentAt();
  panel.show(entry?.kind.is_printed ? entry.slug : WEBSITE_SLUG);
  dialog.showModal();
}
