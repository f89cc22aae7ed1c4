"""Reads a class list as a school's system exports it, or as a teacher types it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazebook.faults import ContentError, Fault, Where, refusal
from mazebook.readers.class_lists.columns import (
    Columns,
    Reading,
    guessed_columns,
    headed_columns,
    side_by_side,
    stated_columns,
    values_in,
)
from mazebook.readers.class_lists.doubts import column_doubts, first_row_doubts, joining_doubts, row_doubts
from mazebook.readers.class_lists.group_columns import (
    is_group,
    under_group_titles,
    with_turned_names_joined,
    with_typed_groups,
)
from mazebook.readers.class_lists.headings import (
    FAMILY_NAME_FIRST,
    MAX_NAME,
    further_header_of,
    header_of,
    is_name,
    is_title,
)
from mazebook.readers.class_lists.non_pupils import pupil_rows, starts_with_title
from mazebook.readers.tables.notes import (
    MAX_SHOWN,
    Doubt,
    accent_doubts,
    code_page_notes,
    first_few,
    sheet_notes,
)
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row, Table, letter_of


class Pupil(NamedTuple):
    name: str
    group: str | None = None  # A level or a group's name, as typed.
    line: int = 1


class ClassList(NamedTuple):
    pupils: tuple[Pupil, ...] = ()  # In the file's order.
    notes: tuple[str, ...] = ()  # How the file was read, for the build's summary.
    warnings: tuple[Fault, ...] = ()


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

    named = pupil_rows(reading)
    rows = [row for row in named if row.line not in table.hidden]
    if not rows:
        remedy = "show its hidden rows" if named else "put one pupil on each line"
        raise refusal(Where(path), f"the class list has no names; {remedy}")
    if not reading.header and starts_with_title(reading, rows):
        title = rows.pop(0)
        problem = f"`{reading.name(title)[:40]}` gets no sheet, as it looks like a title or a heading"
        doubts.append((title.line, f"{problem}; put a row that says `Name` above the first pupil"))
    elif not reading.header:
        doubts += first_row_doubts(rows, reading.columns)
    pupils = tuple(_pupil(path, reading, row) for row in rows)

    names = [(pupil.line, pupil.name) for pupil in pupils]
    doubts = [*accent_doubts(table, language, names), *doubts]
    if not name_column:
        doubts += row_doubts(rows, reading.columns)
        if reading.header:
            doubts += column_doubts(reading.header, reading.rows, reading.columns)
        else:
            doubts += joining_doubts(rows, reading.columns)
    warnings = (Fault(Where(path, line), message, is_warning=True) for line, message in doubts[:MAX_SHOWN])
    notes = [*_notes(table, reading, pupils), *code_page_notes(table, language, names)]
    return ClassList(pupils, tuple(f"{path.name}: {note}" for note in notes), tuple(warnings))


def _read_unaided(path: Path, table: Table, groups: set[str]) -> tuple[Reading, list[Doubt]]:
    """A further header says where the names are, unless its row has plain headings that say otherwise."""
    header, further, headed = header_of(table.rows), further_header_of(table.rows), None
    if further and (not header or header.line == further.line):
        with suppress(ContentError):
            headed = _family_name_first(table, _read(path, table, further, groups, []))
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
        if plain.columns.group in headed.columns.name or not {*plain.columns.name} <= {*headed.columns.name}:
            return headed, []
        columns = plain.columns if headed.columns.group is None else headed.columns
        rows = [row for row in plain.rows if row.line > further.line]
        return Reading(further, rows, columns._replace(name=headed.columns.name)), []
    for row, other in zip(plain.rows, headed.rows):
        if row.line == other.line and plain.name(row) != headed.name(other):
            problem = f"`{plain.name(row)}` is read so, though the headings say `{headed.name(other)}`"
            return plain, [
                (row.line, f"{problem}; add {headed.columns.key} to the handout, which gives new mazes")
            ]
    return plain, []


def _family_name_first(table: Table, reading: Reading) -> Reading:
    """Put the surname first, if its heading is in a language that says it first."""
    header = next(row for row in table.rows if reading.header and row.line == reading.header.line)
    order = sorted(reading.columns.name, key=lambda at: header.at(at).casefold() not in FAMILY_NAME_FIRST)
    return reading._replace(columns=reading.columns._replace(name=order))


def _read(path: Path, table: Table, header: Row | None, groups: set[str], stated: list[int]) -> Reading:
    rows = table.rows
    if header and not stated:
        rows = side_by_side(header, rows)
    below = _below(rows, header)
    rows = _without_titles(below)
    if not stated and (not header or len(header.cells) <= 2):
        rows = with_turned_names_joined(rows, groups)
    is_narrow = len(header.cells) == 1 if header else all(len(row.cells) <= 2 for row in rows)
    are_lines = table.is_typed or all(len(row.cells) == 1 for row in rows)
    if are_lines and is_narrow and stated in ([], [0]):
        if grouped := under_group_titles(below, groups) or with_typed_groups(rows, groups):
            return Reading(header, grouped, Columns([0], 1))
        rows = [_rejoined(row, groups) for row in rows]
    if not rows:
        return Reading(header, rows, Columns([], None))
    if header:
        return Reading(header, rows, headed_columns(path, header, rows, groups, stated))
    return Reading(None, rows, guessed_columns(path, rows, groups, stated))


def _pupil(path: Path, reading: Reading, row: Row) -> Pupil:
    name = reading.name(row)
    if len(name) > MAX_NAME:
        problem = f"`{name[:40]}…` has {len(name)} characters, and a name can have {MAX_NAME}"
        raise refusal(Where(path, row.line), f"{problem}; shorten it, or put one pupil's name on each line")
    if "@" in name:
        problem = f"`{name[:40]}` does not look like a name"
        raise refusal(Where(path, row.line), f"{problem}; put one pupil's name on each line")
    return Pupil(name, reading.group(row) or None, row.line)


def _notes(table: Table, reading: Reading, pupils: Sequence[Pupil]) -> Iterator[str]:
    yield from sheet_notes(table)
    header = next(
        (row for row in table.rows if reading.header and row.line == reading.header.line), Row(0, [])
    )
    used = {pupil.line for pupil in pupils} | {header.line}
    for is_hidden, reason in (False, "as no pupil"), (True, "as hidden"):
        rows = [row for row in table.rows if row.line not in used and (row.line in table.hidden) == is_hidden]
        if rows:
            shown = [f"row {row.line} `{' '.join(filter(None, row.cells))[:30]}`" for row in rows]
            yield f"left out {reason}: {first_few(shown)}."
    spare = [
        f"{letter_of(at)} `{header.at(at)[:30]}`" if header.at(at) else letter_of(at)
        for at in range(max(len(row.cells) for row in reading.rows))
        if at not in (*reading.columns.name, reading.columns.group) and values_in(reading.rows, at)
    ]
    if spare:
        hint = " If one holds groups, head it `Group`." if reading.columns.group is None else ""
        yield f"left out the columns {first_few(spare)}.{hint}"


def _below(rows: list[Row], header: Row | None) -> list[Row]:
    if header:
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    elif len(rows) > 2 and [len(row.cells) > 1 for row in rows] == [False] + [True] * (len(rows) - 1):
        rows = rows[1:] if rows[1].line > rows[0].line + 1 else rows  # Any words set apart above a table.
    return rows


def _without_titles(rows: list[Row]) -> list[Row]:
    kept = [row for row in rows if not is_title(row)]
    # If nothing else is there, several such rows are the pupils: "Group 1", "Group 2".
    return kept if kept or len(rows) < 2 else rows


def _rejoined(row: Row, groups: set[str]) -> Row:
    """`Lovelace, Ada` without quotation marks is one name, where `Ada, easy` is not."""
    first, second = row.at(0), row.at(1)
    if is_name(first) and is_name(second) and not is_group(second, groups):
        return Row(row.line, [f"{first}, {second}", *row.cells[2:]])
    return row
