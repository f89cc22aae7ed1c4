"""Removed files. They lie outside the content, so no build sees them, and Git is told to ignore them."""

import secrets
import time
from collections.abc import Iterable
from pathlib import Path

from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.writes import Writes
from mazebook.spec.project import files_under, listing

FOLDER, NAME, NOTE = ".mazebook-trash", "name.txt", "note.txt"


def discard(store: Store, files: Iterable[Path], name: str, note: str = "") -> None:
    """`restore` gives the note back."""
    trash = store.project.root / FOLDER
    if trash.is_symlink():
        raise Refusal(f"`{FOLDER}` is a link to somewhere else; remove the link", 403)
    trash.mkdir(exist_ok=True)
    if not (trash / ".gitignore").is_symlink():
        (trash / ".gitignore").write_text("*\n")
    entry = trash / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"
    writes = Writes()
    writes.put(entry / NAME, name.encode(errors="replace"))
    if note:
        writes.put(entry / NOTE, note.encode())
    writes.move({store.path(store.name(file)): entry / store.name(file) for file in files})
    store.write(writes, f"Remove {name}")


def discarded(store: Store) -> dict[str, str]:
    """The name of each by its id, the newest first."""
    trash = store.project.root / FOLDER
    names = (entry / NAME for entry in (listing(trash) if trash.is_dir() else ()))
    found = [name for name in names if name.is_file() and name.resolve() == name]
    found.sort(key=lambda name: name.stat().st_mtime_ns, reverse=True)
    return {name.parent.name: name.read_text("utf-8", "replace") for name in found}


def restore(store: Store, entry_id: str) -> str:
    if (name := discarded(store).get(entry_id)) is None:
        raise Refusal("that is no longer in the trash; load the page again", 404)
    entry = store.project.root / FOLDER / entry_id
    writes, note = Writes(), ""
    writes.remove(entry / NAME)
    for file in files_under(entry):
        if file == entry / NOTE and not file.is_symlink():
            note = file.read_text("utf-8", "replace")
            writes.remove(file)
        elif file != entry / NAME and not file.is_symlink():
            place = store.path(file.relative_to(entry).as_posix())
            if place.exists():
                raise Refusal(f"there is a new `{store.name(place)}` now; remove or rename that first", 409)
            writes.move({file: place})
    store.write(writes, f"Bring back {name}")
    return note
