"""Chooses how to read a class list's table: which row is its header, and which columns hold what."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mazebook.faults import ContentError
from mazebook.readers.class_lists import columns, headings, translated_headings, typed_lines
from mazebook.readers.class_lists.cells import is_title
from mazebook.readers.class_lists.reading import PupilColumns, Reading
from mazebook.readers.tables.notes import Doubt
from mazebook.readers.tables.rows import Row, Table, fold_text


def choose_reading(path: Path, table: Table, groups: set[str]) -> tuple[Reading, list[Doubt]]:
    """Return the best reading of a list for which the handout states no columns, and any doubt about it.

    The list is read in the usual way, and again under its translated header if it has one. Where both
    readings work, the usual one is kept as far as possible, as its names may already have seeded mazes.
    """
    header = headings.find_header(table.rows)
    translated_header = translated_headings.find_header(table.rows)
    translated = None
    if translated_header and (not header or header.line == translated_header.line):
        with suppress(ContentError):
            translated = _put_family_name_first(table, interpret(path, table, translated_header, groups, []))
    try:
        usual = interpret(path, table, header, groups, [])
    except ContentError:
        if translated:
            return translated, []
        raise
    if not translated_header or not translated:
        return usual, []
    if header:
        return usual, list(_compare_names(usual, translated))
    return _merge_readings(table, usual, translated, translated_header), []


def interpret(
    path: Path, table: Table, header: Row | None, groups: set[str], stated_columns: list[int]
) -> Reading:
    """Read a table under a header or under none. `stated_columns` hold the names, if any are given."""
    all_rows = _stack_side_by_side_lists(header, table.rows) if header and not stated_columns else table.rows
    body = _rows_below(header, all_rows)
    rows = _without_titles(body)
    if not stated_columns and (not header or len(header.cells) <= 2):
        rows = typed_lines.join_names_before_groups(rows, groups)

    is_narrow = len(header.cells) == 1 if header else all(len(row.cells) <= 2 for row in rows)
    looks_handwritten = table.looks_handwritten or all(len(row.cells) == 1 for row in rows)
    if looks_handwritten and is_narrow and stated_columns in ([], [0]):
        grouped = typed_lines.apply_group_titles(body, groups) or typed_lines.split_off_groups(rows, groups)
        if grouped:
            return Reading(header, grouped, PupilColumns([0], 1))
        rows = [typed_lines.join_name_at_comma(row, groups) for row in rows]

    if not rows:
        return Reading(header, rows, PupilColumns([], None))
    if header:
        return Reading(header, rows, columns.find_columns(path, header, rows, groups, stated_columns))
    return Reading(None, rows, columns.guess_columns(path, rows, groups, stated_columns))


def header_as_typed(table: Table, reading: Reading) -> Row:
    """Return a reading's header as the file has it, before any translation, or else an empty row."""
    return next((row for row in table.rows if reading.header and row.line == reading.header.line), Row(0, []))


def _put_family_name_first(table: Table, reading: Reading) -> Reading:
    """Put the surname's column first, if its heading is in a language that says the surname first."""
    header = header_as_typed(table, reading)
    order = sorted(
        reading.columns.name,
        key=lambda column: header.at(column).casefold() not in translated_headings.FAMILY_NAME_FIRST,
    )
    return reading._replace(columns=reading.columns._replace(name=order))


def _compare_names(usual: Reading, translated: Reading) -> Iterator[Doubt]:
    """Warn of the first pupil whom the translated headings would give another name."""
    for row, translated_row in zip(usual.rows, translated.rows):
        name = usual.columns.name_in(row)
        translated_name = translated.columns.name_in(translated_row)
        if row.line == translated_row.line and name != translated_name:
            yield (
                row.line,
                f"`{name}` is read so, though the headings say `{translated_name}`; "
                f"add {translated.columns.as_key} to the handout, which gives new mazes",
            )
            return


def _merge_readings(table: Table, guessed: Reading, translated: Reading, header: Row) -> Reading:
    """Return the guessed reading with the translated header's columns, unless that header contradicts it."""
    name_columns = translated.columns.name
    joins_two_pupils = _stack_side_by_side_lists(header, table.rows) != table.rows
    if (
        joins_two_pupils
        or guessed.columns.group in name_columns
        or not set(guessed.columns.name) <= set(name_columns)
    ):
        return translated
    chosen = guessed.columns if translated.columns.group is None else translated.columns
    return Reading(
        header, [row for row in guessed.rows if row.line > header.line], chosen._replace(name=name_columns)
    )


def _stack_side_by_side_lists(header: Row, rows: list[Row]) -> list[Row]:
    """Move below the first list the rows of any others that stand beside it under the same headings."""
    first_heading = fold_text(header.filled_cells[0])
    starts = [column for column, cell in enumerate(header.cells) if fold_text(cell) == first_heading]
    spans = list(map(slice, starts, [*starts[1:], None]))
    distinct_headers = {fold_text(" ".join(header.cells[span]).strip()) for span in spans}
    if len(spans) == 1 or len(distinct_headers) > 1:
        return rows
    first_list = [Row(row.line, row.cells[: starts[1]]) for row in rows if any(row.cells[spans[0]])]
    padding = [""] * starts[0]  # It keeps each cell under its heading in the first list.
    return first_list + [
        Row(row.line, padding + row.cells[span]) for span in spans[1:] for row in rows if any(row.cells[span])
    ]


def _rows_below(header: Row | None, rows: list[Row]) -> list[Row]:
    """Return the rows below the header, or with no header, those below any words set apart above a table."""
    if header:
        return [row for row in rows if row.line > header.line and row.cells != header.cells]
    has_caption = len(rows) > 2 and len(rows[0].cells) == 1 and all(len(row.cells) > 1 for row in rows[1:])
    return rows[1:] if has_caption and rows[1].line > rows[0].line + 1 else rows


def _without_titles(rows: list[Row]) -> list[Row]:
    kept = [row for row in rows if not is_title(row)]
    # If nothing else is there, several such rows are the pupils: "Group 1", "Group 2".
    return kept if kept or len(rows) < 2 else rows
