"""Says what is unsure in the reading of a class list, row by row, and how to settle it."""

import re
from collections.abc import Iterator

from mazebook.readers.class_lists.columns import Columns, holds_names, values_in
from mazebook.readers.class_lists.headings import AWAY, KINDS, NAMING, heading_key, is_name
from mazebook.readers.tables.notes import Doubt
from mazebook.readers.tables.rows import Row, folded, letter_of

FEW_ROWS = 8  # Among fewer, groups may not recur.
WHOLE_NAME_AND_WORD = re.compile(r"[^,]+ [^,]+, [^\s.]+")
ONE_LIST = "if these are two lists, put one below the other"


def first_row_doubts(rows: list[Row], columns: Columns) -> Iterator[Doubt]:
    """Without a header: whether the first row is a title, or a header in unknown words."""
    first, *rest = rows
    name, *names = (_shown(row, columns) for row in rows)
    if len(rest) < 2:
        return
    is_short = " " not in name and _mostly([" " in other for other in names])
    is_apart = rest[0].line > first.line + 1 and rest[1].line == rest[0].line + 1
    is_narrow = _mostly([len(row.cells) > len(first.cells) for row in rest]) and len(first.cells) == 1
    has_words_above_numbers = any(
        is_name(cell) and _mostly([not is_name(value) for value in values_in(rest, at)])
        for at, cell in enumerate(first.cells)
        if at != columns.group
    )
    is_worded = folded(name).endswith(" list")
    has_number = not is_name(name) and _mostly([is_name(other) for other in names])
    if is_short or is_apart or is_narrow or has_words_above_numbers or is_worded or has_number:
        remedy = "put a row that says `Name` above the first pupil, or give the heading in `name_column`"
        yield first.line, f"`{name}` gets a sheet, but may be a title or a heading; {remedy}"


def joining_doubts(rows: list[Row], columns: Columns) -> Iterator[Doubt]:
    """Without a header: whether two pupils have become one, or a group has become a first name."""
    row = next((row for row in rows if all(map(row.at, columns.name))), rows[0])
    problem = f"`{_shown(row, columns)}` is read as one pupil"
    turned = [(row.line, _shown(row, columns)) for row in rows if "," in _shown(row, columns)]
    if len(columns.name) > 1:
        yield row.line, f"{problem}, first name first; if so, add {columns.key} to the handout; {ONE_LIST}"
    elif _mostly([bool(re.search(r"\S \S.*, \S+ \S", _shown(row, columns))) for row in rows]):
        yield row.line, f"{problem}; if so, put a row that says `Name` at the top; {ONE_LIST}"
    elif 0 < len(turned) < FEW_ROWS and all(WHOLE_NAME_AND_WORD.fullmatch(name) for _, name in turned):
        line, name = turned[0]
        remedy = "if so, put a row that says `Name` at the top, or else one that says `Name, Group`"
        yield line, f"`{name}` is read as a surname and a first name; {remedy}"


def column_doubts(header: Row, rows: list[Row], columns: Columns) -> Iterator[Doubt]:
    """Whether a column that is not read holds more pupils, or first names are missing."""
    if [KINDS.get(heading_key(header.at(at))) for at in columns.name] == ["last"]:
        problem = (
            f"the sheets show only the column `{header.at(columns.name[0])}`, as no first names were found"
        )
        yield (
            header.line,
            f"{problem}; give them a column `First name`, or else add {columns.key} to the handout",
        )
    headings = {folded(header.at(at)) for at in columns.name}
    kinds = NAMING.intersection(KINDS.get(heading_key(header.at(at)), "") for at in columns.name)
    for at in range(max(len(row.cells) for row in rows)):
        values = values_in(rows, at)
        if at in (*columns.name, columns.group) or not holds_names(values):
            continue
        are_whole_names = _mostly([" " in value and value.istitle() for value in values])
        # A preferred name beside a legal one is no second list.
        is_apart = min(abs(at - column) for column in columns.name) > len(columns.name)
        is_like_kind = is_apart and KINDS.get(heading_key(header.at(at))) in kinds
        is_headed_alike = folded(header.at(at)) in headings or is_like_kind
        if is_headed_alike if header.at(at) else are_whole_names:
            problem = f"column {letter_of(at)}, with `{values[0][:40]}`, is not read"
            line = next(row.line for row in rows if row.at(at))
            yield line, f"{problem}; {ONE_LIST}, or else add {columns.key} to the handout"
            return


def row_doubts(rows: list[Row], columns: Columns) -> Iterator[Doubt]:
    """Rows that read unlike a name, or have half of one and not the address or number that pupils have."""
    others = (at for at in range(max(len(row.cells) for row in rows)) if at not in columns.name)
    usual = [at for at in others if at != columns.group and 2 * len(values_in(rows, at)) > len(rows)]
    are_whole = 2 * sum(" " in _shown(row, columns) for row in rows) > len(rows)
    are_plain = 2 * sum(_is_plain_name(_shown(row, columns)) for row in rows) > len(rows)
    for row in rows:
        is_half = " " not in _shown(row, columns) or not all(map(row.at, columns.name[:2]))
        is_odd = are_plain and not _is_plain_name(_shown(row, columns))
        is_away = AWAY.search(folded(_shown(row, columns)))
        if is_odd or is_away or (are_whole and is_half and not all(map(row.at, usual))):
            remedy = "delete the row, or give `name_column` in the handout to keep it"
            yield row.line, f"`{_shown(row, columns)}` gets a sheet, but may be no pupil; {remedy}"


def _is_plain_name(name: str) -> bool:
    """With no digit, and not ending in a small word as "Highest mark" does."""
    return is_name(name) and not name.split()[-1].islower()


def _shown(row: Row, columns: Columns) -> str:
    return " ".join(filter(None, map(row.at, columns.name)))


def _mostly(truths: list[bool]) -> bool:
    return 4 * sum(truths) >= 3 * len(truths) > 0
