// Keeps the sheet, with its class, for as long as the tab is open, or on the device if the visitor asks for that.

const KEY = "mazebook.maker";
const keepBox = document.getElementById("keep_on_device");
let stored = null;

/** Use the browser's storage or history, which it may refuse. That must not stop the work. */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

function storeOnDevice() {
  ifAllowed(() => (keepBox.checked ? localStorage.setItem(KEY, stored) : localStorage.removeItem(KEY)));
}

keepBox.checked = Boolean(ifAllowed(() => localStorage.getItem(KEY)));
keepBox.addEventListener("change", storeOnDevice);

/** Keep a sheet, and put as much of it in the address as may stand there. */
export function remember({ keys, instructions, starter, addressFragment, hasClassList }) {
  ifAllowed(() => history.replaceState(null, "", `#${addressFragment}`));
  stored = JSON.stringify({ link: linkedKeys(), sheet: { keys, instructions, starter } });
  ifAllowed(() => sessionStorage.setItem(KEY, stored));
  // A sheet without a class, as from someone's link, must not take the place of the class that is kept.
  if (hasClassList && keepBox.checked) storeOnDevice();
  keepBox.closest("label").hidden = !hasClassList;
}

/** Return the `sheet` that was last kept, with the `link` that the address had then, or else null. */
export const recalled = () => ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY)));

/** Return the fragment of the address if it holds keys, and not the id of a part of the page. */
export const linkedKeys = () => (location.hash.includes("=") ? location.hash.slice(1) : "");
