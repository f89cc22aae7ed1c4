"""Reads the values that come from a program or a command line."""

from typing import TypeVar

from mazebook.core.errors import MazeError
from mazebook.spec.declarations import Reader

T = TypeVar("T")


def argument(key: str, read: Reader[T], value: object) -> T:
    """A value that a program passes, which has no file and line to be blamed on."""
    try:
        return read(value)
    except ValueError as error:
        raise MazeError(f"{key}: {error}", key) from None
