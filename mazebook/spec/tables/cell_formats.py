"""A workbook's value as its author saw it: 50% is kept as 0.5, and 1.50 as 1.5."""

import re
from datetime import datetime, time, timedelta
from fractions import Fraction

DATE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
"""How a date comes out. Its format depends on the reader's country, and it may have been typed as 1/2."""


def as_shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return _clock(*divmod(minutes, 60), seconds)
    if isinstance(value, time):
        return _clock(value.hour, value.minute, value.second)
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    if isinstance(value, int | float):
        return _number(value, number_format.partition(";")[0])
    return str(value)


def _clock(hours: int, minutes: int, seconds: int) -> str:
    return f"{hours}:{minutes:02}" + f":{seconds:02}" * bool(seconds)


def _number(value: float, number_format: str) -> str:
    plain = re.sub(r'\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]', r"\1", number_format)
    if "?/" in plain:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0")
    if not (match := re.fullmatch(r"([^#0]*)([#,]*0+)(?:\.(0+))?([^#0]*)", plain)):
        return f"{value:.15g}"  # Without the noise of binary fractions.
    before, digits, places, after = match.groups("")
    amount = value * 100 if "%" in after else value
    width = 0 if places or "," in digits else digits.count("0")
    return f"{before}{amount:0{width or 1}{',' * (',' in digits)}.{len(places)}f}{after}"
