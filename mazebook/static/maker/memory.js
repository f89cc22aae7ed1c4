// Keeps the sheet's link in the address, and the whole sheet, with its class, for as long as the tab is open.

const KEY = "mazebook.maker";

export function remember({ keys, instructions, fragment }) {
  // Safari refuses an address that changes very often, and a browser may refuse storage. Neither stops the work.
  try {
    history.replaceState(null, "", `#${fragment}`);
    sessionStorage.setItem(KEY, JSON.stringify({ address: location.href, sheet: { keys, instructions } }));
  } catch {}
}

/** Return the sheet that this tab had at the present address before it was reloaded, or else null. */
export function recalled() {
  try {
    const { address, sheet } = JSON.parse(sessionStorage.getItem(KEY));
    return address === location.href ? sheet : null;
  } catch {
    return null;
  }
}

/** Return the fragment of the address if it holds keys, and not the id of a part of the page. */
export const linkedKeys = () => (location.hash.includes("=") ? location.hash.slice(1) : "");
