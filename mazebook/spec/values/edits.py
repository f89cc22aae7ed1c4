"""Reads the values that make a maze the author's own: its edits, and the walls that were typed."""

import re
from pathlib import Path
from typing import Any

from mazebook.core import CODE_LENGTH
from mazebook.core.edits import Edits, Wall, wall_between
from mazebook.faults import quote_value, suggestion
from mazebook.spec.declarations import argument, reads
from mazebook.spec.values.file_names import path
from mazebook.spec.values.mazes import CODE_PATTERN, place
from mazebook.spec.values.words import ANY_TEXT, standard_key, text

MAX_WALLS = 10_000
EXAMPLE = "{open: [[3, 4, 3, 5]]}"


@reads(
    "walls, each as `[row, column, row, column]` of the cells on its two sides, from 0",
    r"[-\d\s,;()\[\]]*",
    {"type": "array"},
)
def wall_list(value: object) -> tuple[Wall, ...]:
    """Read one wall or a list of them, however its numbers are bracketed."""
    items = value if isinstance(value, list | tuple) else re.split(r"[;\n]", text(value))
    if len(items) > MAX_WALLS:
        raise ValueError(f"this is over the limit of {MAX_WALLS:,} walls; type the maze, and give `walls`")
    numbers = [_numbers_in(item) for item in items]
    if {len(own) for own in numbers} in ({1}, {2}):  # These are the numbers or the cells of walls.
        items, numbers = [value], [[number for own in numbers for number in own]]

    walls: list[Wall] = []
    for item, own in zip(items, numbers):
        if len(own) % 4 or re.search(r"[^\d\s,;'()\[\]]", str(item)):
            shown = str(item).replace("'", "")
            raise ValueError(
                f"{quote_value(shown)} is not a wall; "
                "give the row and column of the cell on each side, from 0, such as [3, 4, 3, 5]"
            )
        cells = list(zip(own[::2], own[1::2]))
        walls += map(wall_between, cells[::2], cells[1::2])
    return tuple(dict.fromkeys(walls))


def _numbers_in(item: object) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", str(item))]


@reads("a code such as `K7QM2X`", CODE_PATTERN)
def typed_code(value: object) -> str:
    """Read a maze's printed code, and keep it as it was typed, so that its line can be found."""
    if not re.fullmatch(CODE_PATTERN, text(value)):
        raise ValueError(
            f"{quote_value(value)} is not a maze's code; "
            f"copy the {CODE_LENGTH} letters and digits that are printed beside it"
        )
    return str(value)


@reads(f"`open`, `close`, `move_start` and `move_finish`, as in `{EXAMPLE}`", "", {"type": "object"})
def maze_edits(value: object) -> Edits:
    """Read the edits of one maze."""
    if not isinstance(value, dict) and value not in ("", None):
        raise ValueError(f"a code is followed by its edits; write them as in `K7QM2X: {EXAMPLE}`")
    read: dict[str, Any] = {}
    for typed, item in (value if isinstance(value, dict) else {}).items():
        key = standard_key(str(typed))
        if key not in Edits._fields:
            raise ValueError(f"{quote_value(typed)} is no edit; {suggestion(key, Edits._fields)}")
        if item not in ("", None):
            read[key] = argument(key, place if key.startswith("move") else wall_list, item)
    return Edits(**read)


@reads("a text file in `+---+` characters, or its lines", ANY_TEXT, {"type": "array"})
def typed_walls(value: object) -> Path | tuple[str, ...]:
    """Read the name of a file that holds a typed maze, or else the lines of the maze itself."""
    if isinstance(value, list | tuple):
        return tuple(map(str, value))
    if "\n" in str(value).strip():
        return tuple(str(value).splitlines())
    if text(value).startswith("+"):
        raise ValueError("the maze has run into one line; write `walls: |`, and indent its lines below that")
    return () if value == "none" else path(value)
