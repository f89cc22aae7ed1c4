// What is open lives in the address, so that Reload, Back and plain links all work.
// A place is {document, chapter, list, index, tab}, such as group 2 of a chapter, or {view: "new" | "site"}.

const FIELDS = ["view", "document", "chapter", "list", "index", "tab"];

export function currentPlace() {
  const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return place.list ? { ...place, index: Number(place.index) } : place;
}

export function linkTo(place) {
  const given = FIELDS.filter((field) => place[field] !== undefined);
  return `#${new URLSearchParams(given.map((field) => [field, place[field]]))}`;
}

/** Names an item of the outline, whichever of its tabs is open. */
export const keyOf = (place) => linkTo({ ...place, tab: undefined });

/** Unlike a link, this has been drawn by the time that it returns. */
export function go(place, { replace = false } = {}) {
  const isSame = linkTo(place) === location.hash;
  history[replace || isSame ? "replaceState" : "pushState"](null, "", linkTo(place));
  dispatchEvent(new Event("hashchange"));
}
