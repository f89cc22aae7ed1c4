"""Makes a reader of one value into a reader of a list, a ramp, or `none`."""

import re
from typing import TypeVar

from mazebook.spec.declarations import Reader
from mazebook.spec.values.words import text

T = TypeVar("T")
Nothing = TypeVar("Nothing")
RANGE = re.compile(r"\s*(?:\.{2,3}|…|[-–—]|\bto\b)\s*", re.IGNORECASE)


def or_none(read: Reader[T], nothing: Nothing) -> Reader[T | Nothing]:
    """`none` takes back what a key would inherit. `spell: NONE` is still a word to spell."""
    nones = ("none",) if read.is_prose else ("none", "None", "NONE")
    pattern, choices = "|".join((read.pattern, *nones)), tuple(dict.fromkeys((*read.choices, "none")))

    def read_or_none(value: object) -> T | Nothing:
        return nothing if value in nones else read(value)

    return Reader(read_or_none, read.words, pattern, read.others, choices, read.is_prose, read.ramps)


def several(read: Reader[T]) -> Reader[tuple[T, ...]]:
    """A list, or values parted by commas, or just one."""

    def read_all(value: object) -> tuple[T, ...]:
        items = value if isinstance(value, list | tuple) else text(value).split(",")
        return tuple(read(item) for item in items if item != "")

    pattern, array = rf"({read.pattern})(\s*,\s*({read.pattern}))*,?", {"type": "array", "items": read.schema}
    return Reader(read_all, f"{read.words}; or a list", pattern, (*read.others, array), read.choices)


def ramp(read: Reader[T], example: str) -> Reader[tuple[T, T]]:
    """`first..last`, or one value for both."""

    def read_ends(value: object) -> tuple[T, T]:
        if isinstance(value, list):
            raise ValueError("a list does not cycle here; give one value, or a ramp as in `first..last`")
        ends = RANGE.split(text(value))
        if len(ends) != 2 or "" in ends:
            return read(value), read(value)
        return read(ends[0]), read(ends[1])

    pattern = rf"({read.pattern})(\s*(\.{{2,3}}|[…–—-]|[tT][oO])\s*({read.pattern}))?"
    words = f"{read.words}; or a ramp such as `{example}`"
    return Reader(read_ends, words, pattern, read.others, read.choices, ramps=True)


def several_or_ramp(read: Reader[T], example: str) -> Reader[list[T] | tuple[T, T]]:
    """A list that cycles, or the two ends of a ramp."""
    cycling, rising = several(read), ramp(read, example)

    def read_either(value: object) -> list[T] | tuple[T, T]:
        return rising(value) if isinstance(value, str) and RANGE.search(value) else list(cycling(value))

    pattern = f"({cycling.pattern})|({rising.pattern})"
    return Reader(
        read_either, f"{rising.words}; or a list", pattern, cycling.others, read.choices, ramps=True
    )
