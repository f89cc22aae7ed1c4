"""Finds the header of a list of questions, and refuses a table whose first row shows that it is none."""

import re
from itertools import combinations
from pathlib import Path

from mazebook.faults import Where, quote_value, refusal
from mazebook.readers.questions.headings import (
    ANSWER,
    ASK,
    CHOICE,
    WRONG,
    are_subjects,
    column_kinds,
    without_remark,
)
from mazebook.readers.tables.rows import Row

HEADER_SEARCH_ROWS = 12
SAMPLE_ROWS = 50
UNMISTAKABLE_HEADING = re.compile("questions?|fragen?|preguntas?|answer|antwort|reponse|respuesta")
TIMESTAMP_HEADING = re.compile("timestamp|zeitstempel|horodateur|marca temporal|completion time")


def find_header(rows: list[Row]) -> Row | None:
    """Return the row that heads the columns, or None if the list has no header.

    A list of vocabulary may hold any heading as a word, so a row below the first needs more proof.
    """
    wide_rows = [row for row in rows if len(row.filled_cells) > 1]
    for row in (row for row in rows[:HEADER_SEARCH_ROWS] if len(row.filled_cells) > 1):
        kinds = column_kinds(row.cells)
        has_both_sides = ASK in kinds and (ANSWER in kinds or CHOICE in kinds)
        proofs = [has_both_sides, _is_unmistakable_header(row, kinds)]
        if all(proofs) or (row is wide_rows[0] and any(proofs)):
            return row
    return wide_rows[0] if _has_words_above_numbers(wide_rows) else None


def _is_unmistakable_header(row: Row, kinds: list[str]) -> bool:
    """Return whether a row asks nothing, and has a heading such as `Question`, or those of options."""
    has_heading = any(UNMISTAKABLE_HEADING.fullmatch(without_remark(cell)) for cell in row.cells)
    has_options = WRONG in kinds[2:] or (ANSWER in kinds and kinds.count(CHOICE) > 1)
    return (has_heading or has_options) and not any(cell.endswith("?") for cell in row.cells)


def _has_words_above_numbers(rows: list[Row]) -> bool:
    """Return whether the first row is like `Shape, Sides`, where every answer below it is a number."""
    if len(rows) < 4 or len(rows[0].cells) != 2 or re.search(r"[\d?=]", "".join(rows[0].cells)):
        return False
    return all(len(row.cells) == 2 and re.search(r"\d", row.at(1)) for row in rows[1:])


def refuse_other_tables(path: Path, rows: list[Row]) -> None:
    """Refuse a table with no known header that holds a form's responses, or facts about several subjects."""
    if len(rows) < 2 or len(rows[0].cells) < 3:
        return
    first, *rest = rows
    headings = list(map(without_remark, first.cells))
    for heading, value in zip(headings, rest[0].cells):
        if TIMESTAMP_HEADING.fullmatch(heading) and re.search(r"\d", value):
            raise refusal(
                Where(path, first.line),
                "these are a form's responses, which do not say which answers are right; "
                "make a list with a row for each question, under `Question` and `Answer`",
            )
    values = {without_remark(cell) for row in rest[:SAMPLE_ROWS] for cell in row.cells}
    has_subjects = any(are_subjects(*pair) and values.isdisjoint(pair) for pair in combinations(headings, 2))
    is_question = "?" in first.at(0) or len(headings[0].split()) > 2
    if has_subjects and not is_question and len(rest[0].cells) > 2:
        raise refusal(
            Where(path, first.line),
            f"{quote_value(', '.join(first.cells))} seem to be headings, but do not say what to ask; "
            "head one column `Question`, and one `Answer`",
        )
