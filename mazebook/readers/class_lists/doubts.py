"""Warns of what is unsure in the reading of a class list, and says how the teacher can settle it."""

import re
from collections.abc import Iterator

from mazebook.readers.class_lists.cells import are_full_names, holds_names, is_name
from mazebook.readers.class_lists.headings import NAME_KINDS, column_kind
from mazebook.readers.class_lists.reading import PupilColumns
from mazebook.readers.tables.notes import Doubt
from mazebook.readers.tables.rows import Row, column_letter, fold_text, is_majority, values_in, width_of

FEW_ROWS = 8  # Among fewer rows than this, a group may not recur, and so may pass for a first name.
FULL_NAME_AND_WORD = re.compile(r"[^,]+ [^,]+, [^\s.]+")
TWO_FULL_NAMES = re.compile(r"\S \S.*, \S+ \S")
ABSENCE_NOTE = re.compile(
    r"([(\[]|\s[-–—])\s*(absente?|away|sick|left|withdrawn|transferred|abwesend|krank|malade|ausente)\b"
)
TWO_LISTS_REMEDY = "if these are two lists, put one below the other"


def first_row_doubts(rows: list[Row], columns: PupilColumns) -> Iterator[Doubt]:
    """Warn if the first row of a list with no header may be a title, or a header in unknown words."""
    first, *rest = rows
    name, *other_names = map(columns.typed_name_in, rows)
    if len(rest) < 2:
        return
    is_lone_word = " " not in name and _nearly_all([" " in other for other in other_names])
    is_set_apart = rest[0].line > first.line + 1 and rest[1].line == rest[0].line + 1
    is_lone_cell = len(first.cells) == 1 and _nearly_all([len(row.cells) > 1 for row in rest])
    has_words_above_numbers = any(
        is_name(cell) and _nearly_all([not is_name(value) for value in values_in(rest, column)])
        for column, cell in enumerate(first.cells)
        if column != columns.group
    )
    has_number = not is_name(name) and _nearly_all([is_name(other) for other in other_names])
    if (
        is_lone_word
        or is_set_apart
        or is_lone_cell
        or has_words_above_numbers
        or fold_text(name).endswith(" list")
        or has_number
    ):
        yield (
            first.line,
            f"`{name}` gets a sheet, but may be a title or a heading; "
            "put a row that says `Name` above the first pupil, or give the heading in `name_column`",
        )


def joining_doubts(rows: list[Row], columns: PupilColumns) -> Iterator[Doubt]:
    """Warn if, in a list with no header, two pupils may have become one, or a group a first name."""
    example = next((row for row in rows if all(map(row.at, columns.name))), rows[0])
    problem = f"`{columns.typed_name_in(example)}` is read as one pupil"
    names = [(row.line, columns.typed_name_in(row)) for row in rows]
    with_commas = [(line, name) for line, name in names if "," in name]
    if len(columns.name) > 1:
        yield (
            example.line,
            f"{problem}, first name first; if so, add {columns.as_key} to the handout; {TWO_LISTS_REMEDY}",
        )
    elif _nearly_all([bool(TWO_FULL_NAMES.search(name)) for _, name in names]):
        yield example.line, f"{problem}; if so, put a row that says `Name` at the top; {TWO_LISTS_REMEDY}"
    elif 0 < len(with_commas) < FEW_ROWS and all(
        FULL_NAME_AND_WORD.fullmatch(name) for _, name in with_commas
    ):
        line, name = with_commas[0]
        yield (
            line,
            f"`{name}` is read as a surname and a first name; "
            "if so, put a row that says `Name` at the top, or else one that says `Name, Group`",
        )


def column_doubts(header: Row, rows: list[Row], columns: PupilColumns) -> Iterator[Doubt]:
    """Warn if only surnames were found, or if a column that is not read seems to hold more pupils."""
    if [column_kind(header.at(column)) for column in columns.name] == ["last"]:
        yield (
            header.line,
            f"the sheets show only the column `{header.at(columns.name[0])}`, as no first names were found; "
            f"give them a column `First name`, or else add {columns.as_key} to the handout",
        )
    for column in range(width_of(rows)):
        if _seems_second_list(column, header, values_in(rows, column), columns):
            example = next(row for row in rows if row.at(column))
            yield (
                example.line,
                f"column {column_letter(column)}, with `{example.at(column)[:40]}`, is not read; "
                f"{TWO_LISTS_REMEDY}, or else add {columns.as_key} to the handout",
            )
            return


def _seems_second_list(column: int, header: Row, values: list[str], columns: PupilColumns) -> bool:
    """Return whether a column is not read, though its heading or its values are like those of the names."""
    if column in (*columns.name, columns.group) or not holds_names(values):
        return False
    heading = header.at(column)
    if not heading:
        return _nearly_all([" " in value and value.istitle() for value in values])
    name_headings = list(map(header.at, columns.name))
    is_same_kind = column_kind(heading) in NAME_KINDS.intersection(map(column_kind, name_headings))
    # A preferred name beside a legal one is no second list.
    is_far_off = all(abs(column - name_column) > len(columns.name) for name_column in columns.name)
    return fold_text(heading) in map(fold_text, name_headings) or (is_same_kind and is_far_off)


def row_doubts(rows: list[Row], columns: PupilColumns) -> Iterator[Doubt]:
    """Warn of each row that may be no pupil.

    Such a row reads unlike a name, is marked as absent, or has only half a name and lacks a detail, such as
    an address or a number, that most pupils have.
    """
    names = list(map(columns.typed_name_in, rows))
    detail_columns = [
        column
        for column in range(width_of(rows))
        if column not in (*columns.name, columns.group) and is_majority(row.at(column) for row in rows)
    ]
    are_full = are_full_names(names)
    are_plain = is_majority(map(_is_plain_name, names))
    for row, name in zip(rows, names):
        is_half_name = " " not in name or not all(map(row.at, columns.name[:2]))
        is_incomplete = are_full and is_half_name and not all(map(row.at, detail_columns))
        if (are_plain and not _is_plain_name(name)) or ABSENCE_NOTE.search(fold_text(name)) or is_incomplete:
            yield (
                row.line,
                f"`{name}` gets a sheet, but may be no pupil; "
                "delete the row, or give `name_column` in the handout to keep it",
            )


def _is_plain_name(name: str) -> bool:
    """Return whether a name has no digit, and does not end in a lower-case word as `Highest mark` does.

    A note in brackets after the name is not its end.
    """
    return is_name(name) and not name.partition(" (")[0].split()[-1].islower()


def _nearly_all(truths: list[bool]) -> bool:
    """Return whether at least three in four are true. That is not so of an empty list."""
    return 4 * sum(truths) >= 3 * len(truths) > 0
