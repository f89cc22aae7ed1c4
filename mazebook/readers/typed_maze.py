"""Reads the file that `walls` names, and points at the line and the column of any fault in it."""

from collections.abc import Sequence
from pathlib import Path

from mazebook.core.wall_text import WallTextError, read_wall_text
from mazebook.faults import Where, refusal
from mazebook.readers.files import read_text


def read_typed_maze(file: Path) -> tuple[str, ...]:
    """Return the lines of a file that holds a maze, or raise `ContentError`."""
    return checked_lines(read_text(file).split("\n"), Where(file))


def checked_lines(lines: Sequence[str], first: Where) -> tuple[str, ...]:
    """Return the lines of a typed maze that begins at `first`, without the white space at their ends."""
    trimmed = tuple("\n".join(line.rstrip() for line in lines).rstrip().split("\n"))
    try:
        read_wall_text(trimmed)
    except WallTextError as error:
        where = first._replace(line=first.line + error.line)
        raise refusal(where, f"column {error.column + 1}: {error}") from error
    return trimmed
