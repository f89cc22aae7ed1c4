"""Leaves out the rows of a class list that are no pupils: staff, leavers, instructions, totals and titles."""

import re
from collections.abc import Iterator

from mazebook.readers.class_lists.columns import Reading, holds_roles, values_in
from mazebook.readers.class_lists.headings import CLASS_NAME, KINDS, NAMING, NO_PUPIL, heading_key, is_name
from mazebook.readers.tables.rows import Row, folded, is_instruction

ROLE_HEADING = re.compile(r"((user|course|class|enroll?ment|student|pupil)[ _]?)?(roles?|rolle|rol|status)")
STAFF = (
    r"([\w-]+ ?)?(teacher|assistant|instructor|admin(istrator)?)|ta|hlta|aide|tutor|staff|faculty|observer|"
    r"designer|grader|owner|manager|principal|parent|guardian|"
    r"lehrer(in)?|lehrkraft|trainer(/?in)?|eltern|enseignante?|professeure?|profesora?|docente"
)
NOT_IN_CLASS = re.compile(rf"({STAFF})s?(enrollment)?|inactive|withdrawn|dropped|transferred|left|leaver")
STAFF_NAME = re.compile(rf"^(mrs?|ms|mx|miss|dr|frau|herr|mme|sra)\b\.? ?\w|(\(|\s[-–—]\s)({STAFF})\)?$")


def pupil_rows(reading: Reading) -> list[Row]:
    """Return the rows that name pupils. If every name looks like something else, they are all pupils."""
    named = [row for row in reading.rows if reading.name(row)]
    others = {*_by_role(reading, named), *_by_name(reading, named)}
    return [row for row in named if (row.line, reading.name(row)) not in others] or named


def _by_role(reading: Reading, rows: list[Row]) -> Iterator[tuple[int, str]]:
    """Yield the line and name of each who is staff or has left, by a column such as `Role`."""
    for column in range(max((len(row.cells) for row in rows), default=0)):
        is_headed = reading.header and ROLE_HEADING.fullmatch(folded(reading.header.at(column)))
        if column not in reading.columns.name and (is_headed or holds_roles(values_in(rows, column))):
            for row in rows:
                roles = re.split(", ?", folded(row.at(column)))
                if all(map(NOT_IN_CLASS.fullmatch, roles)):
                    yield row.line, reading.name(row)


def _by_name(reading: Reading, rows: list[Row]) -> Iterator[tuple[int, str]]:
    """Yield the line and words of each total, instruction, title or teacher that is in a name's place."""
    names = [folded(reading.name(row)) for row in rows]
    # Some schools call every pupil Mr or Miss, and some lists give a sheet to each team.
    are_formal = 2 * sum(bool(STAFF_NAME.search(name)) for name in names) > len(names)
    are_teams = 2 * sum(bool(CLASS_NAME.fullmatch(name)) for name in names) >= len(names)
    for row, name in zip(rows, names):
        parts = [row.at(column) for column in reading.columns.name]
        # Date is a surname too, but a gradebook's row of dates has no email address.
        is_total = NO_PUPIL.fullmatch(name) and not any("@" in cell for cell in row.cells)
        is_title = CLASS_NAME.fullmatch(name) and len(row.cells) == 1 and not are_teams
        is_heading = reading.header and all(KINDS.get(heading_key(part)) in NAMING for part in parts)
        is_template = any(map(is_instruction, parts)) or (is_heading and row is rows[0])
        if is_total or is_title or is_template or (STAFF_NAME.search(name) and not are_formal):
            yield row.line, reading.name(row)


def starts_with_title(reading: Reading, rows: list[Row]) -> bool:
    """Return whether the first row of a list with no header is so unlike the others that it is no pupil."""
    first, *rest = rows
    if len(rest) < 2:
        return False
    name, *names = map(reading.name, rows)
    steps = [below.line - above.line for above, below in zip(rows, rest)]
    is_apart = steps[0] > 1 and all(step == 1 for step in steps[1:]) and reading.rows[1] is rest[0]
    is_lone_word = " " not in name and (is_apart or all(" " in other for other in names))
    is_worded = re.search(r"'s\b|:|\b(class|school)$", folded(name))
    has_words_above_numbers = all(map(is_name, first.cells)) and any(
        all(re.fullmatch(r"[\d\W]+", row.at(column)) for row in rest)
        for column in range(len(first.cells))
        if column != reading.columns.group
    )
    return bool(is_lone_word or is_worded or has_words_above_numbers)
