"""Reads numbers, shares, and yes or no."""

import re

from mazebook.faults import quote_value
from mazebook.spec.declarations import ValueReader, reads
from mazebook.spec.values.words import any_spelling, one_of, standard_name, text

NUMBER = r"(\d{1,9}(?:[.,]\d{1,20})?|[.,]\d{1,20})"
TIMES = r"\s*(?:x|×|\*|by)\s*"
TRUTHS = dict.fromkeys(("true", "yes", "y", "on"), True) | dict.fromkeys(("false", "no", "n", "off"), False)


def whole_number(least: int, most: int) -> ValueReader[int]:
    """Return a reader of a whole number from `least` to `most`. Thousands may be parted, as in `1,000`."""

    def read(value: object) -> int:
        digits = re.sub(r"(?<=\d)[,_ ](?=\d{3}\b)", "", text(value)).replace("−", "-")
        if not re.fullmatch(r"[-+]?\d{1,30}", digits):
            raise ValueError(
                f"{quote_value(value)} is not a whole number; give one from {least:,} to {most:,}"
            )
        if not least <= int(digits) <= most:
            raise ValueError(f"{digits} is outside the limits; give a number from {least:,} to {most:,}")
        return int(digits)

    return ValueReader(
        read,
        f"{least:,} to {most:,}",
        r"[+−-]?\d+([,_ ]\d{3})*",
        ({"type": "integer", "minimum": least, "maximum": most},),
    )


_step = whole_number(-10_000, 10_000)


@reads(_step.words, _step.pattern, {**_step.other_schemas[0], "not": {"const": 0}})
def counting_step(value: object) -> int:
    """Read a step to count by, which is a whole number other than 0."""
    if step := _step(value):
        return step
    raise ValueError("counting by 0 goes nowhere; give a step such as 3 or -2")


def number_among(*numbers: int) -> ValueReader[int]:
    """Return a reader that takes only these numbers."""
    read = one_of([str(number) for number in numbers])
    return ValueReader(lambda value: int(read(value)), read.words, read.pattern, choices=numbers)


@reads("`true`, `false`", any_spelling([*TRUTHS, "0", "1"]), {"enum": [0, 1]}, choices=(True, False))
def truth(value: object) -> bool:
    """Read yes or no, in any of the usual words for them."""
    typed = {"1": "yes", "0": "no"}.get(text(value), standard_name(text(value)))
    if typed not in TRUTHS:
        raise ValueError(f"{quote_value(value)} is neither yes nor no; write `true` or `false`")
    return TRUTHS[typed]


def truth_or(number: ValueReader[int]) -> ValueReader[bool | int]:
    """Return a reader of a number, or else of yes or no. `0` and `1` count as numbers."""

    def read(value: object) -> bool | int:
        return number(value) if text(value).isdigit() else truth(value)

    return ValueReader(
        read,
        words=f"{truth.words}, or {number.words}",
        pattern=f"{truth.pattern}|{number.pattern}",
        other_schemas=number.other_schemas,
        choices=truth.choices,
    )


@reads("0 to 1, or `30%`", rf"{NUMBER}\s*%?", {"type": "number", "minimum": 0, "maximum": 1})
def share(value: object) -> float:
    """Read a share from 0 to 1, as a decimal or a percentage."""
    if isinstance(value, float) and 0 <= value <= 1:
        return value
    match = re.fullmatch(rf"{NUMBER}\s*(%?)", text(value))
    # An exponent, unlike a division, makes `7%` exactly the same float as `0.07`.
    amount = float(match[1].replace(",", ".") + match[2].replace("%", "e-2")) if match else -1
    if not 0 <= amount <= 1:
        raise ValueError(f"{quote_value(value)} is not a share; give one from 0 to 1, such as 0.3 or 30%")
    return amount


@reads("0.25 to 4", NUMBER, {"type": "number", "minimum": 0.25, "maximum": 4})
def boldness_factor(value: object) -> float:
    """Read the factor by which a theme makes walls heavier or lighter than usual."""
    amount = float(text(value).replace(",", ".")) if re.fullmatch(NUMBER, text(value)) else -1
    if not 0.25 <= amount <= 4:
        raise ValueError(f"{quote_value(value)} will not do; give a number from 0.25 to 4")
    return amount
