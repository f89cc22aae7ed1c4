"""Finds the columns of a class list that hold the names and the groups."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazebook.faults import Where, refusal
from mazebook.readers.class_lists.group_columns import (
    GROUP_HEADING,
    MOST_GROUPS,
    are_group_names,
    are_groups,
    is_group,
)
from mazebook.readers.class_lists.headings import (
    HEADER_WITHIN,
    HEADINGS,
    KINDS,
    NAMING,
    PUPIL_ROLE,
    SEXES,
    heading_key,
    is_name,
)
from mazebook.readers.tables.rows import Row, folded, letter_of

BULLET = re.compile(r"^(\d+[.)]|[-*•]) ")
REMARK = re.compile(r"(.+?)( [-–—] .*|: .*|(?<=\S) ?\([^()]*,.*)?")
"""A name, and any note after it that would be torn apart or end up in its middle."""
NOTE_AFTER_COMMA = re.compile(r"([A-Z]\S+ [A-Z][^,A-Z]+), (?!III|[js]n?r\b)([A-Z]{3,4}|[a-z].*)")
KANA = re.compile(r"[\u3041-\u30ff\uff66-\uff9f ]+")
ADD_HEADER = (
    "head the columns `Name`, or `First name` and `Last name`, and `Level` if there is one; "
    "or give the names' heading or letter in the handout, as in `name_column: B`"
)


class Columns(NamedTuple):
    name: list[int]  # In the order in which they are said.
    group: int | None
    group_word: str = ""  # What goes before a group's number, where that is no level: `Table`.

    @property
    def key(self) -> str:
        """What to write in the handout for this reading."""
        return f"`name_column: [{', '.join(map(letter_of, self.name))}]`"


class Reading(NamedTuple):
    """One way to read a class list: its header if it has one, the rows below that, and what they hold."""

    header: Row | None
    rows: list[Row]
    columns: Columns

    def name(self, row: Row) -> str:
        """Return the name in the order in which it is said, and then any note: `Li, Ada` is turned round."""
        cells = [BULLET.sub("", row.at(column)) for column in self.columns.name]
        parts = [match for cell in cells if (match := REMARK.fullmatch(cell))]
        name = " ".join(part[1] for part in parts)
        note = "".join(part[2] or "" for part in parts)
        if noted := NOTE_AFTER_COMMA.fullmatch(name):
            return f"{noted[1]} ({noted[2]}){note}"
        surname, _, first = (part.strip() for part in name.partition(","))
        if len(cells) == 1 and "," not in first and not re.fullmatch(r"[JS]n?r\.?|I{2,3}|IV", first):
            return f"{first} {surname}".strip() + note
        return name + note

    def group(self, row: Row) -> str:
        cell = row.at(self.columns.group)
        return f"{self.columns.group_word} {cell}".strip() if cell.isdigit() else cell


def stated_columns(path: Path, rows: list[Row], wanted: Sequence[str]) -> tuple[Row | None, list[int]]:
    """The columns of `name_column`, with their header if they were given by their headings."""
    width = max((len(row.cells) for row in rows), default=0)
    letters = {label: at for at in range(width) for label in (letter_of(at), str(at + 1))}
    if all(label.upper() in letters for label in wanted):
        return None, [letters[label.upper()] for label in wanted]
    for row in rows[:HEADER_WITHIN]:
        # A comma parts the headings in `name_column`, but may be part of one: "Surname, Forename".
        for headings in (wanted, [", ".join(wanted)]):
            cells = [folded(cell) for cell in row.cells]
            if all(folded(heading) in cells for heading in headings):
                return row, [cells.index(folded(heading)) for heading in headings]
    widest = max(rows[:HEADER_WITHIN], key=lambda row: len(row.cells), default=Row(1, []))
    found = ", ".join(f"{letter_of(at)} (`{cell[:30]}`)" for at, cell in enumerate(widest.cells[:12]) if cell)
    problem = f"`name_column` asks for `{', '.join(wanted)}`, which the list does not have"
    raise refusal(Where(path, widest.line), f"{problem}; give a heading or a letter from: {found}")


def side_by_side(header: Row, rows: list[Row]) -> list[Row]:
    """Where the same headings come again further right, the rows of those lists go below the first."""
    first = next(filter(None, header.cells))
    starts = [at for at, cell in enumerate(header.cells) if folded(cell) == folded(first)]
    spans = list(zip(starts, [*starts[1:], None]))
    if len(spans) == 1 or len({folded(" ".join(header.cells[a:b]).strip()) for a, b in spans}) > 1:
        return rows
    return [
        Row(row.line, (row.cells if start == starts[0] else [""] * starts[0])[: starts[0]] + cells)
        for start, end in spans
        for row in rows
        if any(cells := row.cells[start:end])
    ]


def values_in(rows: list[Row], column: int) -> list[str]:
    return [value for row in rows if (value := row.at(column))]


def holds_names(values: list[str]) -> bool:
    return 2 * sum(map(is_name, values)) > len(values)


def holds_roles(values: list[str]) -> bool:
    """Return whether half the values or more are words such as `Student`. A lone `Child` is a surname."""
    return 2 * sum(bool(PUPIL_ROLE.fullmatch(folded(value))) for value in values) >= max(len(values), 3)


def headed_columns(path: Path, header: Row, rows: list[Row], groups: set[str], stated: list[int]) -> Columns:
    keys = [heading_key(cell) for cell in header.cells]

    def best(kind: str) -> int | None:
        found = [
            column for key in HEADINGS[kind].split() for column, other in enumerate(keys) if other == key
        ]
        found = [column for column in found if values_in(rows, column)]
        # "Student" may head a column of numbers.
        return min(
            found, key=lambda at: kind != "group" and not holds_names(values_in(rows, at)), default=None
        )

    first, last, name = best("first"), best("last"), best("name")
    # Beside "Vorname", "Name" is the surname; beside "Apellidos", "Nombre" is the first name.
    parts = [name if first is None else first, name if last is None else last, best("second last")]
    columns = stated or list(dict.fromkeys(column for column in parts if column is not None))
    if not columns:
        if empty := [cell for cell, key in zip(header.cells, keys) if KINDS.get(key) in NAMING]:
            remedy = "fill it in, or give the right column in the handout, as in `name_column: B`"
            raise refusal(Where(path, header.line), f"the column `{empty[0]}` is empty; {remedy}")
        raise refusal(Where(path, header.line), f"no column is marked as holding the names; {ADD_HEADER}")
    if not stated and name in columns and all(_repeats(row, name, columns) for row in rows):
        columns = [name]
    group = best("group")
    return _with_likely_group(header, rows, groups, columns) if group is None else Columns(columns, group)


def _with_likely_group(header: Row, rows: list[Row], groups: set[str], names: list[int]) -> Columns:
    """Take the column that holds the handout's groups, or else one with a heading such as `Table`."""
    others = [at for at in range(len(header.cells)) if at not in names and values_in(rows, at)]
    for at in others:
        if {value.casefold() for value in values_in(rows, at)} <= groups:
            return Columns(names, at)
    for at in others:
        if GROUP_HEADING.fullmatch(folded(header.at(at))):
            reading = Reading(header, rows, Columns(names, at, group_word=header.at(at)))
            for columns in reading.columns, Columns(names, at):
                if any(reading._replace(columns=columns).group(row).casefold() in groups for row in rows):
                    return columns
            values = values_in(rows, at)
            most = max(MOST_GROUPS, len(values) - 1)  # Among a few pupils, no group need recur.
            if not groups and (1 < len({*values}) <= most or are_group_names(values, groups)):
                return reading.columns
    return Columns(names, None)


