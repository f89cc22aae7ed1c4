"""Turns a book of one file into a folder with book.md and a first chapter, which has the same mazes."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from mazebook.faults import ContentError, Where
from mazebook.forms.changes import Change
from mazebook.server.studio.documents.overview import address_of, uses_generator_1
from mazebook.server.studio.editing.edits import apply_changes, line_spans, set_keys
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.text_file import TextFile
from mazebook.server.studio.storage.trash import plan_new_address
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.folders import documents_in, list_folder
from mazebook.spec.front_matter import split_front_matter

FIRST_CHAPTER_SLUG = "mazes"
FIRST_CHAPTER_FILE = f"01-{FIRST_CHAPTER_SLUG}.md"
FIRST_CHAPTER_TITLE = "Mazes"
CHAPTER_KEYS = ("count", "story", "reroll", "mazes")
"""These keys do not pass down from book.md, so they must move into the chapter."""


def plan_book_folder(store: Store, book: Path, folder: Path) -> WritePlan:
    """Return the writes that move a book of one file into a folder. Refuse if that would change the book."""
    writes = WritePlan()
    source = writes.read(book)
    values = split_front_matter(source.text, Where(book)).front.values
    if uses_generator_1(store, book):
        raise Refusal(
            "chapters would change every maze of this book, as generator 1 made them; "
            "press “Add more mazes” instead, or first set `generator` to 3",
            422,
        )
    _check_folder(store, source, folder)
    moving = {key: value for key, value in values.items() if key in CHAPTER_KEYS}
    book_text = apply_changes(source.text, [Change(op="remove", at=(key,)) for key in moving], book)
    writes.remove(book)
    writes.put(folder / "book.md", source.encode(book_text), mode_from=book)
    writes.put(folder / FIRST_CHAPTER_FILE, source.encode(_first_chapter(source, moving)), mode_from=book)
    slug, _ = address_of(store, book)
    plan_new_address(
        store, writes, slug, f"{slug}/{FIRST_CHAPTER_SLUG}", only=lambda note: note.key == "mazes"
    )
    return writes


def _first_chapter(book: TextFile, moving: dict[str, Any]) -> str:
    """Return the text of a chapter that has the keys which move out of the book."""
    count = {} if moving.keys() & {"count", "mazes"} else {"count": 1}
    keys = {"title": FIRST_CHAPTER_TITLE, **count, **moving}
    # The keys move as they were typed, with their comments, if those lines can be read by themselves.
    with suppress(ContentError):
        lines = [f"{line}\n" for line in book.text.split("\n")]
        typed = "".join(
            "".join(lines[span["first"] - 1 : span["last"]])
            for span in line_spans(book.text, book.path)
            if len(span["at"]) == 1 and span["at"][0] in moving
        )
        return set_keys(f"---\ntitle: {FIRST_CHAPTER_TITLE}\n{typed}---\n", keys, book.path)
    return set_keys("", keys, book.path)


def _check_folder(store: Store, book: TextFile, folder: Path) -> None:
    """Refuse a folder whose name is in use, or from which the book would not find a file that it names."""
    store.require_in_content(folder)
    if folder.is_file() or any(documents_in(folder)):
        raise Refusal(f"the book needs a folder `{folder.name}`, and that name is in use; rename it", 409)
    # Files in the content folder itself are found from anywhere.
    if book.path.parent != store.project.content:
        for file in list_folder(book.path.parent):
            if (
                file not in (book.path, folder)
                and (f"{file.name}/" if file.is_dir() else file.name) in book.text
            ):
                raise Refusal(
                    f"from a folder of its own, the book would not find `{file.name}`; "
                    f"first move that into {store.project.content.name}/",
                    422,
                )
