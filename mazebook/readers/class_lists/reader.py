"""Reads a class list as a school's system exports it, or as a teacher types it."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.class_lists import headings, interpretation, non_pupils, translated_headings
from mazebook.readers.class_lists.columns import find_stated_columns
from mazebook.readers.class_lists.doubts import column_doubts, first_row_doubts, joining_doubts, row_doubts
from mazebook.readers.class_lists.pupils import ClassList, Pupil
from mazebook.readers.class_lists.reading import PupilColumns, Reading
from mazebook.readers.tables.notes import (
    MAX_LISTED,
    Doubt,
    accent_doubts,
    code_page_notes,
    list_first_few,
    sheet_notes,
    warnings_of,
)
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row, Table, column_letter, values_in, width_of

MAX_NAME_CHARACTERS = 100


def read_class_list(
    path: Path, groups: Collection[str] = (), name_column: Sequence[str] = (), language: str = ""
) -> ClassList:
    """Return the pupils in a file.

    `groups` are the handout's groups, which help to find their column. `name_column` gives the columns of
    the names, if the handout states them. `language` picks the code page of a file that is not Unicode.
    """
    table = read_table(
        path, lambda rows: len(rows) > 1 and bool(headings.find_header(rows)), language=language
    )
    reading, doubts = _find_reading(path, table, {group.casefold() for group in groups}, name_column)
    rows, first_row_doubt = _choose_rows(path, table, reading)
    pupils = tuple(_read_pupil(path, reading.columns, row) for row in rows)

    names = [(pupil.line, pupil.name) for pupil in pupils]
    doubts = [*accent_doubts(table, language, names), *doubts, *first_row_doubt]
    if not name_column:
        doubts += row_doubts(rows, reading.columns)
        if reading.header:
            doubts += column_doubts(reading.header, reading.rows, reading.columns)
        else:
            doubts += joining_doubts(rows, reading.columns)
    notes = [
        *sheet_notes(table),
        *_left_out_notes(table, reading, rows),
        *code_page_notes(table, language, names),
    ]
    return ClassList(
        pupils,
        notes=tuple(f"{path.name}: {note}" for note in notes),
        warnings=tuple(warnings_of(path, doubts[:MAX_LISTED])),
    )


def _find_reading(
    path: Path, table: Table, groups: set[str], name_column: Sequence[str]
) -> tuple[Reading, list[Doubt]]:
    if not name_column:
        return interpretation.choose_reading(path, table, groups)
    header, stated_columns = find_stated_columns(path, table.rows, name_column)
    header = header or headings.find_header(table.rows) or translated_headings.find_header(table.rows)
    return interpretation.interpret(path, table, header, groups, stated_columns), []


def _choose_rows(path: Path, table: Table, reading: Reading) -> tuple[list[Row], list[Doubt]]:
    """Return the rows that get a sheet, and any doubt about whether the first row is a pupil."""
    named = non_pupils.pupil_rows(reading)
    rows = [row for row in named if row.line not in table.hidden]
    if not rows:
        remedy = "show its hidden rows" if named else "put one pupil on each line"
        raise refusal(Where(path), f"the class list has no names; {remedy}")
    if not reading.header and non_pupils.starts_with_title(reading, rows):
        message = (
            f"`{reading.columns.name_in(rows[0])[:40]}` gets no sheet, "
            "as it looks like a title or a heading; put a row that says `Name` above the first pupil"
        )
        return rows[1:], [(rows[0].line, message)]
    return rows, [] if reading.header else list(first_row_doubts(rows, reading.columns))


def _read_pupil(path: Path, columns: PupilColumns, row: Row) -> Pupil:
    name = columns.name_in(row)
    if problem := name_problem(name):
        raise refusal(Where(path, row.line), problem)
    return Pupil(name, columns.group_in(row) or None, row.line)


def name_problem(name: str) -> str:
    """Return why a text cannot be a pupil's name and what to do, or "" if it can."""
    if len(name) > MAX_NAME_CHARACTERS:
        return (
            f"`{name[:40]}…` has {len(name)} characters, and a name can have {MAX_NAME_CHARACTERS}; "
            "shorten it, or put one pupil's name on each line"
        )
    if "@" in name:
        return f"`{name[:40]}` does not look like a name; put one pupil's name on each line"
    return ""


def _left_out_notes(table: Table, reading: Reading, used_rows: list[Row]) -> Iterator[str]:
    """Tell the teacher which rows and columns of the file were not used."""
    header = interpretation.header_as_typed(table, reading)
    used_lines = {row.line for row in (header, *used_rows)}
    for is_hidden, reason in (False, "as no pupil"), (True, "as hidden"):
        unused_rows = [
            f"row {row.line} `{' '.join(row.filled_cells)[:30]}`"
            for row in table.rows
            if row.line not in used_lines and (row.line in table.hidden) == is_hidden
        ]
        if unused_rows:
            yield f"left out {reason}: {list_first_few(unused_rows)}."
    unused_columns = [
        f"{column_letter(column)} `{header.at(column)[:30]}`" if header.at(column) else column_letter(column)
        for column in range(width_of(reading.rows))
        if column not in (*reading.columns.name, reading.columns.group) and values_in(reading.rows, column)
    ]
    if unused_columns:
        hint = " If one holds groups, head it `Group`." if reading.columns.group is None else ""
        yield f"left out the columns {list_first_few(unused_columns)}.{hint}"
