"""index.csv: a row for each maze."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

MONTHS = "january february march april may june july august september october november december"
MONTH = "|".join(f"{name}|{name[:3]}" for name in MONTHS.split())
FORMULA = r"[-+=@].*"
NUMBER = r"[$€£(.]*\d[-+\d\s.,:/%$€£()e]*([ap]m)?"
DATE = rf"(?=.*\d)[-\d\s/]*({MONTH})[-\d\s/.,]*"
NOT_TEXT = re.compile(f"{FORMULA}|{NUMBER}|{DATE}|true|false", re.IGNORECASE | re.DOTALL)


def index_csv(rows: Sequence[Mapping[str, str | int]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    table = csv.writer(text := io.StringIO())
    table.writerow(rows[0])
    table.writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from running words as a formula, or turning them into a number."""
    return f"'{value}" if isinstance(value, str) and NOT_TEXT.fullmatch(value.strip()) else value
