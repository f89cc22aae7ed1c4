"""A page of a book's own words is a file, and a line in `front` or `back`. They come and go as one step.

Either alone would be a surprise: a file that no book names is a chapter, or a page of the website.
"""

from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError
from starlette.routing import BaseRoute

from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.documents import chapters
from mazebook.server.studio.documents.file_routes import Edit, describe_file, edit, edit_of, markdown_file
from mazebook.server.studio.documents.overview import outline_of, title_of, values_in
from mazebook.server.studio.editing.changes import Change, as_typed
from mazebook.server.studio.editing.edits import with_keys
from mazebook.server.studio.storage import trash
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.text_file import TextFile, version_of
from mazebook.spec.own_pages import claimed_pages
from mazebook.spec.project import book_file

LISTS: tuple[Literal["front", "back"], ...] = ("front", "back")


class AddPage(BaseModel):
    path: str
    version: str
    at: tuple[Literal["front", "back"], Annotated[int, Field(ge=0)]]
    title: Annotated[str, Field(max_length=500)]


class Listing(BaseModel):
    """Where a book named a page that is now in the trash."""

    book: str  # Its slug, which stays when it becomes a folder.
    key: Literal["front", "back"]
    place: Annotated[int, Field(ge=0)]
    name: str


def routes(studio: Studio) -> list[BaseRoute]:
    return [
        posted("/api/pages/add", AddPage, lambda asked: add(studio.store, asked)),
        posted("/api/pages/remove", Edit, lambda asked: remove(studio.store, asked)),
    ]


def add(store: Store, asked: AddPage) -> dict[str, object]:
    with store.lock:
        book, title = markdown_file(store, asked.path), asked.title.strip() or "New page"
        page = chapters.new_page_beside(store, book, title)
        writes = edit_of(book, asked.version, [Change(op="insert", at=asked.at, value=page.name)])
        writes.put(page, with_keys("", {"title": title}, page).encode())
        store.write(writes, f"Add {title}")
        return describe_file(store, book)


def remove(store: Store, asked: Edit) -> dict[str, object]:
    """An edit of a book, after which a page that no book names any more goes to the trash."""
    with store.lock:
        outline = outline_of(store)
        documents = [entry.file for entry in outline.entries]
        named = claimed_pages(store.fresh_project(), documents)
        note = _listing(store, asked)
        book = edit(store, asked)
        unnamed = named - claimed_pages(store.fresh_project(), documents)
        # A file that is more than this book's page stays where it is.
        others = {outline.home, *(book_file(page.parent) for page in unnamed)}
        if pages := [page for page in unnamed - others if page.is_relative_to(store.project.content)]:
            trash.discard(store, pages, title_of(pages[0], pages[0].stem), note)
            store.history.join_last_two(asked.label)
        return book


def restore(store: Store, entry_id: str) -> None:
    """Brings anything back from the trash, and a page to its place in its book."""
    label = f"Bring back {trash.discarded(store).get(entry_id)}"
    with suppress(ValidationError):  # Only a page has a note.
        was = Listing.model_validate_json(trash.restore(store, entry_id))
        for book in (entry.file for entry in outline_of(store).entries if entry.slug == was.book):
            if was.name not in (names := _listed(book, was.key)):
                change = Change(op="insert", at=(was.key, min(was.place, len(names))), value=was.name)
                store.write(edit_of(book, version_of(TextFile.at(book).data), [change]), label)
                store.history.join_last_two(label)


def _listing(store: Store, asked: Edit) -> str:
    book = markdown_file(store, asked.path)
    slug = next((entry.slug for entry in outline_of(store).entries if entry.file == book), "")
    for change, key in product(asked.changes, LISTS):
        names = _listed(book, key)
        places = [place for place in range(len(names)) if change.at in ((key,), (key, place))]
        if places:
            return Listing(book=slug, key=key, place=places[0], name=names[places[0]]).model_dump_json()
    return ""


def _listed(book: Path, key: str) -> list[str]:
    typed = as_typed(values_in(book)).get(key) or []
    return [str(name).strip() for name in (typed if isinstance(typed, list) else str(typed).split(","))]
