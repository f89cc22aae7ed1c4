"""Guesses the columns of the names and the groups from their contents, in a class list with no header."""

import re
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.class_lists.cells import (
    SEXES,
    are_group_names,
    holds_names,
    holds_roles,
    is_known_group,
    is_name,
    look_like_groups,
)
from mazebook.readers.class_lists.reading import ADD_HEADER_REMEDY, PupilColumns
from mazebook.readers.tables.rows import Row, values_in, width_of

KANA = re.compile(r"[\u3041-\u30ff\uff66-\uff9f ]+")


def find_columns(path: Path, rows: list[Row], groups: set[str], stated_columns: list[int]) -> PupilColumns:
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
    are_varied = row_count < 6 or 2 * min(len(set(left)), len(set(right))) > row_count
    return are_varied and not is_left_complete