def _repeats(row: Row, name: int, columns: list[int]) -> bool:
    """Whether the name column already holds what the others say."""
    return all(row.at(column) in row.at(name) for column in columns)


def guessed_columns(path: Path, rows: list[Row], groups: set[str], stated: list[int]) -> Columns:
    """With no header, go by what the columns hold, and stop rather than print a wrong name."""
    width = max(len(row.cells) for row in rows)
    table = {column: values for column in range(width) if (values := values_in(rows, column))}
    group = None
    if len(table) > 1 and all(is_group(value, groups) for value in table[width - 1]):
        group = width - 1
    elif len(table) > 1:
        # Elsewhere only words count, since 1, 2, 3 may just number the rows.
        worded = (at for at in table if all(is_group(cell, groups) and is_name(cell) for cell in table[at]))
        # One misspelt group must not make names of them all.
        known = (at for at in reversed(table) if groups.intersection(map(str.casefold, table[at])))
        group = next(worded, next(known, None))
    if stated:
        return Columns(stated, None if group in stated else group)
    table = {column: values for column, values in table.items() if column != group}
    if len(table) == 1 and any(map(str.isalpha, "".join(*table.values()))):
        return Columns(list(table), group)

    names = []
    for column, values in table.items():
        different = {value.casefold() for value in values}
        is_class = len(values) > 3 and len(different) == 1
        if holds_names(values) and not is_class and not different <= SEXES and not holds_roles(values):
            names.append(column)
    # Beside Japanese names, a column of kana says how they are pronounced.
    names = [at for at in names if not all(map(KANA.fullmatch, table[at]))] or names
    if group is None and len(names) > 1:
        group = next((at for at in names if are_group_names(table[at], groups)), None)
        if group is None and are_groups(table[names[-1]], table[names[0]], groups):
            group = names[-1]
        names = [at for at in names if at != group]
    if len(names) == 1:
        return Columns(names, group)
    if len(names) == 2 and names[1] == names[0] + 1:
        first, last = table[names[0]], table[names[1]]
        is_whole = len(first) > 1 and all(" " in value for value in first)
        # Surnames vary; the names of groups and classes repeat.
        is_varied = len(rows) < 6 or 2 * min(len(set(first)), len(set(last))) > len(rows)
        if is_varied and not is_whole:
            return Columns(names, group)
    raise refusal(Where(path, rows[0].line), f"it is not clear which columns hold the names; {ADD_HEADER}")
