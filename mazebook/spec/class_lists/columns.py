"""Finds the columns of a class list that hold the names and the groups."""

from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from mazebook.core.difficulty import LEVELS, NAMED_LEVELS
from mazebook.spec.class_lists.headings import HEADER_WITHIN, HEADINGS, KINDS, NAMING, heading_key, is_name
from mazebook.spec.faults import Where, refusal
from mazebook.spec.tables.rows import Row, folded

SEXES = {"m", "f", "w", "d", "x", "h", "male", "female", "boy", "girl"}
ADD_HEADER = (
    "head the columns `Name`, or `First name` and `Last name`, and `Level` if there is one; "
    "or give the names' heading or letter in the handout, as in `name_column: B`"
)


class Columns(NamedTuple):
    name: list[int]  # In the order in which they are said.
    group: int | None

    @property
    def key(self) -> str:
        """What to write in the handout for this reading."""
        return f"`name_column: [{', '.join(map(letter_of, self.name))}]`"


def letter_of(column: int) -> str:
    """As a spreadsheet shows it."""
    turns, rest = divmod(column, 26)
    return (letter_of(turns - 1) if turns else "") + ascii_uppercase[rest]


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


def is_group(cell: str, groups: set[str]) -> bool:
    return cell.casefold() in {*groups, *NAMED_LEVELS, *map(str, LEVELS)}


def values_in(rows: list[Row], column: int) -> list[str]:
    return [value for row in rows if (value := row.at(column))]


def holds_names(values: list[str]) -> bool:
    return 2 * sum(map(is_name, values)) > len(values)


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
    if group is None:
        others = (column for column in range(len(keys)) if column not in columns and values_in(rows, column))
        group = next((at for at in others if {v.casefold() for v in values_in(rows, at)} <= groups), None)
    return Columns(columns, group)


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
        if holds_names(values) and not is_class and not different <= SEXES:
            names.append(column)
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
