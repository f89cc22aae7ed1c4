"""Plans the changes to several files, and makes them all at once, unless one has changed meanwhile."""

import stat
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mazebook.server.studio.refusal import ChangedOutside
from mazebook.server.studio.storage.text_file import TextFile
from mazebook.spec.files.project import Project
from mazebook.system.staged_files import StagedFiles


class FileContent(NamedTuple):
    """The bytes of a file, with its permissions. A `mode` of None gives a new file the usual ones."""

    data: bytes
    mode: int | None = None


FileContents = Mapping[Path, FileContent | None]
"""The content at each of some paths, or None where there is no file."""


def mode_of(path: Path) -> int:
    """Return the permission bits of a file."""
    return stat.S_IMODE(path.stat().st_mode)


def content_at(path: Path) -> FileContent | None:
    """Read a file, or return None if there is none."""
    return FileContent(path.read_bytes(), mode_of(path)) if path.exists() else None


def data_of(content: FileContent | None) -> bytes | None:
    return content.data if content else None


@dataclass
class WritePlan:
    """A plan to change some files, which holds only while each file is still as `before` says.

    None stands for "no file". A path that is written without having been read is expected to be free.
    """

    before: dict[Path, FileContent | None] = field(default_factory=dict)
    after: dict[Path, FileContent | None] = field(default_factory=dict)

    def read(self, path: Path) -> TextFile:
        """Read a text file, and make the plan depend on the file's staying as it is now."""
        file = TextFile.read(path)
        self.before.setdefault(path, FileContent(file.data, mode_of(path)))
        return file

    def put(self, path: Path, data: bytes, mode_from: Path | None = None) -> None:
        """Plan to write a file. It keeps its permissions, or takes those of `mode_from`, which was read."""
        self.before.setdefault(path, None)
        old = self.before[mode_from or path]
        self.after[path] = FileContent(data, old.mode if old else None)

    def remove(self, path: Path) -> None:
        self.before.setdefault(path, content_at(path))
        self.after[path] = None

    def move(self, new_paths: dict[Path, Path]) -> None:
        """Plan to move each file to its new path. They move at once, so two files can swap their names."""
        for old in new_paths:
            self.remove(old)
        for old, new in new_paths.items():
            self.before.setdefault(new, None)
            self.after[new] = self.before[old]


def replace_files(before: FileContents, after: FileContents, project: Project) -> None:
    """Make the files as in `after`, all or none. Raise `ChangedOutside` unless they are as in `before`."""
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
            raise ChangedOutside(*changed)
        staged.commit()
