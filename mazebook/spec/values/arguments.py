"""Reads the values that come from a program or a command line."""

from typing import TypeVar

from mazebook.core.errors import MazeError
from mazebook.spec.declarations import ValueReader

T = TypeVar("T")


def argument(key: str, read: ValueReader[T], value: object) -> T:
    """Read a value that a program passes for a key. It has no line, so a refusal is a `MazeError`."""
    try:
        return read(value)
    except ValueError as error:
        raise MazeError(f"{key}: {error}", key) from None
