// Opens the Download dialog for whatever is open in the editor.

import { createDialog } from "../dialogs.js";
import { documentAt, model } from "../model.js";
import { renameRetitledFiles } from "../naming.js";
import { allSaved } from "../queue.js";
import { downloadPanel, WEBSITE_SLUG } from "./panel.js";

const panel = downloadPanel();
const dialog = createDialog("Download", [panel.element]);
dialog.classList.add("downloads");

export async function openDownloads() {
  await allSaved(); // What was just typed belongs in the download.
  if (!model.isOffline) await renameRetitledFiles({ evenOpen: true });
  const entry = documentAt();
  panel.show(entry?.kind.is_printed ? entry.slug : WEBSITE_SLUG);
  dialog.showModal();
}
