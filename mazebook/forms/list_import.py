"""Shows how a class list or a list of questions is read, before the user decides to use it.

The user sees what each column of a table was taken for, and can correct that.
"""

import csv
from base64 import b64decode
from collections.abc import Iterable
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import Field

from mazebook.faults import ContentError, Fault
from mazebook.forms.errors import FormError
from mazebook.forms.list_kinds import LIST_KINDS, ListKind, ParsedList
from mazebook.forms.scopes import FormScope
from mazebook.forms.tables import list_hints
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row, column_letter

MAX_COLUMNS = 26
MAX_FIRST_LINES_OFFERED = 8
BULLET_CHARACTERS = "0123456789.)-*• "


class ListRequest(FormScope):
    """A scope, and a list that was pasted or chosen for one of its keys. The list is in `text` or `data`."""

    key: Literal["pupils", "questions"]
    text: str = ""
    data: str = ""  # The bytes of a file, in base 64.
    headings: list[str] | None = Field(None, max_length=MAX_COLUMNS)  # What the user says each column holds.
    first_line: int = 1  # The line at which the user says the list begins.


def read_list(request: ListRequest, scratch: Path) -> dict[str, object]:
    """Read a list with the build's own reader, by way of a file in `scratch`, and describe it."""
    kind = LIST_KINDS[request.key]
    hints = list_hints(request)._replace(name_column=())  # That key is about the file that is named now.
    table: list[Row] = []
    with TemporaryDirectory(dir=scratch) as folder:
        file = Path(folder, "list")
        try:
            file.write_bytes(b64decode(request.data) or request.text.encode(errors="replace"))
            whole = read_table(file, keep_number_format=True, language=hints.language)
            table = [row for row in whole.rows if row.line not in whole.hidden]
            if request.headings:
                file.write_bytes(_table_with_headings(table, request.headings, request.first_line).encode())
            return _describe_list(kind.read_file(file, hints), table, kind)
        except ContentError as error:
            return _describe_list(ParsedList([]), table, kind, error.faults)
        except ValueError as error:
            raise FormError(str(error)) from error


def _describe_list(
    parsed: ParsedList, table: list[Row], kind: ListKind, faults: Iterable[Fault] = ()
) -> dict[str, object]:
    """Return a list as the dialog shows it. `table` has the cells that it was read from."""
    return {
        "rows": parsed.rows,
        "doubts": list(map(_message_for_dialog, parsed.doubts)),
        "notes": [note.removeprefix("list: ") for note in parsed.notes if "the first is" not in note],
        "headings": kind.headings,
        **_describe_columns(table, parsed.rows[0] if parsed.rows else [], kind),
        "problems": list(map(_message_for_dialog, faults)),
    }


def _message_for_dialog(fault: Fault) -> str:
    """Return a fault's message without any remedy about columns, as those are picked in the dialog."""
    problem, _, remedy = fault.message.partition("; ")
    return problem if "name_column" in remedy or "head the" in remedy else fault.message


def _table_with_headings(table: list[Row], headings: list[str], first_line: int) -> str:
    """Return the text of a table that has only the columns which the user gave a heading, under those."""
    picked = [column for column, heading in enumerate(headings) if heading]
    rows = [map(row.at, picked) for row in table if row.line >= first_line]
    text = StringIO()
    csv.writer(text, delimiter="\t").writerows([filter(None, headings), *rows])
    return text.getvalue()


def _describe_columns(table: list[Row], first_parsed: list[str], kind: ListKind) -> dict[str, object]:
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
