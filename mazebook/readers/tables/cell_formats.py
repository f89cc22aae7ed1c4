"""Formats a workbook's values as their author saw them. The file keeps 50% as 0.5, and 1.50 as 1.5."""

import re
from datetime import datetime, time, timedelta
from fractions import Fraction

MONTHS = (
    "Jan|Feb|Mar|Mrz|Apr|May|Mai|Jun|Jul|Aug|Sep|Oct|Okt|Nov|Dec|Dez|janv|févr|mars|avr|mai|ene|feb|mar|abr"
)
ACCIDENTAL_DATE = re.compile(
    r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|"
    rf"\d\d?-({MONTHS})|0\d\. ({MONTHS})|({MONTHS})-\d\d|0\d/\d\d/[23]\d"
)
"""This matches a date that a spreadsheet may have made from 1/2, as a workbook or a CSV file holds it."""
FORMULA_ERROR = re.compile(r"#(NAME\?|N/A|NV|(VALUE|WERT|REF|BEZUG|DIV/0|NUM|ERROR)!)")
"""A spreadsheet shows these for a formula that fails, or for a text such as `-ing` that it took for one."""


def format_cell(value: object, number_format: str) -> str:
    """Return a cell's value as the text that a spreadsheet shows for it in this number format."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return _format_time(*divmod(minutes, 60), seconds)
    if isinstance(value, time):
        return _format_time(value.hour, value.minute, value.second)
    if isinstance(value, datetime):
        if number_format in ("m/d", "d/m"):  # Google Sheets shows the 1/2 that was typed.
            return number_format.replace("m", str(value.month)).replace("d", str(value.day))
        return value.isoformat(" ", "seconds")
    if isinstance(value, int | float):
        return _format_number(value, number_format.partition(";")[0])
    return str(value)


def _format_time(hours: int, minutes: int, seconds: int) -> str:
    return f"{hours}:{minutes:02}" + (f":{seconds:02}" if seconds else "")


def _format_number(value: float, number_format: str) -> str:
    # A currency's sign stays. Colours, locales, padding and quotation marks go.
    plain = re.sub(r'\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]', r"\1", number_format)
    if "?/" in plain:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        mixed_number = " ".join(str(number) for number in (whole, part) if number) or "0"
        return f"-{mixed_number}" if value < 0 else mixed_number
    match = re.fullmatch(r"([^#0]*)([#,]*0+)(?:\.(0+))?([^#0]*)", plain)
    if not match:
        return f"{value:.15g}"  # Without the noise of binary fractions.
    before, digits, places, after = match.groups("")
    amount = value * 100 if "%" in after else value
    grouping = "," if "," in digits else ""
    min_width = 1 if places or grouping else digits.count("0")
    return f"{before}{amount:0{min_width}{grouping}.{len(places)}f}{after}"
