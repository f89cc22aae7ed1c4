"""Reads a class list as a school's system exports it, or as a teacher types it."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazebook.spec.class_lists.columns import (
    Columns,
    guessed_columns,
    headed_columns,
    is_group,
    side_by_side,
    stated_columns,
)
from mazebook.spec.class_lists.doubts import (
    column_doubts,
    first_row_doubts,
    joining_doubts,
    row_doubts,
)
from mazebook.spec.class_lists.headings import (
    MAX_NAME,
    NO_PUPIL,
    further_header_of,
    header_of,
    is_name,
    is_title,
)
from mazebook.spec.faults import ContentError, Fault, Where, refusal
from mazebook.spec.tables.notes import (
    MAX_SHOWN,
    Doubt,
    accent_doubts,
    code_page_notes,
    first_few,
    sheet_notes,
)
from mazebook.spec.tables.reader import read_table
from mazebook.spec.tables.rows import Row, Table, folded

BULLET = re.compile(r"^(\d+[.)]|[-*•]) ")


class Pupil(NamedTuple):
    name: str
    group: str | None = None  # A level or a group's name, as typed.
    line: int = 1


class ClassList(NamedTuple):
    pupils: tuple[Pupil, ...] = ()  # In the file's order.
    notes: tuple[str, ...] = ()  # How the file was read, for the build's summary.
    warnings: tuple[Fault, ...] = ()


class _Reading(NamedTuple):
    header: Row | None
    rows: list[Row]
    columns: Columns

    def name(self, row: Row) -> str:
        return _full_name([row.at(column) for column in self.columns.name])


def read_class_list(
    path: Path, groups: Collection[str] = (), name_column: Sequence[str] = (), language: str = ""
) -> ClassList:
    """Return the pupils in a file. `groups` helps to find their column, and `language` picks a code page."""
    table = read_table(path, lambda rows: len(rows) > 1 and bool(header_of(rows)), language=language)
    known = {group.casefold() for group in groups}
    if name_column:
        header, stated = stated_columns(path, table.rows, name_column)
        header = header or header_of(table.rows) or further_header_of(table.rows)
        reading, doubts = _read(path, table, header, known, stated), list[Doubt]()
    else:
        reading, doubts = _read_unaided(path, table, known)

    named = [row for row in reading.rows if reading.name(row)]
    rows = [row for row in named if _is_pupil(reading, row)] or named
    rows = [row for row in rows if row.line not in table.hidden]
    pupils = tuple(_pupil(path, reading, row) for row in rows)
    if not pupils:
        remedy = "show its hidden rows" if named else "put one pupil on each line"
        raise refusal(Where(path), f"the class list has no names; {remedy}")

    names = [(pupil.line, pupil.name) for pupil in pupils]
    doubts += accent_doubts(table, language, names)
    if not reading.header:
        doubts += first_row_doubts(rows, reading.columns)
    if not name_column:
        doubts += row_doubts(rows, reading.columns)
        if reading.header:
            doubts += column_doubts(reading.header, reading.rows, reading.columns)
        else:
            doubts += joining_doubts(rows, reading.columns)
    warnings = (Fault(Where(path, line), message, is_warning=True) for line, message in doubts[:MAX_SHOWN])
    notes = [*_notes(table, reading.header, pupils), *code_page_notes(table, language, names)]
    return ClassList(pupils, tuple(f"{path.name}: {note}" for note in notes), tuple(warnings))


def _read_unaided(path: Path, table: Table, groups: set[str]) -> tuple[_Reading, list[Doubt]]:
    """A further header is left out, but changes no name that can be read without it: names seed mazes."""
    header, further, headed = header_of(table.rows), further_header_of(table.rows), None
    if further and (not header or header.line == further.line):
        with suppress(ContentError):
            headed = _read(path, table, further, groups, [])
    try:
        plain = _read(path, table, header, groups, [])
    except ContentError:
        if headed:
            return headed, []
        raise
    if not further or not headed:
        return plain, []
    if not header:
        if side_by_side(further, table.rows) != table.rows:  # Then `plain` has made one pupil of two.
            return headed, []
        plain = _Reading(further, [row for row in plain.rows if row.line > further.line], plain.columns)
    for row, other in zip(plain.rows, headed.rows):
        if row.line == other.line and plain.name(row) != headed.name(other):
            problem = f"`{plain.name(row)}` is read so, though the headings say `{headed.name(other)}`"
            return plain, [
                (row.line, f"{problem}; add {headed.columns.key} to the handout, which gives new mazes")
            ]
    return plain, []


def _read(path: Path, table: Table, header: Row | None, groups: set[str], stated: list[int]) -> _Reading:
    rows = table.rows
    if header and not stated:
        rows = side_by_side(header, rows)
    rows = _body(rows, header)
    is_narrow = len(header.cells) == 1 if header else all(len(row.cells) <= 2 for row in rows)
    if table.is_typed and is_narrow and stated in ([], [0]):
        rows = [_rejoined(row, groups) for row in rows]
    if not rows:
        return _Reading(header, rows, Columns([], None))
    if header:
        return _Reading(header, rows, headed_columns(path, header, rows, groups, stated))
    return _Reading(None, rows, guessed_columns(path, rows, groups, stated))


def _is_pupil(reading: _Reading, row: Row) -> bool:
    """Date is a surname too, but a gradebook's row of dates has no email address."""
    return not NO_PUPIL.fullmatch(folded(reading.name(row))) or any("@" in cell for cell in row.cells)


