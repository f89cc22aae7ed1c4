"""Reads questions and answers as a spreadsheet saves them, or as a teacher types them."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from mazebook.core import Question
from mazebook.faults import ContentError, Fault, Where, quote_value, refusal
from mazebook.readers.questions import checks, header_row, typed_lines
from mazebook.readers.questions.columns import QuestionColumns, find_columns
from mazebook.readers.tables.cell_formats import ACCIDENTAL_DATE, FORMULA_ERROR
from mazebook.readers.tables.notes import (
    MAX_LISTED,
    accent_doubts,
    code_page_notes,
    list_first_few,
    sheet_notes,
    warnings_of,
)
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row, Table, is_instruction


class QuestionList(NamedTuple):
    """Some questions, with what the teacher should know of how they were read."""

    questions: tuple[Question, ...] = ()
    notes: tuple[str, ...] = ()  # For the build's summary.
    warnings: tuple[Fault, ...] = ()


def read_questions(path: Path, language: str = "") -> QuestionList:
    """Return the questions in a file. `language` picks the code page of a file that is not Unicode."""
    table = read_table(
        path, lambda rows: bool(header_row.find_header(rows)), keep_number_format=True, language=language
    )
    header, body, columns = _interpret(path, table)
    located = []
    faults = list(_find_misplaced_questions(path, header, body, columns))
    for row in body:
        try:
            located.append((Where(path, row.line), _read_question(row, columns)))
        except ValueError as error:
            faults.append(Fault(Where(path, row.line), str(error)))
    if errors := [fault for fault in faults if not fault.is_warning]:
        raise ContentError(*errors[:MAX_LISTED])

    questions, _, slip_warnings = drop_repeats(located)
    texts = [(row.line, row.at(column)) for row in body for column in columns.used]
    warnings = (*warnings_of(path, accent_doubts(table, language, texts)), *faults, *slip_warnings)
    notes = [
        f"{len(questions):,} questions; the first is {quote_value(questions[0].ask)}, "
        f"answered {quote_value(questions[0].answer)}",
        *sheet_notes(table),
        *_left_out_notes(table, header or Row(0, []), body, columns),
        *code_page_notes(table, language, texts),
    ]
    return QuestionList(questions, tuple(f"{path.name}: {note}" for note in notes), warnings[:MAX_LISTED])


def _interpret(path: Path, table: Table) -> tuple[Row | None, list[Row], QuestionColumns]:
    """Return a table's header, the rows that hold questions, and their columns. Refuse an unclear table."""
    rows = typed_lines.split_into_columns(
        path, [row for row in table.rows if row.line not in table.hidden], table
    )
    header = header_row.find_header(rows)
    body = _rows_below(header, rows)
    if not header:
        header_row.refuse_other_tables(path, body)
    typed_lines.refuse_split_texts(path, table, header, body)
    columns = find_columns(path, header, body)
    body = [row for row in body if any(map(row.at, columns.used))]
    if not body:
        raise refusal(
            Where(path),
            "there is no question with an answer here; "
            "put a question on each line, then its answer, then any wrong answers, in columns",
        )
    if len(body) > checks.MAX_QUESTIONS:
        raise refusal(
            Where(path, body[checks.MAX_QUESTIONS].line),
            f"{len(body):,} questions are over the limit of {checks.MAX_QUESTIONS}; split the list",
        )
    return header, body, columns


def _rows_below(header: Row | None, rows: list[Row]) -> list[Row]:
    """Return the rows below the header and a template's row of instructions, or else below any titles."""
    if not header:
        return list(dropwhile(_is_title, rows))
    rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    return rows[1:] if rows and sum(map(is_instruction, rows[0].cells)) > 2 else rows


def _is_title(row: Row) -> bool:
    return len(row.filled_cells) == 1 and not row.cells[-1].endswith(("?", "="))


def _read_question(row: Row, columns: QuestionColumns) -> Question:
    for cell in map(row.at, columns.used):
        if ACCIDENTAL_DATE.fullmatch(cell):
            raise ValueError(
                "the spreadsheet holds a date here, which it may have made from something like 1/2; "
                "format the cells as Text, and type it again, a true date as in `2 January`"
            )
        if FORMULA_ERROR.fullmatch(cell):
            raise ValueError(
                f"{quote_value(cell)} is a spreadsheet's error; format the cell as Text, and type it again"
            )
    return checks.make_question(row.at(columns.ask), *columns.answers_in(row))


def _find_misplaced_questions(
    path: Path, header: Row | None, body: list[Row], columns: QuestionColumns
) -> Iterator[Fault]:
    """Yield a fault for each answer that ends in a question mark where its question does not.

    In a list of phrases that may be meant, so there the fault is only a warning.
    """
    asking = [row for row in body if row.at(columns.ask).endswith("?")]
    misplaced = [row for row in body if row.at(columns.answer).endswith("?") and row not in asking]
    is_error = 2 * len(asking) > len(body) or (not header and 2 * len(misplaced) > len(body))
    for row in misplaced:
        yield Fault(
            Where(path, row.line),
            f"{quote_value(row.at(columns.answer))} stands in the place of an answer; "
            'put the question first, and in "quotes" if it holds a comma',
            is_warning=not is_error,
        )


def _left_out_notes(table: Table, header: Row, body: list[Row], columns: QuestionColumns) -> Iterator[str]:
    """Tell the teacher which rows and columns of the file were not used."""
    used_lines = {row.line for row in (header, *body)}
    if rows := [
        f"row {row.line} {quote_value(' '.join(row.cells))}"
        for row in table.rows
        if row.line not in used_lines
    ]:
        yield f"left out, as hidden or as no question: {list_first_few(rows)}."
    if headings := [
        quote_value(cell) for column, cell in enumerate(header.cells) if cell and column not in columns.used
    ]:
        yield f"left out the columns headed {list_first_few(headings)}."


def drop_repeats(located: Sequence[tuple[Where, Question]]) -> QuestionList:
    """Drop, with a warning, each repeated question, and each wrong answer that is the right one."""
    kept: dict[tuple[str, str], Question] = {}
    warnings = []
    for where, (ask, answer, wrong) in located:
        if (ask, answer) in kept:
            message = f"{quote_value(ask)} is there twice, and counts once; remove one"
            warnings.append(Fault(where, message, is_warning=True))
        elif answer in wrong:
            message = (
                f"{quote_value(answer)} is both right and wrong for {quote_value(ask)}, "
                "and counts as right; change the wrong one"
            )
            warnings.append(Fault(where, message, is_warning=True))
        kept.setdefault((ask, answer), Question(ask, answer, tuple(text for text in wrong if text != answer)))
    return QuestionList(tuple(kept.values()), warnings=(*warnings, *_warn_of_capitals(located))[:MAX_LISTED])


def _warn_of_capitals(located: Sequence[tuple[Where, Question]]) -> list[Fault]:
    """Return a warning for each question with a wrong answer that only capitals tell from the right one."""
    lookalikes = (
        (where, answer, [text for text in wrong if text != answer and text.lower() == answer.lower()])
        for where, (_, answer, wrong) in located
    )
    warnings = [
        Fault(
            where,
            f"{quote_value(alike[0])} is wrong and {quote_value(answer)} right, "
            "by capitals alone; change one",
            is_warning=True,
        )
        for where, answer, alike in lookalikes
        if alike
    ]
    # Where half the questions or more are like that, capitals are what the quiz is about.
    return warnings if 2 * len(warnings) < len(located) else []
