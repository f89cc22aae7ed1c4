"""Adds, orders and removes the files of a book.

Chapters are in the order of their file names, which begin with a number prefix such as `01-`.
"""

import re
import secrets
from pathlib import Path

from pydantic import BaseModel, Field

from mazebook.server.studio.documents.book_folder import FIRST_CHAPTER_FILE, plan_book_folder
from mazebook.server.studio.documents.free_names import free_slug
from mazebook.server.studio.documents.markdown_files import describe_file, markdown_file
from mazebook.server.studio.documents.overview import (
    address_of,
    document_kind_of,
    pages_listed_only_by,
    read_outline,
    title_of,
)
from mazebook.server.studio.documents.renaming import plan_renames
from mazebook.server.studio.editing.edits import set_keys
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import TrashNote, plan_discard, plan_new_address
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.document_kinds import Trait
from mazebook.spec.files.folders import files_under, list_folder
from mazebook.spec.files.outline import DocumentFiles
from mazebook.spec.files.slugs import slug_of, without_number

MAZES_IN_NEW_CHAPTER = 6


class AddChapterRequest(BaseModel):
    document: str  # The path of the book's main file.
    title: str = Field("", max_length=500)


class ReorderRequest(BaseModel):
    document: str
    chapters: list[str]  # The path of every chapter, in the new order.


class RemoveRequest(BaseModel):
    path: str


def add_chapter(store: Store, request: AddChapterRequest) -> dict[str, object]:
    """Add a last chapter to a book, and return its description. A book of one file first becomes a folder."""
    title = request.title.strip() or "New chapter"
    with store.lock:
        book = find_book(store, request.document)
        if book.is_folder:
            folder = book.file.parent
            chapters = list(book.chapters.values())
            writes = plan_renames(store, _paths_with_prefixes(chapters, _number_prefixes(chapters)))
        else:
            folder = book.file.with_suffix("")
            chapters = [folder / FIRST_CHAPTER_FILE]
            writes = plan_book_folder(store, book.file, folder)
        prefix = _next_prefix(_number_prefixes(chapters))
        path = folder / f"{prefix}{free_slug(title, [*chapters, *list_folder(book.file.parent)])}.md"
        # Chapters that ask for the same mazes share one series. One with its own seed can come and go freely.
        keys = {"title": title, "count": MAZES_IN_NEW_CHAPTER, "seed": secrets.randbelow(10**9)}
        writes.put(path, set_keys("", keys, path).encode())
        store.write(writes, f"Add {title}")
        return describe_file(store, path)


def reorder_chapters(store: Store, request: ReorderRequest) -> None:
    """Rename a book's chapters so that they come in the given order, which must name every one."""
    chapters = list(find_book(store, request.document).chapters.values())
    order = [store.resolve(path) for path in request.chapters]
    if sorted(order) != sorted(chapters):
        raise Refusal("the book's chapters have changed meanwhile; look at them, and try again", 409)
    if order != chapters:
        store.write(
            plan_renames(store, _paths_with_prefixes(order, _number_prefixes(chapters))), "Reorder chapters"
        )


def remove_file(store: Store, request: RemoveRequest) -> None:
    """Move a chapter or a whole document to the trash.

    A book takes along its folder, and the pages that only it lists, which would otherwise become documents.
    """
    path = markdown_file(store, request.path)
    outline = read_outline(store)
    entry = next((entry for entry in outline.entries if entry.file == path), None)
    files = set(files_under(path.parent)) if entry and entry.is_folder else {path}
    pages = pages_listed_only_by(path, outline)
    files |= {page for page in pages if page.is_relative_to(store.project.content)} - {outline.home}
    address, book_title = address_of(store, path)
    book = next((other for other in outline.entries if path in other.chapters.values()), None)
    if book:
        place = list(book.chapters.values()).index(path)
        note = TrashNote(what="chapter", origin=book_title, book=book.slug, place=place)
    else:
        note = TrashNote(what=document_kind_of(entry).name if entry else "page")
    name = title_of(path, entry.name if entry else without_number(path.stem))
    writes = WritePlan()
    discarded = plan_discard(store, writes, files, name, note)
    if address:
        plan_new_address(store, writes, address, discarded.address)
    store.write(writes, f"Remove {name}")


def plan_chapter_at(store: Store, book: DocumentFiles, name: str, place: int) -> tuple[WritePlan, Path]:
    """Return the renames that make room for one more chapter, and its path, which has this name if it can."""
    chapters = list(book.chapters.values())
    path = book.file.with_name(name)
    stem = without_number(path.stem)
    if path.exists() or slug_of(stem) in book.chapters:
        path = path.with_stem(path.stem.removesuffix(stem) + free_slug(stem, list_folder(path.parent)))
    order = [*chapters[:place], path, *chapters[place:]]
    prefixes = sorted(_number_prefixes(order), key=_number_in)
    if path.stem == without_number(path.stem) and not any(_own_prefix(chapter) for chapter in chapters):
        return WritePlan(), path  # These chapters are in the order of the alphabet.
    new_paths = _paths_with_prefixes(order, prefixes)
    path = new_paths.pop(path)
    return plan_renames(store, new_paths), path


def find_book(store: Store, browser_path: str, trait: Trait = "is_bound") -> DocumentFiles:
    """Return the document with this main file. Refuse unless it has chapters or the trait of a book."""
    file = markdown_file(store, browser_path)
    for entry in read_outline(store).entries:
        if entry.file == file and (entry.is_folder or document_kind_of(entry).has(trait)):
            return entry
    raise Refusal(f"`{file.name}` is not a book; only a book has chapters and pages of its own", 422)


def _number_prefixes(chapters: list[Path]) -> list[str]:
    """Return the chapters' own number prefixes if they all differ, or else `01-`, `02-` and so on."""
    own = list(map(_own_prefix, chapters))
    if all(own) and len(set(map(_number_in, own))) == len(own):
        return own
    return [f"{number:02}-" for number in range(1, len(chapters) + 1)]


def _own_prefix(chapter: Path) -> str:
    return chapter.stem.removesuffix(without_number(chapter.stem))


def _number_in(prefix: str) -> int:
    return int(re.sub("[^0-9]", "", prefix))


def _next_prefix(prefixes: list[str]) -> str:
    """Return the prefix that follows the last of these, with as many digits."""
    last = prefixes[-1] if prefixes else "00-"
    return re.sub("[0-9]+", lambda digits: str(int(digits[0]) + 1).zfill(len(digits[0])), last)


def _paths_with_prefixes(chapters: list[Path], prefixes: list[str]) -> dict[Path, Path]:
    """Return each chapter's path with a new number prefix. Its slug, address and mazes stay the same."""
    return {
        path: path.with_stem(prefix + without_number(path.stem)) for path, prefix in zip(chapters, prefixes)
    }
