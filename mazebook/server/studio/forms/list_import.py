"""Shows how a class list or a list of questions is read, before the user decides to use it.

The user sees what each column of a table was taken for, and can correct that.
"""

import csv
from base64 import b64decode
from collections import Counter
from collections.abc import Iterable
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from mazebook.faults import ContentError, Fault, Where
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row, column_letter
from mazebook.server.studio.context import Studio
from mazebook.server.studio.forms.list_kinds import MAX_COLUMNS, ListKind, ListRequest, ParsedList
from mazebook.server.studio.refusal import Refusal

MAX_FIRST_LINES_OFFERED = 8
BULLET_CHARACTERS = "0123456789.)-*• "


def read_list(studio: Studio, kind: ListKind, request: ListRequest) -> dict[str, object]:
    """Read a list with the build's own reader, and describe the result. Nothing is saved in the project."""
    table = []
    with TemporaryDirectory(dir=studio.scratch) as folder:
        scratch_file = Path(folder, "list")
        try:
            source = _find_source(studio, kind, request, scratch_file)
            if isinstance(source, Path):
                whole = read_table(source, keep_number_format=True, language=request.language)
                table = [row for row in whole.rows if row.line not in whole.hidden]
                if request.headings:
                    scratch_file.write_bytes(
                        _table_with_headings(table, request.headings, request.first_line).encode()
                    )
                source = kind.read_file(scratch_file if request.headings else source, request)
        except ContentError as error:
            return _describe_list(ParsedList([]), table, kind, error.faults)
        except ValueError as error:
            raise Refusal(str(error), 422) from error
    return _describe_list(source, table, kind)


def _find_source(
    studio: Studio, kind: ListKind, request: ListRequest, scratch_file: Path
) -> Path | ParsedList:
    """Return the file that holds the list, or the list itself if it is written out in the key's value."""
    if request.text is None and request.data is None:
        source = kind.read_value(request.value)
        beside = Where(studio.store.resolve(request.beside))
        return studio.store.project.untracked().find(source, beside) if isinstance(source, Path) else source
    scratch_file.write_bytes(
        b64decode(request.data) if request.data else (request.text or "").encode(errors="replace")
    )
    return scratch_file


def _describe_list(
    parsed: ParsedList, table: list[Row], kind: ListKind, faults: Iterable[Fault] = ()
) -> dict[str, object]:
    """Return a list as the dialog shows it. `table` has the cells that it was read from, if any."""
    return {
        "rows": parsed.rows,
        **kind.to_store(parsed.rows),
        "text": _editable_text(parsed.rows, kind),
        "doubts": list(map(_message_for_dialog, parsed.doubts)),
        "notes": [note.removeprefix("list: ") for note in parsed.notes if "the first is" not in note],
        "repeated": _repeated_names(parsed.rows),
        "least": kind.least_rows,
        "headings": kind.headings,
        **_describe_columns(table, parsed.rows[0] if parsed.rows else [], kind),
        "problems": list(map(_message_for_dialog, faults)),
    }


def _editable_text(rows: list[list[str]], kind: ListKind) -> str:
    """Return the rows under their headings, as text to edit, which is read as the same rows again."""
    width = max((len(row) if row[-1] else len(row) - 1 for row in rows), default=0)
    return (
        _as_tab_separated([map(kind.heading_at, range(width)), *(row[:width] for row in rows)])
        if rows
        else ""
    )


def _repeated_names(rows: list[list[str]]) -> list[str]:
    """Return each name or question that is in several rows. Such rows stay, as pupils may share a name."""
    counts = Counter(row[0].casefold() for row in rows)
    return [row[0] for row in rows if counts.pop(row[0].casefold(), 0) > 1]


def _message_for_dialog(fault: Fault) -> str:
    """Return a fault's message without any remedy about columns, as those are picked in the dialog."""
    problem, _, remedy = fault.message.partition("; ")
    return problem if "name_column" in remedy or "head the" in remedy else fault.message


def _as_tab_separated(rows: Iterable[Iterable[str]], line_break: str = "\n") -> str:
    text = StringIO()
    csv.writer(text, delimiter="\t", lineterminator=line_break).writerows(rows)
    return text.getvalue()


def _table_with_headings(table: list[Row], headings: list[str], first_line: int) -> str:
    """Return the text of a table that has only the columns which the user gave a heading, under those."""
    picked = [column for column, heading in enumerate(headings) if heading]
    rows = [map(row.at, picked) for row in table if row.line >= first_line]
    return _as_tab_separated([filter(None, headings), *rows], "\r\n")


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
