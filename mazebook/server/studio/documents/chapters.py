"""Adds, orders and removes the files of a book."""

import re
import secrets
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from mazebook.server.studio.documents.book_folder import FIRST_CHAPTER, as_folder
from mazebook.server.studio.documents.overview import document_kind_of, outline_of, title_of
from mazebook.server.studio.documents.renaming import renamed
from mazebook.server.studio.editing.edits import with_keys
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import UNSAFE_NAME, Store
from mazebook.server.studio.storage.trash import discard
from mazebook.spec.outline import Entry
from mazebook.spec.own_pages import claimed_pages
from mazebook.spec.project import files_under, listing, slug_of, unnumbered

LONGEST_SLUG, USUAL_COUNT = 40, 6


def add_chapter(store: Store, document: Path, title: str) -> Path:
    entry, title = _book(store, document), title.strip() or "New chapter"
    folder = document.parent if entry.is_folder else document.with_suffix("")
    chapters = list(entry.chapters.values()) if entry.is_folder else [folder / FIRST_CHAPTER]
    numbers = _numbers(chapters)
    writes = renamed(store, _numbered(chapters)) if entry.is_folder else as_folder(store, document, folder)
    last = numbers[-1] if numbers else "00-"
    number = re.sub("[0-9]+", lambda digits: str(int(digits[0]) + 1).zfill(len(digits[0])), last)
    path = folder / f"{number}{_free_slug(title, [*chapters, *listing(document.parent)])}.md"
    # Chapters that ask for the same share one series of mazes. With its own seed, it can come and go freely.
    keys = {"title": title, "count": USUAL_COUNT, "seed": secrets.randbelow(10**9)}
    writes.put(path, with_keys("", keys, path).encode())
    store.write(writes, f"Add {title}")
    return path


def new_page_beside(store: Store, book: Path, title: str) -> Path:
    """A free name for one of its front or back pages."""
    _book(store, book)
    return book.with_name(f"{_free_slug(title, listing(book.parent))}.md")


def reorder(store: Store, document: Path, order: list[Path]) -> None:
    chapters = list(_book(store, document).chapters.values())
    if sorted(order) != sorted(chapters):
        raise Refusal("the book's chapters have changed meanwhile; look at them, and try again", 409)
    if order != chapters:
        store.write(renamed(store, _numbered(order, _numbers(chapters))), "Reorder chapters")


def remove(store: Store, path: Path) -> None:
    """A book takes along the pages that only it has, as each would otherwise become a document."""
    outline = outline_of(store)
    entry = next((entry for entry in outline.entries if entry.file == path), None)
    files = set(files_under(path.parent)) if entry and entry.is_folder else {path}
    others = [other.file for other in outline.entries if other != entry]
    pages = claimed_pages(outline.project, [path]) - claimed_pages(outline.project, others)
    files |= {page for page in pages if page.is_relative_to(store.project.content)} - {outline.home}
    discard(store, files, title_of(path, entry.name if entry else unnumbered(path.stem)))


def _book(store: Store, document: Path) -> Entry:
    for entry in outline_of(store).entries:
        if entry.file == document and (entry.is_folder or document_kind_of(entry).is_bound):
            return entry
    raise Refusal(f"`{document.name}` is not a book; only a book has chapters and pages of its own", 422)


def _numbers(chapters: list[Path]) -> list[str]:
    """What their names begin with, as in `01-`: their own, if these alone put them in order."""
    own = [path.stem.removesuffix(unnumbered(path.stem)) for path in chapters]
    if all(own) and len({int(re.sub("[^0-9]", "", number)) for number in own}) == len(own):
        return own
    return [f"{number:02}-" for number in range(1, len(chapters) + 1)]


def _numbered(chapters: list[Path], numbers: list[str] | None = None) -> dict[Path, Path]:
    """Only the number of a name changes, so its slug stays, and with it the address and the mazes."""
    pairs = zip(chapters, numbers or _numbers(chapters))
    return {path: path.with_stem(number + unnumbered(path.stem)) for path, number in pairs}


def _free_slug(title: str, taken: Iterable[Path]) -> str:
    stems = [path.stem for path in taken]
    used = {"book", "index", *map(slug_of, stems), *(slug_of(unnumbered(stem)) for stem in stems)}
    slug = slug_of(title)[:LONGEST_SLUG].rstrip("-")
    slugs = (f"{slug}-{number}" if number > 1 else slug for number in count(1))
    return next(slug for slug in slugs if slug not in used and not UNSAFE_NAME.search(slug))
