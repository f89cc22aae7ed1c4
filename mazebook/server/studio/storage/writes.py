"""Changes to several files, which hold only while each file is as it was read."""

from dataclasses import dataclass, field
from pathlib import Path

from mazebook.server.studio.storage.atomic_writes import FileContent, content_at, mode_of
from mazebook.server.studio.storage.text_file import TextFile


@dataclass
class Writes:
    """For `Store.write`. A path that is written without having been read must be free."""

    before: dict[Path, FileContent | None] = field(default_factory=dict)
    after: dict[Path, FileContent | None] = field(default_factory=dict)

    def read(self, path: Path) -> TextFile:
        file = TextFile.at(path)
        self.before.setdefault(path, FileContent(file.data, mode_of(path)))
        return file

    def put(self, path: Path, data: bytes, mode_from: Path | None = None) -> None:
        self.before.setdefault(path, None)
        old = self.before[mode_from or path]
        self.after[path] = FileContent(data, old.mode if old else None)

    def remove(self, path: Path) -> None:
        self.before.setdefault(path, content_at(path))
        self.after[path] = None

    def move(self, places: dict[Path, Path]) -> None:
        """All at once, so that two files can swap their names."""
        for old in places:
            self.remove(old)
        for old, new in places.items():
            self.before.setdefault(new, None)
            self.after[new] = self.before[old]
