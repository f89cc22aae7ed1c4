"""Reads `sums` and `tables`, which say what arithmetic a maze asks."""

import re
from typing import Any

from mazebook.core.school_questions.arithmetic import ADD, DIVIDE, MULTIPLY, OPERATIONS, SUBTRACT
from mazebook.faults import quote_value
from mazebook.spec.declarations import ValueReader, reads
from mazebook.spec.values.lists import ramp, several
from mazebook.spec.values.numbers import whole_number
from mazebook.spec.values.words import any_spelling, markdown_list, one_of, standard_name, text

LARGEST_TABLE = 100
MIXED = "mixed"
OPERATION_SYNONYMS = {
    **dict.fromkeys(("addition", "adding", "plus"), ADD),
    **dict.fromkeys(("subtraction", "subtracting", "minus", "take-away"), SUBTRACT),
    **dict.fromkeys(("multiplication", "multiplying", "times", "times-tables", "tables"), MULTIPLY),
    **dict.fromkeys(("division", "dividing"), DIVIDE),
    **dict.fromkeys(("mix", "all"), MIXED),
}
SIGNS = {
    "+": ADD,
    **dict.fromkeys("-−", SUBTRACT),
    **dict.fromkeys("x×*·", MULTIPLY),
    **dict.fromkeys("/÷:", DIVIDE),
}
AND = re.compile(r"\s*(?:;|&|\band\b)\s*")

OPERATION_NAMES = (*OPERATIONS, MIXED)


@reads(
    markdown_list(OPERATION_NAMES),
    f"{any_spelling(OPERATION_NAMES, OPERATION_SYNONYMS)}|[-+−x×*·/÷:]",
    choices=OPERATION_NAMES,
)
def _operation(value: object) -> str:
    typed = text(value)
    if typed.isdigit():
        raise ValueError(
            f"{quote_value(value)} is no kind of sum; write `sums: add` and `up_to: {typed[:9]}`"
        )
    return SIGNS.get(typed) or OPERATION_SYNONYMS.get(standard_name(typed)) or one_of(OPERATION_NAMES)(value)


def _list_pattern(reader: ValueReader[Any]) -> str:
    """Return a pattern for a reader's values, parted by commas, semicolons, spaces, "&" or "and"."""
    return rf"({reader.pattern})(\s*(,|;|&|and|\s)\s*({reader.pattern}))*,?"


@reads(
    f"{_operation.words}; or a list",
    _list_pattern(_operation),
    *several(_operation).other_schemas,
    choices=OPERATION_NAMES,
)
def sums(value: object) -> tuple[str, ...]:
    """Read the operations into one fixed order, so that the order of typing changes no maze."""
    asked = several(_operation)(AND.sub(",", value) if isinstance(value, str) else value)
    return tuple(operation for operation in OPERATIONS if operation in asked or MIXED in asked)


_table_range = ramp(whole_number(1, LARGEST_TABLE), "2..5")


@reads(
    f"1 to {LARGEST_TABLE}, as in `7`, `[7, 8]` or `2..5`",
    _list_pattern(_table_range),
    *several(_table_range).other_schemas,
)
def tables(value: object) -> tuple[int, ...]:
    """Read the times tables into rising order, with each range such as `2..5` written out."""
    if isinstance(value, str):
        value = re.sub(r"(?<=\d)\s+(?=\d)", ",", AND.sub(",", value))
    spans = several(_table_range)(list(value) if isinstance(value, range) else value)
    return tuple(sorted({table for span in spans for table in range(min(span), max(span) + 1)}))
