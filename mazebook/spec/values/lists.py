"""Makes a reader of one value into a reader of a list, a ramp, or `none`."""

import re
from typing import TypeVar

from mazebook.spec.declarations import ValueReader
from mazebook.spec.values.words import text

T = TypeVar("T")
Nothing = TypeVar("Nothing")
RANGE = re.compile(r"\s*(?:\.{2,3}|…|[-–—]|\bto\b)\s*", re.IGNORECASE)
SPELLINGS_OF_NONE = ("none", "None", "NONE")


def or_none(read: ValueReader[T], nothing: Nothing) -> ValueReader[T | Nothing]:
    """Return a reader that also takes `none`, which cancels an inherited value, and reads as `nothing`.

    In the author's own words only the lower case counts, so `spell: NONE` is still a word to spell.
    """
    nones = ("none",) if read.is_prose else SPELLINGS_OF_NONE

    def read_or_none(value: object) -> T | Nothing:
        return nothing if value in nones else read(value)

    return ValueReader(
        read_or_none,
        read.words,
        pattern="|".join((read.pattern, *nones)),
        other_schemas=read.other_schemas,
        choices=tuple(dict.fromkeys((*read.choices, "none"))),
        is_prose=read.is_prose,
        ramps=read.ramps,
    )


def several(read: ValueReader[T]) -> ValueReader[tuple[T, ...]]:
    """Return a reader of a list, of values parted by commas, or of just one value. It gives a tuple."""

    def read_all(value: object) -> tuple[T, ...]:
        items = value if isinstance(value, list | tuple) else text(value).split(",")
        return tuple(read(item) for item in items if item != "")

    return ValueReader(
        read_all,
        words=f"{read.words}; or a list",
        pattern=rf"({read.pattern})(\s*,\s*({read.pattern}))*,?",
        other_schemas=(*read.other_schemas, {"type": "array", "items": read.schema}),
        choices=read.choices,
    )


def ramp(read: ValueReader[T], example: str) -> ValueReader[tuple[T, T]]:
    """Return a reader of the two ends of a ramp, typed as `first..last` or as one value for both."""

    def read_ends(value: object) -> tuple[T, T]:
        if isinstance(value, list):
            raise ValueError("a list does not cycle here; give one value, or a ramp as in `first..last`")
        ends = RANGE.split(text(value))
        if len(ends) != 2 or "" in ends:
            return read(value), read(value)
        return read(ends[0]), read(ends[1])

    return ValueReader(
        read_ends,
        words=f"{read.words}; or a ramp such as `{example}`",
        pattern=rf"({read.pattern})(\s*(\.{{2,3}}|[…–—-]|[tT][oO])\s*({read.pattern}))?",
        other_schemas=read.other_schemas,
        choices=read.choices,
        ramps=True,
    )


def several_or_ramp(read: ValueReader[T], example: str) -> ValueReader[list[T] | tuple[T, T]]:
    """Return a reader that gives a list for values that cycle, and a tuple for the two ends of a ramp."""
    cycling = several(read)
    rising = ramp(read, example)

    def read_either(value: object) -> list[T] | tuple[T, T]:
        return rising(value) if isinstance(value, str) and RANGE.search(value) else list(cycling(value))

    return ValueReader(
        read_either,
        words=f"{rising.words}; or a list",
        pattern=f"({cycling.pattern})|({rising.pattern})",
        other_schemas=cycling.other_schemas,
        choices=read.choices,
        ramps=True,
    )