def _pupil(path: Path, reading: _Reading, row: Row) -> Pupil:
    name = reading.name(row)
    if len(name) > MAX_NAME:
        problem = f"`{name[:40]}…` has {len(name)} characters, and a name can have {MAX_NAME}"
        raise refusal(Where(path, row.line), f"{problem}; shorten it, or put one pupil's name on each line")
    if "@" in name:
        problem = f"`{name[:40]}` does not look like a name"
        raise refusal(Where(path, row.line), f"{problem}; put one pupil's name on each line")
    return Pupil(name, row.at(reading.columns.group) or None, row.line)


def _notes(table: Table, header: Row | None, pupils: Sequence[Pupil]) -> Iterator[str]:
    yield from sheet_notes(table)
    used = {pupil.line for pupil in pupils} | {header.line if header else 0}
    for is_hidden, reason in (False, "as no pupil"), (True, "as hidden"):
        rows = [row for row in table.rows if row.line not in used and (row.line in table.hidden) == is_hidden]
        if rows:
            shown = [f"row {row.line} `{' '.join(filter(None, row.cells))[:30]}`" for row in rows]
            yield f"left out {reason}: {first_few(shown)}."


def _body(rows: list[Row], header: Row | None) -> list[Row]:
    if header:
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    elif len(rows) > 2 and [len(row.cells) > 1 for row in rows] == [False] + [True] * (len(rows) - 1):
        rows = rows[1:] if rows[1].line > rows[0].line + 1 else rows  # Any words set apart above a table.
    kept = [row for row in rows if not is_title(row)]
    # If nothing else is there, several such rows are the pupils: "Group 1", "Group 2".
    return kept if kept or len(rows) < 2 else rows


def _rejoined(row: Row, groups: set[str]) -> Row:
    """`Lovelace, Ada` without quotation marks is one name, where `Ada, easy` is not."""
    first, second = row.at(0), row.at(1)
    if is_name(first) and is_name(second) and not is_group(second, groups):
        return Row(row.line, [f"{first}, {second}", *row.cells[2:]])
    return row


def _full_name(parts: list[str]) -> str:
    name = BULLET.sub("", " ".join(filter(None, parts)))
    surname, _, first = (part.strip() for part in name.partition(","))
    if len(parts) == 1 and "," not in first and not re.fullmatch(r"[JS]n?r\.?|I{2,3}|IV", first):
        return f"{first} {surname}".strip()
    return name
