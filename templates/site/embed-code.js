// Completes the code that embeds a maze, and copies it.
"use strict";

{
  const offer = document.querySelector(".embed-code");
  const code = offer.querySelector("textarea");
  const status = offer.querySelector("[role=status]");

  // A site with no `url` learns its address only here. A file on a disk has none that others could use.
  if (offer.hidden && location.protocol !== "file:") {
    const folder = new URL(".", location).href.replaceAll("&", "&amp;");
    code.value = code.value.replaceAll('="./', () => `="${folder}`);
    offer.hidden = false;
  }

  code.addEventListener("focus", () => code.select());
  offer.querySelector("button").addEventListener("click", async () => {
    code.select();
    try {
      await navigator.clipboard.writeText(code.value);
      status.textContent = status.dataset.copied;
    } catch {
      status.textContent = status.dataset.refused;
    }
  });
}
