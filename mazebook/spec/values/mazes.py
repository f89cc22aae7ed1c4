"""Reads what describes a maze: its seed, size, level, ends and cells."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mazebook.art import is_emoji, is_from_openmoji, picture_named
from mazebook.core import (
    ALPHABET,
    CODE_LENGTH,
    COMPASS,
    FARTHEST,
    LEVELS,
    NAMED_LEVELS,
    RANDOM,
    ROOM,
    Mask,
    Place,
    Size,
)
from mazebook.core.grids.fitted.outline import EYE_TAG, MOST_POINTS, PICTURE_TAG, Outline
from mazebook.faults import quote_value, suggestion
from mazebook.spec.declarations import ValueReader, reads
from mazebook.spec.values.lists import ramp, several
from mazebook.spec.values.numbers import TIMES, whole_number
from mazebook.spec.values.words import ANY_TEXT, SCALAR, any_spelling, match_name, one_of, text

CODE_PATTERN = f"[{ALPHABET}{ALPHABET.lower()}]{{{CODE_LENGTH}}}"


def code_or(position: ValueReader[int]) -> ValueReader[int | str]:
    """Return a reader of a maze's printed code, or else of its position in the group.

    A code that is all digits cannot be mistaken, as it is larger than any position.
    """

    def read(value: object) -> int | str:
        typed = text(value)
        if re.fullmatch(CODE_PATTERN, typed):
            return typed.upper()
        if re.fullmatch(position.pattern, typed) and len(typed.lstrip("0")) != CODE_LENGTH:
            return position(value)
        raise ValueError(
            f"{quote_value(value)} is neither a maze's code nor its place; "
            f"a code has {CODE_LENGTH} letters and digits, never 0, 1, I, L, O or U"
        )

    # A code has no 0 or 1, so one that is all digits lies between these numbers.
    digits = {"type": "integer", "minimum": int("2" * CODE_LENGTH), "maximum": int("9" * CODE_LENGTH)}
    return ValueReader(
        read,
        f"a code such as `K7QM2X`, or {position.words}",
        f"{CODE_PATTERN}|{position.pattern}",
        (*position.other_schemas, digits),
    )


@reads("a whole number or any text", ANY_TEXT, SCALAR)
def seed(value: object) -> int | str:
    """Read a seed. Digits become a number, so `010` and `10` give the same mazes."""
    typed = text(value)
    return int(typed) if re.fullmatch("[0-9]{1,100}", typed) else typed


@reads(
    "`30x40` (columns x rows), `12` (12x12, or 12 rings)",
    r"\d+(\s*([xX×*]|[bB][yY])\s*\d+)?",
    {"type": "integer", "minimum": 1},
)
def size(value: object) -> Size:
    """Read a size, as columns by rows or as one number."""
    match = re.fullmatch(rf"(\d{{1,30}})(?:{TIMES}(\d{{1,30}}))?", text(value).lower())
    sides = [int(side) for side in match.groups() if side] if match else []
    if not sides or 0 in sides:
        raise ValueError(f"{quote_value(value)} is not a size; give columns x rows, such as 20x30")
    return Size(*sides)


_sizes = ramp(size, "8x10..30x40")
# A program may pass a size as a tuple.
sizes = replace(_sizes, read=lambda it: _sizes("x".join(map(str, it)) if isinstance(it, tuple) else it))
_level_number = whole_number(LEVELS[0], LEVELS[-1])


@reads(
    ", ".join([_level_number.words, *(f"`{named}` ({number})" for named, number in NAMED_LEVELS.items())]),
    "|".join([*map(str, LEVELS), any_spelling(NAMED_LEVELS)]),
    *_level_number.other_schemas,
    choices=tuple(NAMED_LEVELS),
)
def level(value: object) -> int:
    """Read a level of difficulty, as its number or its name."""
    if re.fullmatch(r"-?\d+", text(value)):
        return _level_number(value)
    if named := match_name(value, NAMED_LEVELS):
        return NAMED_LEVELS[named]
    raise ValueError(
        f"{quote_value(value)} is neither a level from 1 to 10 nor the name of one; "
        f"{suggestion(text(value), NAMED_LEVELS)}"
    )


_named_place = one_of([*COMPASS, FARTHEST])


@reads(
    f"{_named_place.words}, or `[row, column]` from 0",
    rf"{_named_place.pattern}|[(\[]?\s*-?\d+\s*[,; ]\s*-?\d+\s*[)\]]?",
    {"type": "array", "items": whole_number(0, 10**6).schema, "minItems": 2, "maxItems": 2},
    choices=_named_place.choices,
)
def place(value: object) -> Place:
    """Read a place in a maze, as a name such as `top-left`, or as a row and a column."""
    typed = ",".join(map(text, value)) if isinstance(value, list | tuple) else text(value)
    if match := re.fullmatch(r"[(\[]?\s*(-?\d{1,9})\s*[,; ]\s*(-?\d{1,9})\s*[)\]]?", typed):
        return int(match[1]), int(match[2])
    if re.search(r"\d", typed):
        raise ValueError(
            f"{quote_value(typed)} is not a cell; give a row and a column from 0, such as [2, 5]"
        )
    return _named_place(typed)


def _ends_among(names: Sequence[str]) -> ValueReader[Place | list[Place]]:
    """Return a reader of an end: one place, or a list of places to cycle. Two numbers are one place."""
    named = one_of(names)
    listed = several(
        replace(
            place,
            read=lambda value: place(value) if re.search(r"\d", str(value)) else named(value),
            pattern=f"{named.pattern}|{place.pattern}",
            words=f"{named.words}, or `[row, column]` from 0",
            choices=named.choices,
        )
    )

    @reads(listed.words, listed.pattern, *listed.other_schemas, choices=listed.choices)
    def read(value: object) -> Place | list[Place]:
        parts = value if isinstance(value, list | tuple) else [value]
        is_cell = all(isinstance(part, str | int) and re.search(r"\d", str(part)) for part in parts)
        # Four numbers or more are several cells.
        is_one_cell = is_cell and len(re.findall(r"\d+", str(value))) < 4
        places = [place(value)] if is_one_cell else list(listed(value))
        return places[0] if len(places) == 1 else places

    return read


starts = _ends_among([*COMPASS, FARTHEST, RANDOM])
finishes = _ends_among([*COMPASS, FARTHEST, RANDOM, ROOM])


@reads("rows of `#` and `.`", "", {"type": "array", "items": {"type": "string", "pattern": "^[#.]*$"}})
def mask(value: object) -> Mask:
    """Read the cells of a shape, as a recipe holds them."""
    if not isinstance(value, list | tuple) or not all(re.fullmatch("[#.]*", text(row)) for row in value):
        raise ValueError('this is not a list of rows; give a text such as "##..##" for each row')
    return tuple(map(text, value))


@reads(
    "loops of whole numbers",
    "",
    {"type": "array", "items": {"type": "string", "pattern": "^(([^ -~]+|picture:[^ ]*|eye) )?[-0-9 ]+$"}},
)
def outline(value: object) -> Outline:
    """Read a fitted shape's outline, as a recipe holds it: lines of coordinates, some after a tag."""
    loops = [text(loop).split() for loop in value] if isinstance(value, list | tuple) else []
    if sum(map(len, loops)) > 2 * MOST_POINTS:
        raise ValueError(f"this is over the limit of {MOST_POINTS:,} points; give a file as `shape`")
    lines = [loop[1:] if loop and _is_outline_tag(loop[0]) else loop for loop in loops]
    are_numbers = all(re.fullmatch("-?[0-9]{1,6}", number) for line in lines for number in line)
    has_loop = any(line is loop for line, loop in zip(lines, loops))
    if not (has_loop and are_numbers) or any(len(line) < 4 or len(line) % 2 for line in lines):
        raise ValueError("this is not an outline; copy it whole from a recipe, or use `shape`")
    return tuple(map(" ".join, loops))


def _is_outline_tag(word: str) -> bool:
    """Return whether a word may begin a line of an outline: any picture that it names must exist."""
    if word in (EYE_TAG, PICTURE_TAG):
        return True
    if word.startswith(PICTURE_TAG):
        name = word.removeprefix(PICTURE_TAG)
        return picture_named(name) == name and not is_from_openmoji(name)
    return is_emoji(word) and bool(picture_named(word))
