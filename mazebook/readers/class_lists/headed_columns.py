"""Finds the columns of the names and the groups by a class list's header, or by the key `name_column`."""

import re
from collections.abc import Sequence
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.class_lists.cells import MAX_GROUPS, are_group_names, holds_names
from mazebook.readers.class_lists.headings import (
    HEADER_SEARCH_ROWS,
    HEADINGS_BY_KIND,
    NAME_KINDS,
    column_kind,
    heading_key,
)
from mazebook.readers.class_lists.reading import ADD_HEADER_REMEDY, PupilColumns
from mazebook.readers.tables.rows import Row, column_letter, fold_text, values_in, width_of

POSSIBLE_GROUP_HEADING = re.compile(
    r"((maths?|reading|spelling|english|ability|table|learning|colou?r) )?"
    r"(ability|attainment|table|team|band|tier|stream|colou?r|level|group|set)( (name|no|number))?|"
    r"tisch(gruppe)?|groep|lerngruppe|farbe|equipe|couleur|mesa|equipo"
)


def find_stated_columns(
    path: Path, rows: list[Row], name_column: Sequence[str]
) -> tuple[Row | None, list[int]]:
    """Return the header and the columns that the key `name_column` asks for.

    The key gives letters, numbers or headings. The header is None unless it gives headings.
    """
    column_by_label = {
        label: column
        for column in range(width_of(rows))
        for label in (column_letter(column), str(column + 1))
    }
    if all(label.upper() in column_by_label for label in name_column):
        return None, [column_by_label[label.upper()] for label in name_column]
    for row in rows[:HEADER_SEARCH_ROWS]:
        cells = [fold_text(cell) for cell in row.cells]
        # A comma separates the headings in `name_column`, but may be part of one: "Surname, Forename".
        for headings in (name_column, [", ".join(name_column)]):
            if all(fold_text(heading) in cells for heading in headings):
                return row, [cells.index(fold_text(heading)) for heading in headings]
    widest = max(rows[:HEADER_SEARCH_ROWS], key=lambda row: len(row.cells), default=Row(1, []))
    offered = [
        f"{column_letter(column)} (`{cell[:30]}`)" for column, cell in enumerate(widest.cells[:12]) if cell
    ]
    raise refusal(
        Where(path, widest.line),
        f"`name_column` asks for `{', '.join(name_column)}`, which the list does not have; "
        f"give a heading or a letter from: {', '.join(offered)}",
    )


def find_columns(
    path: Path, header: Row, rows: list[Row], groups: set[str], stated_columns: list[int]
) -> PupilColumns:
    """Return the columns that the header marks as names and groups. Stated columns of names come first."""
    name_columns = stated_columns or _find_name_columns(path, header, rows)
    if group_columns := _columns_of_kind("group", header, rows):
        return PupilColumns(name_columns, group_columns[0])
    return _add_likely_group(name_columns, header, rows, groups)


def _columns_of_kind(kind: str, header: Row, rows: list[Row]) -> list[int]:
    """Return the columns that have a heading of this kind and are not empty, with the best heading first."""
    keys = [heading_key(cell) for cell in header.cells]
    return [
        column
        for wanted in HEADINGS_BY_KIND[kind].split()
        for column, key in enumerate(keys)
        if key == wanted and values_in(rows, column)
    ]


def _find_name_columns(path: Path, header: Row, rows: list[Row]) -> list[int]:
    """Return the columns that make up a name, in the order in which they are said."""

    def best_column(kind: str) -> int | None:
        # "Student" may head a column of numbers, so a column that holds names is preferred.
        columns = _columns_of_kind(kind, header, rows)
        return max(columns, key=lambda column: holds_names(values_in(rows, column)), default=None)

    first, last, name, second_last = map(best_column, ("first", "last", "name", "second last"))
    # Beside "Vorname", "Name" is the surname; beside "Apellidos", "Nombre" is the first name.
    parts = [name if first is None else first, name if last is None else last, second_last]
    columns = [column for column in dict.fromkeys(parts) if column is not None]
    if not columns:
        raise refusal(Where(path, header.line), _describe_missing_names(header))
    if name in columns and all(row.at(column) in row.at(name) for row in rows for column in columns):
        return [name]  # It already holds what the other columns say.
    return columns


def _describe_missing_names(header: Row) -> str:
    if empty := [cell for cell in header.cells if column_kind(cell) in NAME_KINDS]:
        return (
            f"the column `{empty[0]}` is empty; "
            "fill it in, or give the right column in the handout, as in `name_column: B`"
        )
    return f"no column is marked as holding the names; {ADD_HEADER_REMEDY}"


def _add_likely_group(
    name_columns: list[int], header: Row, rows: list[Row], groups: set[str]
) -> PupilColumns:
    """Add the column that holds only the handout's groups, or else one with a heading such as `Table`."""
    others = [
        column
        for column in range(len(header.cells))
        if column not in name_columns and values_in(rows, column)
    ]
    for column in others:
        if {value.casefold() for value in values_in(rows, column)} <= groups:
            return PupilColumns(name_columns, column)
    for column in others:
        if not POSSIBLE_GROUP_HEADING.fullmatch(fold_text(header.at(column))):
            continue
        # Under the heading "Table", the handout may call the group 2 either "Table 2" or "2".
        with_prefix = PupilColumns(name_columns, column, group_prefix=header.at(column))
        for columns in with_prefix, PupilColumns(name_columns, column):
            if any(columns.group_in(row).casefold() in groups for row in rows):
                return columns
        values = values_in(rows, column)
        # Among a few pupils, no group need recur.
        has_few_values = 1 < len(set(values)) <= max(MAX_GROUPS, len(values) - 1)
        if not groups and (has_few_values or are_group_names(values, groups)):
            return with_prefix
    return PupilColumns(name_columns, None)
