"""Finds which columns of a table hold the questions, the right answers and the wrong ones."""

import re
from pathlib import Path
from typing import NamedTuple

from mazebook.faults import Where, quote_value, refusal
from mazebook.readers.questions import checks, header_row
from mazebook.readers.questions.headings import (
    ANSWER,
    ASK,
    CHOICE,
    WRONG,
    column_kinds,
    option_label_in,
    promises_labels,
    promises_positions,
)
from mazebook.readers.questions.options import (
    KeyStyle,
    Options,
    detect_key_style,
    look_like_keys,
    option_numbers_in,
    split_options,
)
from mazebook.readers.tables.rows import Row, column_letter, is_majority, values_in, width_of

FILL_IN_TYPE = re.compile("fill.in.the.blanks?", re.IGNORECASE)


class QuestionColumns(NamedTuple):
    """The columns of a table that hold the parts of each question, counted from 0."""

    ask: int
    answer: int  # In a multiple-choice quiz, this holds the key, which names the right option.
    wrong: list[int]
    options: dict[int, int]  # The option's number for each column of a multiple-choice quiz.
    has_wrong_in_one_cell: bool = False
    key_style: KeyStyle = KeyStyle.NONE

    @property
    def used(self) -> list[int]:
        """Every column that is read."""
        return [self.ask, self.answer, *self.wrong, *self.options]

    def options_in(self, row: Row) -> Options:
        return {number: row.at(column) for column, number in self.options.items()}

    def answers_in(self, row: Row) -> tuple[str, list[str]]:
        """Return a row's right answer and its wrong ones."""
        if self.options and not row.at(self.answer) and any(map(FILL_IN_TYPE.fullmatch, row.cells)):
            return row.at(min(self.options)), []  # Its options are all ways to write the right answer.
        answer, wrong_options = split_options(row.at(self.answer), self.options_in(row), self.key_style)
        if self.has_wrong_in_one_cell:
            return answer, [*checks.split_wrong_answers(row.at(self.wrong[0]), answer), *wrong_options]
        return answer, [*map(row.at, self.wrong), *wrong_options]


def find_columns(path: Path, header: Row | None, body: list[Row]) -> QuestionColumns:
    """Return the columns to read. Without headings, their order is: question, answer, wrong answers."""
    headings = header or Row(0, [])
    kinds = column_kinds(headings.cells)
    filled = _filled_columns(body, kinds)
    unknown = [column for column in filled if column >= len(kinds) or not kinds[column]]
    empty_column = width_of(body)  # It stands in for a column that the table lacks.

    ask = (_columns_of_kind(ASK, kinds) or unknown or [empty_column])[0]
    if kinds.count(CHOICE) > 1:
        return _find_quiz_columns(path, headings, body, ask)
    # A column of the answers' text is preferred to one of their letters.
    answers = sorted(_columns_of_kind(ANSWER, kinds), key=lambda column: promises_labels(headings.at(column)))
    spare = [column for column in unknown if column != ask]
    answer = (answers or _columns_of_kind(CHOICE, kinds) or spare or [empty_column])[0]
    unheaded = [column for column in spare if column > max(ask, answer) and not headings.at(column)]
    wrong = sorted(_columns_of_kind(WRONG, kinds) + unheaded)
    if WRONG not in kinds:
        others = [column for column in filled if column != ask]
        _refuse_unheaded_keys(path, body, others, suspects=[answer] if answers else others)
    return QuestionColumns(ask, answer, wrong, {}, has_wrong_in_one_cell=bool(header) and len(wrong) == 1)


def _columns_of_kind(wanted: str, kinds: list[str]) -> list[int]:
    return [column for column, kind in enumerate(kinds) if kind == wanted]


