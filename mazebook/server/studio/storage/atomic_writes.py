"""Replaces several files at once: all of them whole, or none."""

import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mazebook.spec.project import Project
from mazebook.system.file_moves import move_all, remove_empty_folders
from mazebook.system.scratch_folders import ScratchFolder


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


def replace_files(before: Files, after: Files, project: Project) -> None:
    """What is new arrives before what is old goes, so that a power cut loses nothing."""
    project.content.mkdir(exist_ok=True)
    going = [path for path, content in after.items() if not content]
    with ScratchFolder(project.content) as scratch:
        coming = {
            path: _written(scratch / str(index), content)
            for index, (path, content) in enumerate(after.items())
            if content
        }
        # Only now, as writing waits for the disk, and an editor may save meanwhile.
        if changed := [path for path in before if data_of(content_at(path)) != data_of(before[path])]:
            raise ChangedError(changed)
        move_all(coming | dict.fromkeys(going), scratch)
    for path in going:
        content_or_trash = project.root / path.relative_to(project.root).parts[0]
        remove_empty_folders(path.parent, content_or_trash)


def _written(path: Path, content: FileContent) -> Path:
    with path.open("xb") as file:
        if content.mode is not None:
            path.chmod(content.mode)
        file.write(content.data)
        file.flush()
        os.fsync(file.fileno())
    return path
