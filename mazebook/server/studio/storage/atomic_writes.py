"""Replaces several of the user's files at once, unless one has changed since the studio read it."""

import stat
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mazebook.spec.files.project import Project
from mazebook.system.staged_files import StagedFiles


class FileContent(NamedTuple):
    """The bytes of a file, with its permissions. A `mode` of None gives a new file the usual ones."""

    data: bytes
    mode: int | None = None


FileContents = Mapping[Path, FileContent | None]
"""The content at each of some paths, or None where there is no file."""


class FilesChangedError(Exception):
    """The files at `paths` have been changed since they were read."""

    def __init__(self, paths: list[Path]) -> None:
        self.paths = paths


def mode_of(path: Path) -> int:
    """Return the permission bits of a file."""
    return stat.S_IMODE(path.stat().st_mode)


def content_at(path: Path) -> FileContent | None:
    """Read a file, or return None if there is none."""
    return FileContent(path.read_bytes(), mode_of(path)) if path.exists() else None


def data_of(content: FileContent | None) -> bytes | None:
    return content.data if content else None


def replace_files(before: FileContents, after: FileContents, project: Project) -> None:
    """Make the files as in `after`, all or none. Raise `FilesChangedError` unless they are as in `before`."""
    project.content.mkdir(exist_ok=True)
    with StagedFiles(project.content) as staged:
        for path, content in after.items():
            if content:
                staged.write(path, content.data, mode=content.mode, sync=True)
            else:
                content_or_trash = project.root / path.relative_to(project.root).parts[0]
                staged.remove(path, below=content_or_trash)
        # This is checked last, as writing waits for the disk, and an editor may save meanwhile.
        if changed := [path for path in before if data_of(content_at(path)) != data_of(before[path])]:
            raise FilesChangedError(changed)
        staged.commit()
