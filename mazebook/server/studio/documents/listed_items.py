"""Adds and removes what a file lists: a book's own pages in `front` and `back`, and the sections in `mazes`.

A page's file and its line in the list come and go in one step. Either alone would be a surprise, as a file
that no book lists is a chapter, or a page of the website.
"""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, NonNegativeInt

from mazebook.forms.changes import Change, scalars_as_text, value_at
from mazebook.server.studio.documents.chapters import find_book
from mazebook.server.studio.documents.free_names import free_slug
from mazebook.server.studio.documents.markdown_files import EditRequest, describe_file, plan_edit, save_edit
from mazebook.server.studio.documents.overview import (
    address_of,
    front_matter_of,
    pages_listed_only_by,
    read_outline,
    title_of,
)
from mazebook.server.studio.editing.edits import set_keys
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import TrashNote, plan_discard
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.claimed_files import MATTER_KEYS
from mazebook.spec.files.folders import book_file, list_folder


class AddPageRequest(BaseModel):
    """A request for a new page in the book at `path`, at one index of its `front` or `back`."""

    path: str
    version: str  # The `TextFile.version` of the book that the browser has on screen.
    at: tuple[Literal["front", "back"], NonNegativeInt]
    title: str = Field(max_length=500)


def add_page(store: Store, request: AddPageRequest) -> dict[str, object]:
    """Make a page's file beside its book, list it there, and return the book's description."""
    title = request.title.strip() or "New page"
    with store.lock:
        book = find_book(store, request.path, "has_pages").file
        neighbours = [*list_folder(book.parent), *list_folder(store.project.content)]
        page = book.with_name(f"{free_slug(title, neighbours)}.md")
        writes = plan_edit(book, request.version, [Change(op="insert", at=request.at, value=page.name)])
        writes.put(page, set_keys("", {"title": title}, page).encode())
        store.write(writes, f"Add {title}")
        return describe_file(store, book)


def remove_listed_item(store: Store, request: EditRequest) -> dict[str, object]:
    """Save an edit that removes items from lists, and move its sections and own pages to the trash."""

    def discard(file: Path, writes: WritePlan) -> None:
        for key, *index in (change.at for change in request.changes if change.op == "remove" and change.at):
            if key == "mazes" and index:
                _discard_section(store, writes, file, int(index[0]))
            elif key in MATTER_KEYS:
                for place in map(int, index or range(len(listed_pages(file, str(key))))):
                    _discard_page(store, writes, file, str(key), place)

    return save_edit(store, request, also=discard)


def listed_pages(book: Path, key: str) -> list[str]:
    """Return the names in a book's `front` or `back`, which may be a list or one line with commas."""
    typed = scalars_as_text(front_matter_of(book)).get(key) or []
    return [str(name).strip() for name in (typed if isinstance(typed, list) else str(typed).split(","))]


def _discard_section(store: Store, writes: WritePlan, file: Path, place: int) -> None:
    section = scalars_as_text(value_at(front_matter_of(file), ("mazes", place)))
    note = _note_for(store, file, "mazes", place).model_copy(update={"what": "section", "section": section})
    plan_discard(store, writes, [], str(value_at(section, ("title",)) or f"Section {place + 1}"), note)


def _discard_page(store: Store, writes: WritePlan, book: Path, key: str, place: int) -> None:
    """Move a page's file to the trash, unless it is listed elsewhere too, or is the home page or a book."""
    name = listed_pages(book, key)[place]
    outline = read_outline(store)
    only_here = pages_listed_only_by(book, outline)
    page = next(
        (folder / name for folder in (book.parent, store.project.content) if (folder / name).is_file()), None
    )
    times_listed = sum(listed_pages(book, each).count(name) for each in MATTER_KEYS)
    if page and page in only_here - {outline.home, book_file(page.parent)} and times_listed == 1:
        note = _note_for(store, book, key, place).model_copy(update={"what": "page", "name": name})
        if page.is_relative_to(store.project.content):
            plan_discard(store, writes, [page], title_of(page, page.stem), note)


def _note_for(store: Store, file: Path, key: str, place: int) -> TrashNote:
    address, title = address_of(store, file)
    return TrashNote(origin=title, book=address, key=key, place=place)
