"""Records what a build has read, by which each document is cached.

A file is hashed before its first use, so a document that is saved during a build is built again by the next.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import file_digest
from pathlib import Path

MAX_HASHED_BYTES = 100_000_000
"""A larger file is known by its size and date, so that one past a limit is still refused quickly."""


@dataclass
class Inputs:
    """The files on which a build depends, as they were when it first looked at them."""

    # For each file, the paths that were tried for the names in it. One that is missing may yet appear.
    tried_for: defaultdict[Path, set[Path]] = field(default_factory=lambda: defaultdict(set))
    digests: dict[Path, str] = field(default_factory=dict)  # Empty for a path at which there was no file.
    dates: dict[Path, str] = field(default_factory=dict)

    def add(self, path: Path, file: Path | None) -> None:
        """Record a path that was asked for. `file` is the file that was found there, if any."""
        if file:
            self.dates.setdefault(file, size_and_date(file))
        self.digests[path] = digest_of(file) if file else ""

    @property
    def any_saved_since(self) -> bool:
        """Whether any file has been saved since it was recorded.

        A save that was undone counts too, as the file may have been read in between.
        """
        return any(size_and_date(file) != date for file, date in self.dates.items())


def digest_of(path: Path) -> str:
    """Return the hash of a file's bytes, or an empty text for what is no file or cannot be read."""
    with suppress(OSError, ValueError):
        if path.stat().st_size > MAX_HASHED_BYTES:
            return size_and_date(path)
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()
    return ""


def size_and_date(path: Path) -> str:
    """Return a text that changes whenever a file is saved, or an empty one if there is no file."""
    with suppress(OSError):
        status = path.stat()
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return ""
