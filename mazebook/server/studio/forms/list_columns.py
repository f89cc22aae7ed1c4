"""Shows the user what each column of an imported table was taken for, and applies the user's corrections."""

import csv
from collections.abc import Iterable
from io import StringIO

from mazebook.readers.tables.rows import Row, column_letter
from mazebook.server.studio.forms.list_kinds import MAX_COLUMNS, ListKind

MAX_FIRST_LINES_OFFERED = 8
BULLET_CHARACTERS = "0123456789.)-*• "


def as_tab_separated(rows: Iterable[Iterable[str]], line_break: str = "\n") -> str:
    text = StringIO()
    csv.writer(text, delimiter="\t", lineterminator=line_break).writerows(rows)
    return text.getvalue()


def table_with_headings(table: list[Row], headings: list[str], first_line: int) -> str:
    """Return the text of a table that has only the columns which the user gave a heading, under those."""
    picked = [column for column, heading in enumerate(headings) if heading]
    rows = [map(row.at, picked) for row in table if row.line >= first_line]
    return as_tab_separated([filter(None, headings), *rows], "\r\n")


def describe_columns(table: list[Row], first_parsed: list[str], kind: ListKind) -> dict[str, object]:
    """Return each column with some of its cells and its heading, and the lines at which the list could begin.

    The readers do not say which columns they used, so that is worked out from the first row that they gave.
    """
    first = next(
        (row for row in table if any(_heading_of(cell, first_parsed, kind) for cell in row.cells)), None
    )
    first_line = first.line if first else 1
    width = min(MAX_COLUMNS, max((len(row.cells) for row in table), default=0))
    return {
        "columns": [
            {
                "letter": column_letter(column),
                "sample": [row.at(column) for row in table if row.line >= first_line and row.at(column)][:3],
                "heading": _heading_of(first.at(column), first_parsed, kind) if first else "",
            }
            for column in range(width)
        ],
        "starts": [
            {"line": row.line, "text": ", ".join(filter(None, row.cells))}
            for row in table[:MAX_FIRST_LINES_OFFERED]
        ],
        "firstLine": first_line,
    }


def _heading_of(cell: str, parsed: list[str], kind: ListKind) -> str:
    """Return the heading under which a cell of the table is found in a parsed row, or else ""."""
    if not cell or not parsed:
        return ""
    if cell in parsed[1:]:
        return kind.heading_at(parsed.index(cell, 1))
    # A reader turns "Silva, Ana" round, and takes the bullet or the number off a line.
    if _sorted_words(parsed[0]) in (_sorted_words(cell), _sorted_words(cell.lstrip(BULLET_CHARACTERS))):
        return kind.heading_at(0)
    halves = {"First name": parsed[0].startswith(f"{cell} "), "Last name": parsed[0].endswith(f" {cell}")}
    return next((heading for heading, fits in halves.items() if fits and heading in kind.headings), "")


def _sorted_words(text: str) -> list[str]:
    return sorted(text.replace(",", "").split())
