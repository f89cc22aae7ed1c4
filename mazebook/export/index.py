"""Writes a pack's index.csv, which has a row for each maze."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from mazebook.compose.documents import Puzzle
from mazebook.layout.display import name_of, story_of
from mazebook.spec.specs import DocumentSpec

MONTHS = "january february march april may june july august september october november december"
MONTH = "|".join(f"{name}|{name[:3]}" for name in MONTHS.split())
FORMULA = r"[-+=@].*"
NUMBER = r"[$€£(.]*\d[-+\d\s.,:/%$€£()e]*([ap]m)?"
DATE = rf"(?=.*\d)[-\d\s/]*({MONTH})[-\d\s/.,]*"
NOT_TEXT = re.compile(f"{FORMULA}|{NUMBER}|{DATE}|true|false", re.IGNORECASE | re.DOTALL)
"""What a spreadsheet would take for something other than words."""


def index_row(puzzle: Puzzle, chapter_title: str, spec: DocumentSpec) -> dict[str, str | int]:
    """Return what the index says of a maze, apart from the names of its files."""
    return {
        "number": puzzle.number,
        "title": name_of(puzzle, spec.look.labels),
        "chapter": chapter_title,
        "level": puzzle.level,
        "code": puzzle.code,
        "instructions": f"{story_of(spec, puzzle)} {puzzle.look.prompt(spec.look.say)}".strip(),
        "answer": puzzle.look.outcome(spec.look.say),
    }


def index_csv(rows: Sequence[Mapping[str, str | int]]) -> bytes:
    """Return the rows as CSV under a header, with the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(rows[0])
    table.writerows(map(_protect_text, row.values()) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _protect_text(value: str | int) -> str | int:
    """Put an apostrophe before words that a spreadsheet would run as a formula, or turn into a number."""
    return f"'{value}" if isinstance(value, str) and NOT_TEXT.fullmatch(value.strip()) else value
