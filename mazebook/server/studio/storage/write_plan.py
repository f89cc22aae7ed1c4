"""Collects the changes to several files, for `Store.write` to carry out together."""

from dataclasses import dataclass, field
from pathlib import Path

from mazebook.server.studio.storage.atomic_writes import FileContent, content_at, mode_of
from mazebook.server.studio.storage.text_file import TextFile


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
