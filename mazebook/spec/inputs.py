"""What a build has read. A file is hashed before its first use, so a later save cannot pass for it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import file_digest
from pathlib import Path

MAX_HASHED_BYTES = 100_000_000
"""A larger file goes by its size and date, so that one that is past a limit is still refused quickly."""


@dataclass
class Inputs:
    # For each file, the paths that were tried for the names in it. One that is missing may yet appear.
    tried_for: defaultdict[Path, set[Path]] = field(default_factory=lambda: defaultdict(set))
    digests: dict[Path, str] = field(default_factory=dict)
    _dates: dict[Path, str] = field(default_factory=dict)

    def add(self, path: Path, file: Path | None) -> None:
        """`file` is what the path leads to, if anything."""
        if file:
            self._dates.setdefault(file, size_and_date(file))
        self.digests[path] = digest_of(file) if file else ""

    @property
    def any_saved_since(self) -> bool:
        """True even if the save has been undone: what lay there in between may have been read."""
        return any(size_and_date(file) != date for file, date in self._dates.items())


def digest_of(path: Path) -> str:
    """Empty for what is no file, or cannot be read."""
    with suppress(OSError, ValueError):
        if path.stat().st_size > MAX_HASHED_BYTES:
            return size_and_date(path)
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()
    return ""


def size_and_date(path: Path) -> str:
    with suppress(OSError):
        status = path.stat()
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return ""
