"""Describes what is wrong with a user's file: the line, the problem and its remedy.

A fault may also have a `Fix`, which names the key that mends it, so that no form has to understand its words.
"""

import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple


def path_as_typed(path: Path) -> Path:
    """Return a path as a user would type it: from the working folder, if it lies there."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def path_in_command(path: Path) -> str:
    """Return a path for a command that the user may copy. Windows' prompt knows only double quotes."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


class Where(NamedTuple):
    """A line of a user's file, which prints as `file:line`."""

    file: Path
    line: int = 1

    def __str__(self) -> str:
        return f"{path_as_typed(self.file)}:{self.line}"


class Fix(NamedTuple):
    """The key by which a fault is mended, so that a form can lead to its field and perhaps set it."""

    key: str  # This is empty if no key mends the fault, as when a template has caused it.
    where: Where  # The key's line or, if it is not stated, the first line of the file or group that needs it.
    value: str | None = None  # The one clear change, if there is one. `UNSET` removes the key.


UNSET = ""


@dataclass(frozen=True)
class Fault:
    """One error or warning about a user's file. An error stops the build, and a warning does not."""

    where: Where
    message: str  # In the form `problem; remedy`.
    is_warning: bool = False
    fix: Fix | None = field(default=None, compare=False)  # Without one, it is mended on its own line.

    def __str__(self) -> str:
        return f"{self.where}: {'warning: ' if self.is_warning else ''}{self.message}"


class ContentError(Exception):
    """The content cannot be built. The message has a line for each fault: `file:line: problem; remedy`."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refusal(where: Where, message: str, fix: Fix | None = None) -> ContentError:
    """Return the error for a single fault, for the caller to raise."""
    return ContentError(Fault(where, message, fix=fix))


@dataclass
class Faults:
    """The faults of one run, collected so that the user can mend them all at once."""

    # This is an ordered set, as a key that many mazes inherit would repeat its fault for each.
    found: dict[Fault, None] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Fault]:
        return iter(sorted(self.found, key=lambda fault: fault.where))

    def add(self, where: Where, message: str, fix: Fix | None = None) -> None:
        """Record an error."""
        self.extend([Fault(where, message, fix=fix)])

    def warn(self, where: Where, message: str, fix: Fix | None = None) -> None:
        self.extend([Fault(where, message, is_warning=True, fix=fix)])

    def extend(self, faults: Iterable[Fault]) -> None:
        self.found.update(dict.fromkeys(faults))

    @contextmanager
    def collect_errors(self) -> Iterator[None]:
        """Record the faults of a `ContentError` that the `with` block raises, and carry on after it."""
        try:
            yield
        except ContentError as error:
            self.extend(error.faults)

    @property
    def has_errors(self) -> bool:
        return any(not fault.is_warning for fault in self.found)

    def stop_if_any(self, *, strict: bool = False) -> None:
        """Raise a `ContentError` with all the faults if one is an error, or with `strict` even a warning."""
        if self.has_errors or (strict and self.found):
            raise ContentError(*self)


def suggestion(typed: str, known: Iterable[str]) -> str:
    """Return the remedy for an unknown word: the nearest known word, or else a list of them all."""
    words = {word.lower(): word for word in known}
    if nearest := get_close_matches(typed.lower(), words, n=1):
        return f"did you mean `{words[nearest[0]]}`?"
    return f"use one of: {', '.join(words.values())}"


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """Return a remedy that offers up to three known words like the typed one, or "" if none is near."""
    nearest = " or ".join(map(quote_value, get_close_matches(typed, known, n=3)))
    return f"did you mean {nearest}?" if nearest else ""


def quote_value(value: object) -> str:
    """Return a value as a message quotes it: in backticks, on one line, and cut short if it is long."""
    typed = " ".join(str(value).split())
    return f"`{typed[:40]}…`" if len(typed) > 40 else f"`{typed}`"
