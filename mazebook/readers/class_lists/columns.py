"""Finds a class list's columns of names and groups: by `name_column`, by its header, or by their contents."""

import re
from collections.abc import Sequence
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.class_lists.cells import (
    MAX_GROUPS,
    SEXES,
    are_group_names,
    holds_names,
    holds_roles,
    is_known_group,
    is_name,
    look_like_groups,
)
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


KANA = re.compile(r"[\u3041-\u30ff\uff66-\uff9f ]+")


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
        return max(
            _columns_of_kind(kind, header, rows),
            key=lambda column: holds_names(values_in(rows, column)),
            default=None,
        )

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
    headed = [column for column in others if POSSIBLE_GROUP_HEADING.fullmatch(fold_text(header.at(column)))]
    for column in headed:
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


def guess_columns(path: Path, rows: list[Row], groups: set[str], stated_columns: list[int]) -> PupilColumns:
    """Return the columns that seem to hold the names and the groups. Refuse the list if that is unclear."""
    values = {column: values_in(rows, column) for column in range(width_of(rows)) if values_in(rows, column)}
    group = _find_known_groups(values, groups) if len(values) > 1 else None
    if stated_columns:
        return PupilColumns(stated_columns, None if group in stated_columns else group)
    others = [column for column in values if column != group]
    if len(others) == 1 and any(map(str.isalpha, "".join(values[others[0]]))):
        return PupilColumns(others, group)

    names = [column for column in others if _may_be_names(values[column])]
    # Beside Japanese names, a column of kana says how they are pronounced.
    names = [column for column in names if not all(map(KANA.fullmatch, values[column]))] or names
    if group is None and len(names) > 1:
        group = _find_groups_among_names(values, names, groups)
        names = [column for column in names if column != group]
    are_adjacent = len(names) == 2 and names[1] == names[0] + 1
    if len(names) == 1 or (are_adjacent and _are_name_halves(values[names[0]], values[names[1]], len(rows))):
        return PupilColumns(names, group)
    raise refusal(
        Where(path, rows[0].line), f"it is not clear which columns hold the names; {ADD_HEADER_REMEDY}"
    )


def _find_known_groups(values: dict[int, list[str]], groups: set[str]) -> int | None:
    """Return the column that holds levels or the handout's groups, given the values of each column."""
    if all(is_known_group(value, groups) for value in values[max(values)]):
        return max(values)
    # Before the last column only words count, since 1, 2, 3 may just number the rows.
    for column in values:
        if all(is_known_group(value, groups) and is_name(value) for value in values[column]):
            return column
    # One misspelt group must not make names of them all.
    return max((column for column in values if groups & set(map(str.casefold, values[column]))), default=None)


def _may_be_names(values: list[str]) -> bool:
    """Return whether a column holds words that are neither one class's name, nor sexes, nor roles."""
    distinct = {value.casefold() for value in values}
    is_one_class = len(values) > 3 and len(distinct) == 1
    return holds_names(values) and not is_one_class and not distinct <= SEXES and not holds_roles(values)


def _find_groups_among_names(values: dict[int, list[str]], names: list[int], groups: set[str]) -> int | None:
    """Return which of the columns that could hold names is more likely to hold groups, if any is."""
    fallback = names[-1] if look_like_groups(values[names[-1]], values[names[0]], groups) else None
    return next((column for column in names if are_group_names(values[column], groups)), fallback)


def _are_name_halves(left: list[str], right: list[str], row_count: int) -> bool:
    """Return whether two columns look like first names and surnames."""
    is_left_complete = len(left) > 1 and all(" " in value for value in left)
    # Surnames vary, while the names of groups and classes repeat.
    # Under six rows are too few to tell.
    are_varied = row_count < 6 or 2 * min(len(set(left)), len(set(right))) > row_count
    return are_varied and not is_left_complete
