"""Finds a slug, a path or a title that nothing in the project has yet."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from mazebook.server.studio.documents.overview import read_outline, title_of
from mazebook.server.studio.storage.store import UNSAFE_NAME, Store
from mazebook.spec.files.folders import list_folder
from mazebook.spec.files.slugs import slug_of, without_number

MAX_SLUG_CHARACTERS = 40


def free_slug(title: str, neighbours: Iterable[Path]) -> str:
    """Return a slug for a title that is safe as a file name, and that none of the neighbouring files has."""
    stems = [path.stem for path in neighbours]
    taken = {"book", "index", *map(slug_of, stems), *(slug_of(without_number(stem)) for stem in stems)}
    base = slug_of(title)[:MAX_SLUG_CHARACTERS].rstrip("-")
    slugs = (f"{base}-{number}" if number > 1 else base for number in count(1))
    return next(slug for slug in slugs if slug not in taken and not UNSAFE_NAME.search(slug))


def free_path(store: Store, path: Path) -> Path:
    """Return a path, or else one like it if a file is there, or if it would hide one that books can name."""
    folders = [folder for folder in (path.parent, store.project.content) if folder.is_dir()]
    neighbours = [file for folder in folders for file in list_folder(folder)]
    if all(file.name != path.name for file in neighbours):
        return path
    return path.with_stem(free_slug(path.stem, neighbours))


def free_title(store: Store, title: str, first_number: int = 1) -> str:
    """Return a title, with a number after it if a document has that title, or is named for it."""
    entries = read_outline(store).entries
    taken = slugs_in_use(store) | {slug_of(title_of(entry.file, entry.name)) for entry in entries}
    titles = (f"{title} {number}" if number > 1 else title for number in count(first_number))
    return next(title for title in titles if slug_of(title) not in taken)


def slugs_in_use(store: Store) -> set[str]:
    """Return the slugs that a new document cannot take, as a document, a file or a folder has them."""
    content = store.project.content
    names = {slug_of(path.stem) for path in list_folder(content)} if content.is_dir() else set()
    return names | {entry.slug for entry in read_outline(store).entries}
