"""Describes one way to read a class list, and puts a pupil's name and group together from a row."""

import re
from typing import NamedTuple

from mazebook.readers.tables.rows import Row, column_letter

BULLET = re.compile(r"^(\d+[.)]|[-*•]) ")
NAME_AND_NOTE = re.compile(r"(.+?)( [-–—] .*|: .*|(?<=\S) ?\([^()]*,.*)?")
"""This finds only a note that would be torn apart at its comma, or end up in the middle of the name.

It shapes the name that seeds a maze, so it must never change. What is kept off a printed sheet is decided
later, and more widely, in `private_notes.py`.
"""
NOTE_AFTER_COMMA = re.compile(r"([A-Z]\S+ [A-Z][^,A-Z]+), (?!III|[js]n?r\b)([A-Z]{3,4}|[a-z].*)")
"""This matches a full name with a note, such as `Ada Li, EAL` or `Ada Li, left-handed`."""
NAME_SUFFIX = re.compile(r"[JS]n?r\.?|I{2,3}|IV")
ADD_HEADER_REMEDY = (
    "head the columns `Name`, or `First name` and `Last name`, and `Level` if there is one; "
    "or give the names' heading or letter in the handout, as in `name_column: B`"
)


class PupilColumns(NamedTuple):
    """The columns of a class list that hold the pupils' names and groups, counted from 0."""

    name: list[int]  # In the order in which the parts of a name are said.
    group: int | None
    group_prefix: str = ""  # A word such as `Table`, which goes before a group's number that is no level.

    @property
    def as_key(self) -> str:
        """The key that a teacher would write in the handout to choose these columns."""
        return f"`name_column: [{', '.join(map(column_letter, self.name))}]`"

    def typed_name_in(self, row: Row) -> str:
        """Return a row's cells of names, joined as they stand."""
        return " ".join(filter(None, map(row.at, self.name)))

    def name_in(self, row: Row) -> str:
        """Return a row's name in the order in which it is said, and then any note.

        For example, `Li, Ada` in one cell becomes `Ada Li`.
        """
        cells = [BULLET.sub("", row.at(column)) for column in self.name]
        matches = list(filter(None, map(NAME_AND_NOTE.fullmatch, cells)))
        name = " ".join(match[1] for match in matches)
        note = "".join(match[2] or "" for match in matches)
        if match := NOTE_AFTER_COMMA.fullmatch(name):
            return f"{match[1]} ({match[2]}){note}"
        surname, _, first_name = (part.strip() for part in name.partition(","))
        if len(cells) == 1 and "," not in first_name and not NAME_SUFFIX.fullmatch(first_name):
            return f"{first_name} {surname}".strip() + note
        return name + note

    def group_in(self, row: Row) -> str:
        """Return a row's level or group, or "" if it has none."""
        cell = row.at(self.group)
        return f"{self.group_prefix} {cell}".strip() if cell.isdigit() else cell


class Reading(NamedTuple):
    """One way to read a class list: its header if it has one, the rows below that, and their columns."""

    header: Row | None
    rows: list[Row]
    columns: PupilColumns
