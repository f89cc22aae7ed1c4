"""Reads questions and answers as a spreadsheet saves them, or as a teacher types them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mazebook.core.question import Question
from mazebook.faults import ContentError, Fault, Where, refusal, shown
from mazebook.readers.questions.checks import MAX_QUESTIONS, checked_question
from mazebook.readers.questions.columns import Columns, columns_of, header_of, refuse_other_tables
from mazebook.readers.questions.typed_lines import in_columns, refuse_split_texts
from mazebook.readers.tables.cell_formats import DATE, ERROR
from mazebook.readers.tables.notes import MAX_SHOWN, accent_doubts, code_page_notes, first_few, sheet_notes
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row, Table, is_instruction


class QuestionList(NamedTuple):
    questions: tuple[Question, ...] = ()
    notes: tuple[str, ...] = ()  # How they were read, for the build's summary.
    warnings: tuple[Fault, ...] = ()


def read_questions(path: Path, language: str = "") -> QuestionList:
    """Return the questions in a file. `language` picks its code page, unless it is Unicode."""
    table = read_table(path, lambda rows: bool(header_of(rows)), as_typed=True, language=language)
    rows = in_columns(path, [row for row in table.rows if row.line not in table.hidden], table)
    header = header_of(rows)
    body = _body(rows, header)
    refuse_other_tables(path, header, body)
    refuse_split_texts(path, table, header, body)
    columns = columns_of(path, header, body)
    body = [row for row in body if any(row.at(column) for column in columns.used)]
    if not body:
        remedy = "put a question on each line, then its answer, then any wrong answers, in columns"
        raise refusal(Where(path), f"there is no question with an answer here; {remedy}")
    if len(body) > MAX_QUESTIONS:
        problem = f"{len(body):,} questions are over the limit of {MAX_QUESTIONS}"
        raise refusal(Where(path, body[MAX_QUESTIONS].line), f"{problem}; split the list")
    placed = []
    faults = list(_misplaced_questions(path, header, body, columns))
    for row in body:
        try:
            placed.append((Where(path, row.line), _question(row, columns)))
        except ValueError as error:
            faults.append(Fault(Where(path, row.line), str(error)))
    if errors := [fault for fault in faults if not fault.is_warning]:
        raise ContentError(*errors[:MAX_SHOWN])
    questions, _, warnings = without_slips(placed)
    texts = [(row.line, row.at(column)) for row in body for column in columns.used]
    doubts = accent_doubts(table, language, texts)
    warnings = (*(Fault(Where(path, line), doubt, True) for line, doubt in doubts), *faults, *warnings)
    notes = [*_notes(table, header, body, columns, questions), *code_page_notes(table, language, texts)]
    return QuestionList(questions, tuple(f"{path.name}: {note}" for note in notes), warnings[:MAX_SHOWN])


def without_slips(placed: Sequence[tuple[Where, Question]]) -> QuestionList:
    """Less any question that is there twice, and any wrong answer that is the right one."""
    kept: dict[tuple[str, str], Question] = {}
    warnings = []
    for where, (ask, answer, wrong) in placed:
        if (ask, answer) in kept:
            warnings.append(Fault(where, f"{shown(ask)} is there twice, and counts once; remove one", True))
            continue
        if answer in wrong:
            problem = f"{shown(answer)} is both right and wrong for {shown(ask)}, and counts as right"
            warnings.append(Fault(where, f"{problem}; change the wrong one", True))
        kept[ask, answer] = Question(ask, answer, tuple(each for each in wrong if each != answer))
    return QuestionList(tuple(kept.values()), (), (*warnings, *_told_by_capitals(placed))[:MAX_SHOWN])


def _told_by_capitals(placed: Sequence[tuple[Where, Question]]) -> list[Fault]:
    """Where half the questions or more are like that, capitals are what the quiz is about."""
    warnings = [
        Fault(where, f"{shown(each)} is wrong and {shown(answer)} right, by capitals alone; change one", True)
        for where, (_, answer, wrong) in placed
        for each in [each for each in wrong if each != answer and each.lower() == answer.lower()][:1]
    ]
    return warnings if 2 * len(warnings) < len(placed) else []


def _body(rows: list[Row], header: Row | None) -> list[Row]:
    """Without the titles above the first question, or a template's row of instructions."""
    if header:
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
        return rows[1:] if rows and sum(map(is_instruction, rows[0].cells)) > 2 else rows
    is_title = [sum(map(bool, row.cells)) == 1 and not row.cells[-1].endswith(("?", "=")) for row in rows]
    return rows[is_title.index(False) :] if not all(is_title) else []


def _question(row: Row, columns: Columns) -> Question:
    for cell in map(row.at, columns.used):
        if DATE.fullmatch(cell):
            problem = "the spreadsheet holds a date here, which it may have made from something like 1/2"
            remedy = "format the cells as Text, and type it again, a true date as in `2 January`"
            raise ValueError(f"{problem}; {remedy}")
        if ERROR.fullmatch(cell):
            raise ValueError(
                f"{shown(cell)} is a spreadsheet's error; format the cell as Text, and type it again"
            )
    return checked_question(row.at(columns.ask), *columns.answers_in(row))


def _misplaced_questions(
    path: Path, header: Row | None, body: list[Row], columns: Columns
) -> Iterator[Fault]:
    """Find answers that end in a question mark. Only in a list of phrases may they be meant."""
    asking = [row for row in body if row.at(columns.ask).endswith("?")]
    rows = [row for row in body if row.at(columns.answer).endswith("?") and row not in asking]
    is_wrong = 2 * len(asking) > len(body) or (not header and 2 * len(rows) > len(body))
    for row in rows:
        problem = f"{shown(row.at(columns.answer))} stands in the place of an answer"
        remedy = 'put the question first, and in "quotes" if it holds a comma'
        yield Fault(Where(path, row.line), f"{problem}; {remedy}", is_warning=not is_wrong)


def _notes(
    table: Table, header: Row | None, body: list[Row], columns: Columns, questions: Sequence[Question]
) -> Iterator[str]:
    first = questions[0]
    yield f"{len(questions):,} questions; the first is {shown(first.ask)}, answered {shown(first.answer)}"
    yield from sheet_notes(table)
    used = {row.line for row in body} | {header.line if header else 0}
    if rows := [f"row {r.line} {shown(' '.join(r.cells))}" for r in table.rows if r.line not in used]:
        yield f"left out, as hidden or as no question: {first_few(rows)}."
    spare = (cell for place, cell in enumerate(header.cells if header else ()) if place not in columns.used)
    if headings := list(map(shown, filter(None, spare))):
        yield f"left out the columns headed {first_few(headings)}."
