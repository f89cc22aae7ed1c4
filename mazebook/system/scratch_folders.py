"""Folders for unfinished work. What a killed process leaves in one is swept away by a later process."""

import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

PREFIX = ".mazebook-scratch-"
FILES_FOLDER = "files"
"""A scratch folder has an outer folder, which holds its lock and a folder of this name for the files."""


class ScratchFolder:
    """An empty folder, at `path`, that is locked for as long as it is in use, and is then removed.

    The system lets go of a dead process's locks, so a folder whose lock can be taken has been abandoned.
    """

    def __init__(self, parent: Path | None = None) -> None:
        """Make the folder in `parent`, or else in the system's temporary folder, closed to other users."""
        folder = parent or Path(gettempdir())
        sweep(folder)
        self._outer = folder / f"{PREFIX}{secrets.token_hex(6)}"
        # On Windows, a file would take the rights of a private folder along to its place.
        self._outer.mkdir(0o777 if parent else 0o700)
        self._lock = _lock_of(self._outer)
        self._lock.acquire()
        self.path = self._outer / FILES_FOLDER
        self.path.mkdir()  # Only once it is locked, as this is what a sweep looks for.

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *_: object) -> None:
        self.remove()

    def remove(self) -> None:
        _remove(self._outer, self._lock)


def sweep(*folders: Path) -> None:
    """Remove the abandoned scratch folders that lie directly in these folders."""
    for folder in folders:
        with suppress(OSError):
            for outer in list(folder.glob(f"{PREFIX}*")):
                _remove_if_abandoned(outer)


def _remove_if_abandoned(outer: Path) -> None:
    with suppress(OSError):  # It is in use, or another sweep was quicker.
        is_own = sys.platform == "win32" or outer.lstat().st_uid == os.getuid()
        if is_own and not outer.is_symlink() and (outer / FILES_FOLDER).is_dir():
            lock = _lock_of(outer)
            lock.acquire(blocking=False)
            _remove(outer, lock)


def _remove(outer: Path, lock: "BaseFileLock") -> None:
    shutil.rmtree(outer / FILES_FOLDER, ignore_errors=True)
    lock.release()
    if not (outer / FILES_FOLDER).exists():  # A file that is held open is left for a later sweep.
        shutil.rmtree(outer, ignore_errors=True)


def _lock_of(outer: Path) -> "BaseFileLock":
    from filelock import FileLock  # It is slow to import, and a build with nothing to do needs no lock.

    return FileLock(outer / "lock", thread_local=False)