def _filled_columns(body: list[Row], kinds: list[str]) -> list[int]:
    """Return the columns that hold anything, apart from row numbers, a headed question and all before it."""
    filled = [column for column in range(width_of(body)) if values_in(body, column)]
    if ASK in kinds:
        return [column for column in filled if column > kinds.index(ASK)]
    return filled[1:] if len(filled) > 2 and _numbers_the_rows(body, filled[0], filled[1]) else filled


def _numbers_the_rows(body: list[Row], column: int, next_column: int) -> bool:
    """Return whether a column counts 1, 2, 3 before questions. Before `one`, `two`, it is the question."""
    is_counting = all(row.at(column).rstrip(".)") == str(number) for number, row in enumerate(body, 1))
    return is_counting and is_majority(re.search(r"[ ?+×÷]", row.at(next_column)) for row in body)


def _find_quiz_columns(path: Path, header: Row, body: list[Row], ask: int) -> QuestionColumns:
    """Return the columns of a multiple-choice quiz, whose header names several options."""
    kinds = column_kinds(header.cells)
    option_columns = _columns_of_kind(CHOICE, kinds)
    key_columns = _columns_of_kind(ANSWER, kinds)
    wrong = _columns_of_kind(WRONG, kinds)
    if not key_columns:
        raise refusal(
            Where(path, header.line),
            f"no column says whether {quote_value(header.at(option_columns[0]))} or another option is right; "
            "add a column `Correct option` with its letter, or head the right answers `Answer`",
        )

    def columns_with_key(key_column: int) -> QuestionColumns:
        columns = QuestionColumns(
            ask,
            key_column,
            wrong,
            _number_options(header, option_columns),
            has_wrong_in_one_cell=len(wrong) == 1,
        )
        style = detect_key_style(
            [(row.at(key_column), columns.options_in(row)) for row in body],
            are_positions=promises_positions(header.at(key_column), header.cells),
            follow_options=key_column > option_columns[0],
        )
        return columns._replace(key_style=style)

    filled_key_columns = [column for column in key_columns if values_in(body, column)]
    # Beside the keys, a column `Solution` may explain them, so the one that names options most clearly wins.
    return min(
        map(columns_with_key, filled_key_columns or key_columns[:1]),
        key=lambda columns: (columns.key_style is KeyStyle.NONE, columns.key_style is KeyStyle.EITHER),
    )


def _number_options(header: Row, columns: list[int]) -> dict[int, int]:
    """Return the option's number for each column: by the headings if they differ, or else by order."""
    numbers = [
        number for column in columns for number in option_numbers_in(option_label_in(header.at(column)))
    ]
    return dict(zip(columns, numbers if len(set(numbers)) == len(columns) else range(1, len(columns) + 1)))


def _refuse_unheaded_keys(path: Path, body: list[Row], columns: list[int], suspects: list[int]) -> None:
    """Refuse a multiple-choice quiz whose options are not headed as such, as its first would pass for right.

    `columns` are all but that of the questions, and `suspects` are those of them that may hold the keys.
    """
    rows = body[1 : header_row.SAMPLE_ROWS]  # The first may be a header in unknown words.
    for suspect in suspects:
        keys = [row.at(suspect) for row in rows]
        options = [
            [row.at(column) for column in columns if column != suspect and row.at(column)] for row in rows
        ]
        if len(columns) == 2:  # One cell may hold all the options.
            options = [checks.split_wrong_answers("".join(cells), "") for cells in options]
        # A copy of the first answer is harmless, and a copy of any other contradicts it.
        are_copies = [suspect] == columns[-1:] and all(key in cells for key, cells in zip(keys, options))
        is_contradicting = are_copies and any(key != cells[0] for key, cells in zip(keys, options))
        if is_contradicting or look_like_keys(keys, options):
            raise refusal(
                Where(path, rows[0].line),
                f"column {column_letter(suspect)}, with {quote_value(keys[0])}, "
                "seems to say which option is right; "
                "head the columns `Question`, `Option A`, `Option B` and so on, "
                "and that one `Correct option`",
            )
