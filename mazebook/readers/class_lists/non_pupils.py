"""Leaves out the rows of a class list that are no pupils: staff, leavers, instructions, totals and titles.

New words may be added here, as leaving out a row changes no other pupil's name.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from mazebook.readers.class_lists.cells import CLASS_NAME, holds_roles, is_name
from mazebook.readers.class_lists.headings import NAME_KINDS, column_kind
from mazebook.readers.class_lists.reading import Reading
from mazebook.readers.tables.rows import Row, fold_text, is_instruction, is_majority, values_in, width_of

ROLE_HEADING = re.compile(r"((user|course|class|enroll?ment|student|pupil)[ _]?)?(roles?|rolle|rol|status)")
STAFF = (
    r"([\w-]+ ?)?(teacher|assistant|instructor|admin(istrator)?)|ta|hlta|aide|tutor|staff|faculty|observer|"
    r"designer|grader|owner|manager|principal|parent|guardian|"
    r"lehrer(in)?|lehrkraft|trainer(/?in)?|eltern|enseignante?|professeure?|profesora?|docente"
)
NOT_IN_CLASS = re.compile(rf"({STAFF})s?(enrollment)?|inactive|withdrawn|dropped|transferred|left|leaver")
STAFF_NAME = re.compile(rf"^(mrs?|ms|mx|miss|dr|frau|herr|mme|sra)\b\.? ?\w|(\(|\s[-–—]\s)({STAFF})\)?$")
TOTAL_OR_TITLE = re.compile(
    r"(due )?date|(max(imum)?\.? |total )?(points|marks|score)( possible| available)?|out of|weight(ing)?|"
    r"(class |overall |group )?(average|mean|median)s?|totals?|sum|maximum|minimum|test student|"
    r"page \d+( of \d+)?|(highest|lowest|top) (score|mark|grade)|(std\.?|standard) dev(iation|\.)?|"
    r"(number|no\.?) of (pupils|students)|"
    r"datum|punkte|summe|durchschnitt|mittelwert|moyenne|bareme|promedio|fecha|puntos|"
    r"boys|girls|jungen|madchen|garcons|filles|"
    r"(period|homeroom|section|form|term|block|groep|klas|turma) \d.*|\d+(st|nd|rd|th) (grade|period).*|"
    r"(mrs?|ms|miss)\b.*'s .*|.* (primary|elementary|middle|high|junior) school|"
    r"(spring|summer|autumn|fall) term|(my|our) (class|pupils|students)|(name|pupil|student) list"
)


def pupil_rows(reading: Reading) -> list[Row]:
    """Return the rows that name pupils. If every name looks like something else, they are all pupils."""
    named = [row for row in reading.rows if reading.columns.name_in(row)]
    # A line alone does not identify a row, as lists that stand side by side have several names on each.
    others = {
        (row.line, reading.columns.name_in(row))
        for row in (*_find_by_role(reading, named), *_find_by_name(reading, named))
    }
    return [row for row in named if (row.line, reading.columns.name_in(row)) not in others] or named


def _find_by_role(reading: Reading, rows: list[Row]) -> Iterator[Row]:
    """Yield the rows of staff and leavers, going by a column such as `Role` or `Status`."""
    for column in range(width_of(rows)):
        is_headed = reading.header and ROLE_HEADING.fullmatch(fold_text(reading.header.at(column)))
        if column not in reading.columns.name and (is_headed or holds_roles(values_in(rows, column))):
            # A cell may list several roles, and then none of them may be a pupil's.
            yield from (
                row
                for row in rows
                if all(map(NOT_IN_CLASS.fullmatch, re.split(", ?", fold_text(row.at(column)))))
            )


def _find_by_name(reading: Reading, rows: list[Row]) -> Iterator[Row]:
    """Yield the rows that have a total, an instruction, a title or a teacher in the place of a name."""
    names = [fold_text(reading.columns.name_in(row)) for row in rows]
    # Some schools call every pupil Mr or Miss, and some lists give a sheet to each team.
    are_formal = is_majority(map(STAFF_NAME.search, names))
    are_teams = 2 * sum(bool(CLASS_NAME.fullmatch(name)) for name in names) >= len(names)
    for row, name in zip(rows, names):
        name_cells = [row.at(column) for column in reading.columns.name]
        # Date is a surname too, but a gradebook's row of dates has no email address.
        is_total = TOTAL_OR_TITLE.fullmatch(name) and not any("@" in cell for cell in row.cells)
        is_class_name = CLASS_NAME.fullmatch(name) and len(row.cells) == 1 and not are_teams
        repeats_headings = reading.header and all(column_kind(cell) in NAME_KINDS for cell in name_cells)
        is_from_template = any(map(is_instruction, name_cells)) or (repeats_headings and row is rows[0])
        if is_total or is_class_name or is_from_template or (STAFF_NAME.search(name) and not are_formal):
            yield row


def starts_with_title(reading: Reading, rows: list[Row]) -> bool:
    """Return whether the first row of a list with no header is so unlike the others that it is no pupil."""
    first, *rest = rows
    if len(rest) < 2:
        return False
    first_name, *other_names = map(reading.columns.name_in, rows)
    first_step, *other_steps = (below.line - above.line for above, below in pairwise(rows))
    is_set_apart = first_step > 1 and set(other_steps) == {1} and reading.rows[1] is rest[0]
    is_lone_word = " " not in first_name and (is_set_apart or all(" " in name for name in other_names))
    has_title_words = re.search(r"'s\b|:|\b(class|school)$", fold_text(first_name))
    has_words_above_numbers = all(map(is_name, first.cells)) and any(
        all(re.fullmatch(r"[\d\W]+", row.at(column)) for row in rest)
        for column in range(len(first.cells))
        if column != reading.columns.group
    )
    return bool(is_lone_word or has_title_words or has_words_above_numbers)
