// `mazebook serve` adds this to each page. It shows faults, and reloads the page after a build.
"use strict";

{
  const PAUSE_MS = 200;
  const address = new URL("state", document.currentScript.src);
  const shown = JSON.parse(document.currentScript.dataset.state);

  if (shown.messages.length) {
    const notice = document.createElement("pre");
    notice.id = "mazebook_faults";
    notice.setAttribute("role", "alert");
    notice.textContent = shown.messages.join("\n\n");
    notice.style.cssText = `
      position: fixed; z-index: 99; inset: auto 0 0; max-height: 60vh; margin: 0; padding: 1.25rem; overflow: auto;
      border-top: 5px solid ${shown.failed ? "#ff6b5e" : "#ffc94d"}; background: #231f20; color: #fff;
      font: 15px/1.5 ui-monospace, monospace; white-space: pre-wrap`;
    document.body.append(notice);
  }

  // Asking, unlike a standing connection, works in any number of tabs and across a restart of the server.
  const check = async () => {
    const state = await fetch(address).then((answer) => answer.json()).catch(() => null);
    if (state && state.build !== shown.build) location.reload();
    else setTimeout(check, state ? PAUSE_MS : 10 * PAUSE_MS);
  };
  check();
}
