"""Finds the names and the groups in a class list that was typed as lines, and not saved as columns."""

import re
from collections import Counter

from mazebook.readers.class_lists.cells import (
    SEXES,
    are_full_names,
    are_group_names,
    is_group_name,
    is_known_group,
    is_name,
    is_title,
    look_like_groups,
)
from mazebook.readers.tables.rows import Row

NAME_AND_ENDING = re.compile(r"(.{0,100}[^,:\s])(?:, ?|: | [-–—=] | \()([^,()]{1,100})\)?")


def apply_group_titles(rows: list[Row], groups: set[str]) -> list[Row] | None:
    """Return rows of a name and the group whose title stands above it, or None if a name has no title."""
    grouped = []
    group = ""
    for row in rows:
        text = ", ".join(row.cells)
        if text.rstrip(":").casefold() in groups:
            group = text.rstrip(":")
        elif not is_title(row):
            if not group:
                return None
            grouped.append(Row(row.line, [text, group]))
    return grouped


def split_off_groups(rows: list[Row], groups: set[str]) -> list[Row] | None:
    """Split lines such as `Ada Li, Red` or `Ada Li (Red)` in two. Return None if they end in no groups.

    Where every line ends in the pupil's sex, as in `Ada Li, F`, only the names are returned.
    """
    texts = [", ".join(row.cells) for row in rows]
    split_rows = [
        Row(row.line, list(match.groups()))
        for row, match in zip(rows, map(NAME_AND_ENDING.fullmatch, texts))
        if match
    ]
    names = [row.at(0) for row in split_rows]
    endings = [row.at(1) for row in split_rows]
    comma_count = sum("," in text for text in texts)
    has_full_names = are_full_names(names)

    are_sexes = {ending.casefold() for ending in endings} <= SEXES - groups
    if are_sexes and comma_count == len(split_rows) == len(rows) and (has_full_names or len(rows) > 5):
        return [Row(row.line, row.cells[:1]) for row in split_rows]
    # What only some lines end in may tell namesakes apart, and what all end in may be their class.
    are_most_split = 2 * len(split_rows) > len(rows)
    if not comma_count and (not are_most_split or len(set(endings)) == 1):
        return None
    if not (look_like_groups(endings, names, groups) if are_most_split else are_group_names(endings, groups)):
        return None
    counts = Counter(endings)

    def is_surname_first(row: Row) -> bool:
        # Among lines such as `Bo Ray, Red`, the line `Li, Ada` is still a name.
        name, ending = row.cells
        return (
            has_full_names and " " not in name and counts[ending] == 1 and not is_group_name(ending, groups)
        )

    split_by_line = {row.line: row for row in split_rows if not is_surname_first(row)}
    return [split_by_line.get(row.line, Row(row.line, [text])) for row, text in zip(rows, texts)]


def join_names_before_groups(rows: list[Row], groups: set[str]) -> list[Row]:
    """Among lines such as `Ada Li, Red`, make one cell of the name in a line such as `Ray, Al, Blue`."""
    endings = [row.at(1) for row in rows if len(row.cells) == 2 and " " in row.at(0)]

    def has_split_name(row: Row) -> bool:
        surname, first_name, group = row.cells
        has_group = group in endings or (is_group_name(group, groups) and are_group_names(endings, groups))
        is_middle_a_group = first_name in endings or is_group_name(first_name, groups)
        return has_group and is_name(surname) and is_name(first_name) and not is_middle_a_group

    return [
        _join_first_two_cells(row) if len(row.cells) == 3 and has_split_name(row) else row for row in rows
    ]


def join_name_at_comma(row: Row, groups: set[str]) -> Row:
    """Make one cell of `Lovelace, Ada`, which was typed without quotation marks, but not of `Ada, easy`."""
    is_one_name = is_name(row.at(0)) and is_name(row.at(1)) and not is_known_group(row.at(1), groups)
    return _join_first_two_cells(row) if is_one_name else row


def _join_first_two_cells(row: Row) -> Row:
    return Row(row.line, [", ".join(row.cells[:2]), *row.cells[2:]])
