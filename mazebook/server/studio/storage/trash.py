"""The project's trash: what is in it, and the writes that put things in and take them out.

The trash lies outside the content, so no build sees it, and Git is told to ignore it. Each removal is one
entry: a folder that holds the files at their old paths, a name to show, and a note of where they were.
"""

import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, JsonValue, NonNegativeInt, ValidationError

from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.folders import files_under, list_folder

TRASH_FOLDER = ".mazebook-trash"
NAME_FILE = "name.txt"
NOTE_FILE = "note.txt"
IN_TRASH = "trash:"


class TrashNote(BaseModel, frozen=True):
    """What an entry of the trash is, and where it belongs.

    `book` is the address of what held it: a book's slug, or that with `/` and a chapter's slug. While the
    book or the chapter is in the trash itself, `trash:` and the id of that entry stand for it.
    """

    what: str = ""  # A noun, such as "chapter".
    origin: str = ""  # The title of what held it.
    book: str = ""
    key: str = ""  # The key that listed it, if any: `front`, `back` or `mazes`.
    place: NonNegativeInt = 0  # Its index in that list or among the chapters, with those in the trash.
    name: str = ""  # The name by which a page was listed.
    section: JsonValue = None  # The keys of an item of `mazes`, which has no file.


class TrashEntry(NamedTuple):
    """One thing in the trash. Its id is the name of its folder."""

    folder: Path
    name: str
    note: TrashNote

    @property
    def address(self) -> str:
        """What the notes of other entries call this one, if it held them."""
        return IN_TRASH + self.folder.name

    def files(self, store: Store) -> dict[Path, Path]:
        """Return the path that each of the entry's files had, by its path in the trash."""
        kept = (
            file for file in files_under(self.folder) if file.parent != self.folder and not file.is_symlink()
        )
        return {file: store.resolve(file.relative_to(self.folder).as_posix()) for file in kept}


def trash_entries(store: Store) -> dict[str, TrashEntry]:
    """Return each entry of the trash by its id, with the newest first."""
    trash = store.project.root / TRASH_FOLDER
    candidates = [entry / NAME_FILE for entry in list_folder(trash)] if trash.is_dir() else []
    name_files = [file for file in candidates if file.is_file() and file.resolve() == file]
    name_files.sort(key=lambda file: file.stat().st_mtime_ns, reverse=True)
    return {
        file.parent.name: TrashEntry(file.parent, file.read_text("utf-8", "replace"), _read_note(file.parent))
        for file in name_files
    }


def plan_discard(
    store: Store, writes: WritePlan, files: Iterable[Path], name: str, note: TrashNote
) -> TrashEntry:
    """Add to `writes` the move of some files into one new entry of the trash, and return that entry.

    The place in `note` is the index among what is not in the trash.
    """
    folder = store.private_folder(TRASH_FOLDER) / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"
    for other in sorted(_places_of_neighbours(store, note)):
        if other <= note.place:
            note = note.model_copy(update={"place": note.place + 1})
    writes.put(folder / NAME_FILE, name.encode(errors="replace"))
    writes.put(folder / NOTE_FILE, note.model_dump_json(exclude_defaults=True).encode())
    writes.move({store.require_in_content(file): folder / store.browser_path(file) for file in files})
    return TrashEntry(folder, name, note)


def place_to_return_to(store: Store, note: TrashNote) -> int:
    """Return the index at which an entry belongs, among those of its list that are not in the trash."""
    return note.place - len({other for other in _places_of_neighbours(store, note) if other < note.place})


def _places_of_neighbours(store: Store, note: TrashNote) -> list[int]:
    """Return the places of the entries that came from the same list as the one with this note."""
    notes = (entry.note for entry in trash_entries(store).values())
    return [other.place for other in notes if note.book and (other.book, other.key) == (note.book, note.key)]


def plan_recovery(writes: WritePlan, entry: TrashEntry, new_paths: dict[Path, Path]) -> None:
    """Add to `writes` the move of an entry's files to their new paths, and the end of the entry."""
    writes.move(new_paths)
    writes.remove(entry.folder / NAME_FILE)
    writes.remove(entry.folder / NOTE_FILE)


def plan_new_address(
    store: Store, writes: WritePlan, old: str, new: str, only: Callable[[TrashNote], bool] = lambda _: True
) -> None:
    """Add to `writes` a new address in the note of each entry that came from the book or chapter at `old`."""
    for entry in trash_entries(store).values():
        note = entry.note
        if f"{note.book}/".startswith(f"{old}/") and only(note):
            moved = note.model_copy(update={"book": new + note.book.removeprefix(old)})
            writes.read(entry.folder / NOTE_FILE)
            writes.put(entry.folder / NOTE_FILE, moved.model_dump_json(exclude_defaults=True).encode())


def find_entry(store: Store, entry_id: str) -> TrashEntry:
    if entry := trash_entries(store).get(entry_id):
        return entry
    raise Refusal("that is no longer in the trash; load the page again", 404)


def _read_note(folder: Path) -> TrashNote:
    file = folder / NOTE_FILE
    with suppress(OSError, ValidationError):
        return TrashNote() if file.is_symlink() else TrashNote.model_validate_json(file.read_bytes())
    return TrashNote()
