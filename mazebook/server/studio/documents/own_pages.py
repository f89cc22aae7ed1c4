"""Adds and removes a book's own pages, which are Markdown files that it lists in `front` or `back`.

The file and its line in the list come and go in one step. Either alone would be a surprise, as a file that no
book lists is a chapter, or a page of the website.
"""

from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from mazebook.server.studio.documents.chapters import find_book, free_slug
from mazebook.server.studio.documents.markdown_files import (
    EditRequest,
    describe_file,
    edit_file,
    markdown_file,
    plan_edit,
)
from mazebook.server.studio.documents.overview import front_matter_of, read_outline, title_of
from mazebook.server.studio.editing.changes import Change, scalars_as_text
from mazebook.server.studio.editing.edits import set_keys
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.text_file import TextFile
from mazebook.server.studio.storage.trash import move_to_trash, names_in_trash, restore_from_trash
from mazebook.spec.files.claimed_files import claimed_pages
from mazebook.spec.files.folders import book_file, list_folder

PageListKey = Literal["front", "back"]


class AddPageRequest(BaseModel):
    """A request for a new page in the book at `path`, at one index of its `front` or `back`."""

    path: str
    version: str  # The `TextFile.version` of the book that the browser has on screen.
    at: tuple[PageListKey, NonNegativeInt]
    title: str = Field(max_length=500)


class RemovedPageNote(BaseModel):
    """The note that lies with a page in the trash, and says where its book had listed it."""

    book: str  # The book's slug, which stays the same when the book becomes a folder.
    key: PageListKey
    place: NonNegativeInt  # The page's index in that list.
    name: str


def add_page(store: Store, request: AddPageRequest) -> dict[str, object]:
    """Make a page's file beside its book, list it there, and return the book's description."""
    title = request.title.strip() or "New page"
    with store.lock:
        book = find_book(store, request.path).file
        page = book.with_name(f"{free_slug(title, list_folder(book.parent))}.md")
        writes = plan_edit(book, request.version, [Change(op="insert", at=request.at, value=page.name)])
        writes.put(page, set_keys("", {"title": title}, page).encode())
        store.write(writes, f"Add {title}")
        return describe_file(store, book)


def remove_page(store: Store, request: EditRequest) -> dict[str, object]:
    """Edit a book, and then move to the trash any page that no book lists any more."""
    with store.lock:
        outline = read_outline(store)
        documents = [entry.file for entry in outline.entries]
        listed_before = claimed_pages(store.project.untracked(), documents)
        note = _note_for_trash(store, request)
        description = edit_file(store, request)
        unlisted = listed_before - claimed_pages(store.project.untracked(), documents)
        # A file that is also the home page or a book stays where it is.
        unlisted -= {outline.home, *(book_file(page.parent) for page in unlisted)}
        if pages := [page for page in unlisted if page.is_relative_to(store.project.content)]:
            move_to_trash(store, pages, title_of(pages[0], pages[0].stem), note)
            store.history.join_last_two(request.label)
        return description


def restore_and_relist(store: Store, entry_id: str) -> None:
    """Bring any entry back from the trash. If it is a book's own page, list it in that book again."""
    label = f"Bring back {names_in_trash(store).get(entry_id)}"
    with suppress(ValidationError):  # Only a page has a note.
        note = RemovedPageNote.model_validate_json(restore_from_trash(store, entry_id))
        for book in read_outline(store).entries:
            names = _listed_pages(book.file, note.key)
            if book.slug == note.book and note.name not in names:
                change = Change(op="insert", at=(note.key, min(note.place, len(names))), value=note.name)
                store.write(plan_edit(book.file, TextFile.read(book.file).version, [change]), label)
                store.history.join_last_two(label)


def _note_for_trash(store: Store, request: EditRequest) -> str:
    """Return the `RemovedPageNote` of the first page that an edit touches, as JSON, or else ""."""
    book = markdown_file(store, request.path)
    slug = next((entry.slug for entry in read_outline(store).entries if entry.file == book), "")
    for change, key in product(request.changes, get_args(PageListKey)):
        for index, name in enumerate(_listed_pages(book, key)):
            if change.at in ((key,), (key, index)):
                return RemovedPageNote(book=slug, key=key, place=index, name=name).model_dump_json()
    return ""


def _listed_pages(book: Path, key: PageListKey) -> list[str]:
    """Return the names in a book's `front` or `back`, which may be a list or one line with commas."""
    typed = scalars_as_text(front_matter_of(book)).get(key) or []
    return [str(name).strip() for name in (typed if isinstance(typed, list) else str(typed).split(","))]
