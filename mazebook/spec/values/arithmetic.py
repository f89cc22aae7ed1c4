"""Reads `sums` and `tables`, which say what arithmetic a maze asks."""

import re
from dataclasses import replace
from typing import Any

from mazebook.core.arithmetic import ADD, DIVIDE, MULTIPLY, OPERATIONS, SUBTRACT
from mazebook.faults import shown
from mazebook.spec.declarations import Reader, reads
from mazebook.spec.values.lists import ramp, several
from mazebook.spec.values.numbers import whole
from mazebook.spec.values.words import any_spelling, listed, name, one_of, text

LARGEST_TABLE = 100
MIXED = "mixed"
OTHER_WORDS = {
    **dict.fromkeys(("addition", "adding", "plus"), ADD),
    **dict.fromkeys(("subtraction", "subtracting", "minus", "take-away"), SUBTRACT),
    **dict.fromkeys(("multiplication", "multiplying", "times", "times-tables", "tables"), MULTIPLY),
    **dict.fromkeys(("division", "dividing"), DIVIDE),
    **dict.fromkeys(("mix", "all"), MIXED),
}
SIGNS = {"+": ADD} | dict.fromkeys("-−", SUBTRACT) | dict.fromkeys("x×*·", MULTIPLY)
SIGNS |= dict.fromkeys("/÷:", DIVIDE)
AND = re.compile(r"\s*(?:;|&|\band\b)\s*")

_names = (*OPERATIONS, MIXED)
_named = one_of(_names)


@reads(listed(_names), f"{any_spelling(_names, OTHER_WORDS)}|[-+−x×*·/÷:]", choices=_names)
def _operation(value: object) -> str:
    typed = text(value)
    if typed.isdigit():
        raise ValueError(f"{shown(value)} is no kind of sum; write `sums: add` and `up_to: {typed[:9]}`")
    return SIGNS.get(typed) or OTHER_WORDS.get(name(typed)) or _named(value)


def _read_sums(value: object) -> tuple[str, ...]:
    """In one order, so that the same wish gives the same maze however it is written."""
    asked = several(_operation)(AND.sub(",", value) if isinstance(value, str) else value)
    return tuple(operation for operation in OPERATIONS if operation in asked or MIXED in asked)


def _or_parted_by_words(reader: Reader[Any]) -> str:
    return rf"({reader.pattern})(\s*(,|;|&|and|\s)\s*({reader.pattern}))*,?"


sums = replace(several(_operation), read=_read_sums, pattern=_or_parted_by_words(_operation))

_span = ramp(whole(1, LARGEST_TABLE), "2..5")


def _read_tables(value: object) -> tuple[int, ...]:
    if isinstance(value, str):
        value = re.sub(r"(?<=\d)\s+(?=\d)", ",", AND.sub(",", value))
    spans = several(_span)(list(value) if isinstance(value, range) else value)
    return tuple(sorted({table for span in spans for table in range(min(span), max(span) + 1)}))


tables = Reader(
    _read_tables,
    f"1 to {LARGEST_TABLE}, as in `7`, `[7, 8]` or `2..5`",
    _or_parted_by_words(_span),
    several(_span).others,
)
