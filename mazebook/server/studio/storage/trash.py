"""Moves files to the project's trash, lists what is there, and brings it back.

The trash lies outside the content, so no build sees it, and Git is told to ignore it. Each removal is one
entry: a folder that holds the files at their old paths, a name to show, and perhaps a note.
"""

import secrets
import time
from collections.abc import Iterable
from pathlib import Path

from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.folders import files_under, list_folder
from mazebook.system.staged_files import write_file

TRASH_FOLDER = ".mazebook-trash"
NAME_FILE = "name.txt"
NOTE_FILE = "note.txt"


def move_to_trash(store: Store, files: Iterable[Path], name: str, note: str = "") -> None:
    """Move the files into one new entry of the trash. The note is kept for `restore_from_trash` to return."""
    trash = store.project.root / TRASH_FOLDER
    if trash.is_symlink():
        raise Refusal(f"`{TRASH_FOLDER}` is a link to somewhere else; remove the link", 403)

    if not (trash / ".gitignore").is_symlink():
        write_file(trash / ".gitignore", b"*\n")
    entry = trash / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"
    writes = WritePlan()
    writes.put(entry / NAME_FILE, name.encode(errors="replace"))
    if note:
        writes.put(entry / NOTE_FILE, note.encode())
    writes.move({store.require_in_content(file): entry / store.browser_path(file) for file in files})
    store.write(writes, f"Remove {name}")


def names_in_trash(store: Store) -> dict[str, str]:
    """Return the name of each entry in the trash by the entry's id, with the newest first."""
    trash = store.project.root / TRASH_FOLDER
    candidates = [entry / NAME_FILE for entry in list_folder(trash)] if trash.is_dir() else []
    name_files = [file for file in candidates if file.is_file() and file.resolve() == file]
    name_files.sort(key=lambda file: file.stat().st_mtime_ns, reverse=True)
    return {file.parent.name: file.read_text("utf-8", "replace") for file in name_files}


def restore_from_trash(store: Store, entry_id: str) -> str:
    """Move the files of an entry back to their old paths, and return the entry's note."""
    name = names_in_trash(store).get(entry_id)
    if name is None:
        raise Refusal("that is no longer in the trash; load the page again", 404)
    entry = store.project.root / TRASH_FOLDER / entry_id
    note = ""
    writes = WritePlan()
    writes.remove(entry / NAME_FILE)
    for file in files_under(entry):
        if file == entry / NOTE_FILE and not file.is_symlink():
            note = file.read_text("utf-8", "replace")
            writes.remove(file)
        elif file != entry / NAME_FILE and not file.is_symlink():
            old_path = store.resolve(file.relative_to(entry).as_posix())
            if old_path.exists():
                raise Refusal(
                    f"there is a new `{store.browser_path(old_path)}` now; remove or rename that first", 409
                )
            writes.move({file: old_path})
    store.write(writes, f"Bring back {name}")
    return note
