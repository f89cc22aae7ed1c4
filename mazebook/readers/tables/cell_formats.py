"""A workbook's value as its author saw it: 50% is kept as 0.5, and 1.50 as 1.5."""

import re
from datetime import datetime, time, timedelta
from fractions import Fraction

MONTHS = (
    "Jan|Feb|Mar|Mrz|Apr|May|Mai|Jun|Jul|Aug|Sep|Oct|Okt|Nov|Dec|Dez|janv|févr|mars|avr|mai|ene|feb|mar|abr"
)
DATE = re.compile(
    r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|"
    rf"\d\d?-({MONTHS})|0\d\. ({MONTHS})|({MONTHS})-\d\d|0\d/\d\d/[23]\d"
)
"""A date that may have been typed as 1/2: as it comes out of a workbook, or as it is saved in a CSV."""
ERROR = re.compile(r"#(NAME\?|N/A|NV|(VALUE|WERT|REF|BEZUG|DIV/0|NUM|ERROR)!)")
"""What a spreadsheet shows for a formula that fails, or for a text such as `-ing` that it took for one."""


def as_shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return _clock(*divmod(minutes, 60), seconds)
    if isinstance(value, time):
        return _clock(value.hour, value.minute, value.second)
    if isinstance(value, datetime):
        if number_format in ("m/d", "d/m"):  # Google Sheets shows the 1/2 that was typed.
            return number_format.replace("m", str(value.month)).replace("d", str(value.day))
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
