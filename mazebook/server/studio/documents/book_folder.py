"""Turns a book of one file into a folder with book.md and a first chapter, which has the same mazes."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from mazebook.faults import ContentError, Where
from mazebook.server.studio.documents.overview import outline_of, values_in
from mazebook.server.studio.editing.changes import Change, value_at
from mazebook.server.studio.editing.edits import edited, lines_of_keys, with_keys
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.writes import Writes
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.project import documents_in, listing

FIRST_CHAPTER, FIRST_TITLE = "01-mazes.md", "Mazes"
OF_A_CHAPTER = ("count", "story", "reroll", "mazes")
"""The keys that do not pass down from book.md."""


def as_folder(store: Store, document: Path, folder: Path) -> Writes:
    writes = Writes()
    source = writes.read(document)
    values = split_front_matter(source.text, Where(document)).front.values
    _check_movable(store, document, folder, source.text, values)
    moving = {key: value for key, value in values.items() if key in OF_A_CHAPTER}
    keys = {"title": FIRST_TITLE} | ({} if moving.keys() & {"count", "mazes"} else {"count": 1}) | moving
    chapter, book = with_keys("", keys, document), source.text
    with suppress(ContentError):  # As they were typed, with their comments, if they make sense alone.
        typed = lines_of_keys(source.text, moving, document)
        chapter = with_keys(f"---\ntitle: {FIRST_TITLE}\n{typed}---\n", keys, document)
    for key in moving:
        book = edited(book, Change(op="remove", at=(key,)), document)
    writes.remove(document)
    writes.put(folder / "book.md", source.with_text(book), mode_from=document)
    writes.put(folder / FIRST_CHAPTER, source.with_text(chapter), mode_from=document)
    return writes


def _check_movable(store: Store, document: Path, folder: Path, text: str, values: dict[str, Any]) -> None:
    home = outline_of(store).home
    usual = values.get("generator") or (values_in(home).get("generator") if home else None) or "1"
    groups = values["mazes"] if isinstance(values.get("mazes"), list) else [values]
    if any((value_at(group, ("generator",)) or usual) == "1" for group in groups):
        problem = "chapters would change every maze of this book, as generator 1 made them"
        raise Refusal(f"{problem}; add a group of mazes instead, or first set `generator` to 2", 422)
    store.path(store.name(folder))
    if folder.is_file() or any(documents_in(folder)):
        raise Refusal(f"the book needs a folder `{folder.name}`, and that name is in use; rename it", 409)
    # Files in the content folder itself are found from anywhere.
    if document.parent != store.project.content:
        for file in listing(document.parent):
            if file not in (document, folder) and (file.name + "/" * file.is_dir()) in text:
                problem = f"from a folder of its own, the book would not find `{file.name}`"
                raise Refusal(f"{problem}; first move that into {store.project.content.name}/", 422)
