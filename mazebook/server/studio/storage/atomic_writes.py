"""Replaces several files at once: all of them whole, or none."""

import os
import secrets
import stat
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple


class FileContent(NamedTuple):
    data: bytes
    mode: int | None = None  # A new file takes the usual one.


Files = Mapping[Path, FileContent | None]
"""None where there is no file."""


class ChangedError(Exception):
    """These files are no longer as they were read."""

    def __init__(self, paths: list[Path]) -> None:
        self.paths = paths


def mode_of(path: Path) -> int:
    return stat.S_IMODE(path.stat().st_mode)


def content_at(path: Path) -> FileContent | None:
    return FileContent(path.read_bytes(), mode_of(path)) if path.exists() else None


def data_of(content: FileContent | None) -> bytes | None:
    return content.data if content else None


def replace_files(before: Files, after: Files, root: Path) -> None:
    """What is new arrives before what is old goes, so that a power cut loses nothing."""
    with ExitStack() as tidying, ExitStack() as undoing:
        for path in after:
            tidying.callback(_prune, path.parent, root)
        staged = {path: _staged(path, content, tidying) for path, content in after.items() if content}
        # Only now, as staging waits for the disk, and an editor may save meanwhile.
        if changed := [path for path in before if data_of(content_at(path)) != data_of(before[path])]:
            raise ChangedError(changed)
        for path in sorted(after, key=lambda path: path not in staged):
            if path in staged:
                staged[path].replace(path)
            else:
                path.unlink()
            undoing.callback(_put_back, path, before[path], tidying)
        undoing.pop_all()


def _staged(path: Path, content: FileContent, tidying: ExitStack) -> Path:
    """Beside its place, and hidden from builds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".{secrets.token_hex(6)}.tmp")
    tidying.callback(staged.unlink, missing_ok=True)
    with staged.open("xb") as file:
        if content.mode is not None:
            staged.chmod(content.mode)
        file.write(content.data)
        file.flush()
        os.fsync(file.fileno())
    return staged


def _put_back(path: Path, content: FileContent | None, tidying: ExitStack) -> None:
    if content:
        _staged(path, content, tidying).replace(path)
    else:
        path.unlink()


def _prune(folder: Path, root: Path) -> None:
    """Removes the folders that were left empty, but never those directly in the root."""
    with suppress(OSError):
        while root in folder.parent.parents:
            folder.rmdir()
            folder = folder.parent
