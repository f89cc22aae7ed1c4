// Keeps what is open in the page's address, so that Reload, Back and plain links all work.
//
// A place is {document, chapter, list, index, tab}, with as many of these as it needs. So group 2 of a chapter is
// {document: SLUG, chapter: FILE_NAME, list: "mazes", index: 1}. The others are {view: "new"} and {view: "site"}.

const PLACE_FIELDS = ["view", "document", "chapter", "list", "index", "tab"];

export function currentPlace() {
  const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return place.list ? { ...place, index: Number(place.index) } : place;
}

/** Return the `href` that leads to a place. */
export function linkTo(place) {
  const fields = PLACE_FIELDS.filter((field) => place[field] !== undefined);
  return `#${new URLSearchParams(fields.map((field) => [field, place[field]]))}`;
}

/** Return a text that identifies the outline's item at a place, whichever of its tabs is open. */
export const placeKey = (place) => linkTo({ ...place, tab: undefined });

/** Open a place. Unlike a click on a link, this has drawn the place by the time that it returns. */
export function goToPlace(place, { replace = false } = {}) {
  const link = linkTo(place);
  if (replace || link === location.hash) history.replaceState(null, "", link);
  else history.pushState(null, "", link);
  dispatchEvent(new Event("hashchange"));
}
