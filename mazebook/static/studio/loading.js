// Fills the model from the server.

import { get } from "./api.js";
import { model, possiblePagePaths, rememberFile } from "./model.js";
import { currentPlace } from "./places.js";
import { asList } from "../forms/values.js";

/** Load what mazebook declares about its keys, pages and files, which does not change while the studio runs. */
async function loadDeclarations() {
  const { forms, builtInPages, picturePageKind, endings } = await get("api/keys");
  model.keys = new Map(
    Object.values(forms)
      .flat()
      .map((key) => [key.name, key]),
  );
  model.builtInPages = builtInPages;
  model.picturePageKind = picturePageKind;
  model.endings = endings;
}

/** Return the first of these files that exists, or null. */
async function fetchFirstFile([path, ...otherPaths]) {
  if (!path) return null;
  try {
    return await get("api/file", { path });
  } catch (error) {
    if (!error.status) throw error;
    return fetchFirstFile(otherPaths);
  }
}

/** Return the Markdown files that a book lists in `front` and `back`, with null for every other page. */
function fetchOwnPages(book, keys) {
  const names = [...asList(keys?.front), ...asList(keys?.back)];
  return Promise.all(names.map((name) => fetchFirstFile(possiblePagePaths(book, name))));
}

/** Load the project and the open document's files afresh. The model changes at once, so no view sees half of it. */
export async function reloadModel() {
  if (!model.keys.size) await loadDeclarations();
  const project = await get("api/project");
  const open = project.documents.find(({ slug }) => slug === currentPlace().document);
  const chapterPaths = open?.chapters.map(({ file }) => file) ?? [];
  const paths = [open?.file, project.site, ...chapterPaths].filter(Boolean);
  const files = await Promise.all(paths.map((path) => fetchFirstFile([path])));
  const [mainFile] = files;
  const pages = open ? await fetchOwnPages(open, mainFile?.keys) : [];

  // A slip in its front matter hides a document's kind and title. Its last good pages should stay while it is mended.
  const known = mainFile?.unreadable && model.project?.documents.find(({ slug }) => slug === open?.slug);
  if (known) Object.assign(open, { kind: known.kind, title: known.title });

  const slugsOf = (some) => some?.documents.map(({ slug }) => slug) ?? [];
  const [oldSlugs, slugs] = [slugsOf(model.project), slugsOf(project)];
  if (String(slugs) !== String(oldSlugs)) model.newSlugs = slugs.filter((slug) => !oldSlugs.includes(slug));
  model.project = project;
  model.loadedSlug = open?.slug;
  for (const [index, path] of paths.entries()) {
    if (!files[index]) model.files.set(path, null);
  }
  [...files, ...pages].filter(Boolean).forEach(rememberFile);
}
