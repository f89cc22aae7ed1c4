"""Which columns of a table hold the questions, the right answers and the wrong ones."""

import re
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from mazebook.faults import Where, refusal, shown
from mazebook.readers.questions.checks import split_wrong_answers
from mazebook.readers.questions.headings import (
    ANSWER,
    ASK,
    CHOICE,
    WRONG,
    are_subjects,
    counts_options,
    kinds_of,
    label_of,
    promises_labels,
    without_remark,
)
from mazebook.readers.questions.options import (
    Naming,
    Options,
    answer_and_wrong,
    looks_like_keys,
    naming_of,
    numbers_in,
)
from mazebook.readers.tables.rows import Row, letter_of

HEADER_ROWS = 12  # A header lies no further down.
SAMPLE_ROWS = 50
PLAINEST = re.compile("questions?|fragen?|preguntas?|answer|antwort|reponse|respuesta")
SUBMITTED = re.compile("timestamp|zeitstempel|horodateur|marca temporal|completion time")
FILL_IN = re.compile("fill.in.the.blanks?", re.IGNORECASE)
HEAD_OPTIONS = "head the columns `Question`, `Option A`, `Option B` and so on, and that one `Correct option`"


class Columns(NamedTuple):
    ask: int
    answer: int
    wrong: list[int]
    choices: dict[int, int]  # Columns with the right answer among the wrong, and each one's option number.
    lists_wrong: bool = False  # One cell holds all the wrong answers.
    naming: Naming = Naming.NONE  # How the answer's column names one of the choices.

    @property
    def used(self) -> list[int]:
        return [self.ask, self.answer, *self.wrong, *self.choices]

    def options_in(self, row: Row) -> Options:
        return {number: row.at(column) for column, number in self.choices.items()}

    def answers_in(self, row: Row) -> tuple[str, list[str]]:
        """Return the right answer and the wrong ones."""
        if self.choices and not row.at(self.answer) and any(map(FILL_IN.fullmatch, row.cells)):
            return row.at(min(self.choices)), []  # Its options are all ways to write the right answer.
        answer, others = answer_and_wrong(row.at(self.answer), self.options_in(row), self.naming)
        if self.lists_wrong:
            return answer, [*split_wrong_answers(row.at(self.wrong[0]), answer), *others]
        return answer, [*map(row.at, self.wrong), *others]


def header_of(rows: list[Row]) -> Row | None:
    """A list of words may hold any heading, so below the first row with columns more proof is needed."""
    wide = [row for row in rows if sum(map(bool, row.cells)) > 1]
    for row in (row for row in rows[:HEADER_ROWS] if row in wide[:HEADER_ROWS]):
        kinds = kinds_of(row.cells)
        is_paired = ASK in kinds and (ANSWER in kinds or CHOICE in kinds)
        is_plain = any(PLAINEST.fullmatch(without_remark(cell)) for cell in row.cells) or WRONG in kinds[2:]
        is_plain = is_plain or (ANSWER in kinds and kinds.count(CHOICE) > 1)
        is_plain = is_plain and not any(cell.endswith("?") for cell in row.cells)
        if (is_paired and is_plain) or (row is wide[0] and (is_paired or is_plain)):
            return row
    return wide[0] if _are_words_above_numbers(wide) else None


def _are_words_above_numbers(rows: list[Row]) -> bool:
    """Return whether the first row is like `Shape, Sides`, where every answer below it is a number."""
    if len(rows) < 4 or len(rows[0].cells) != 2 or re.search(r"[\d?=]", "".join(rows[0].cells)):
        return False
    return all(len(row.cells) == 2 and re.search(r"\d", row.at(1)) for row in rows[1:])


def refuse_other_tables(path: Path, header: Row | None, body: list[Row]) -> None:
    """Refuse a form's responses, and headings that do not say which column is asked and which answers."""
    if header or len(body) < 2 or len(body[0].cells) < 3:
        return
    first, *rest = body
    headings = list(map(without_remark, first.cells))
    if any(
        SUBMITTED.fullmatch(cell) and re.search(r"\d", rest[0].at(at)) for at, cell in enumerate(headings)
    ):
        problem = "these are a form's responses, which do not say which answers are right"
        remedy = "make a list with a row for each question, under `Question` and `Answer`"
        raise refusal(Where(path, first.line), f"{problem}; {remedy}")
    below = {without_remark(cell) for row in rest[:SAMPLE_ROWS] for cell in row.cells}
    names_subjects = any(are_subjects(*pair) and below.isdisjoint(pair) for pair in combinations(headings, 2))
    is_question = "?" in first.at(0) or len(headings[0].split()) > 2
    if names_subjects and not is_question and len(rest[0].cells) > 2:
        problem = f"{shown(', '.join(first.cells))} seem to be headings, but do not say what to ask"
        raise refusal(Where(path, first.line), f"{problem}; head one column `Question`, and one `Answer`")


def columns_of(path: Path, header: Row | None, body: list[Row]) -> Columns:
    """Those that no heading marks come in the usual order: question, answer, wrong answers."""
    kinds = kinds_of(header.cells) if header else []
    width = max((len(row.cells) for row in body), default=0)
    filled = [at for at in range(width) if any(row.at(at) for row in body)]
    if header and ASK in kinds:
        filled = [at for at in filled if at > kinds.index(ASK)]
    elif len(filled) > 2 and _is_numbering(body, *filled[:2]):
        filled = filled[1:]

    def headed(kind: str) -> list[int]:
        return [at for at, its in enumerate(kinds) if its == kind]

    spare = [at for at in filled if at >= len(kinds) or not kinds[at]]
    ask = (headed(ASK) or spare or [width])[0]
    if header and len(headed(CHOICE)) > 1:
        return _with_options(path, header, body, Columns(ask, width, headed(WRONG), {}))
    answers = sorted(headed(ANSWER), key=lambda at: bool(header and promises_labels(header.at(at))))
    answer = (answers or headed(CHOICE) or [at for at in spare if at != ask] or [width])[0]
    unheaded = [at for at in spare if at > max(ask, answer) and not (header and header.at(at))]
    wrong = sorted([*headed(WRONG), *unheaded])
    if not headed(WRONG):
        others = [at for at in filled if at != ask]
        _refuse_unheaded_keys(path, body, others, [answer] if answers else others)
    return Columns(ask, answer, wrong, {}, lists_wrong=bool(header) and len(wrong) == 1)


def _with_options(path: Path, header: Row, body: list[Row], columns: Columns) -> Columns:
    """Complete the columns of a multiple-choice quiz with its options and its keys."""
    kinds = kinds_of(header.cells)
    places = [at for at, kind in enumerate(kinds) if kind == CHOICE]
    numbers = [number for at in places for number in numbers_in(label_of(header.at(at)))]
    choices = dict(zip(places, numbers if len({*numbers}) == len(places) else range(1, len(places) + 1)))
    if ANSWER not in kinds:
        problem = f"no column says whether {shown(header.at(places[0]))} or another option is right"
        remedy = "add a column `Correct option` with its letter, or head the right answers `Answer`"
        raise refusal(Where(path, header.line), f"{problem}; {remedy}")
    columns = columns._replace(choices=choices, lists_wrong=len(columns.wrong) == 1)

    def keyed_by(key: int) -> Columns:
        rows = [(row.at(key), columns.options_in(row)) for row in body]
        naming = naming_of(
            rows, counts_options(header.at(key), header.cells), follows_options=key > places[0]
        )
        return columns._replace(answer=key, naming=naming)

    # Beside the keys, a column `Solution` may explain them.
    keys = [at for at, kind in enumerate(kinds) if kind == ANSWER and any(row.at(at) for row in body)]
    readings = map(keyed_by, keys or [kinds.index(ANSWER)])
    return min(readings, key=lambda reading: (reading.naming is Naming.NONE, reading.naming is Naming.EITHER))


def _refuse_unheaded_keys(path: Path, body: list[Row], columns: list[int], suspects: list[int]) -> None:
    """Refuse a multiple-choice quiz whose options are not headed as such: its first would pass for right."""
    rows = body[1:SAMPLE_ROWS]  # The first may be a header in unknown words.
    for suspect in suspects:
        keys = [row.at(suspect) for row in rows]
        others = [[row.at(at) for at in columns if at != suspect and row.at(at)] for row in rows]
        if len(columns) == 2:  # One cell may hold all the options.
            others = [split_wrong_answers("".join(cells), "") for cells in others]
        # A copy of the first answer is harmless, and a copy of any other contradicts it.
        are_copies = [suspect] == columns[-1:] and all(key in cells for key, cells in zip(keys, others))
        is_contradicting = are_copies and any(key != cells[0] for key, cells in zip(keys, others))
        if is_contradicting or looks_like_keys(keys, others):
            problem = (
                f"column {letter_of(suspect)}, with {shown(keys[0])}, seems to say which option is right"
            )
            raise refusal(Where(path, rows[0].line), f"{problem}; {HEAD_OPTIONS}")


def _is_numbering(body: list[Row], first: int, second: int) -> bool:
    """1, 2, 3 before something that reads like questions. Before `one`, `two`, they are the questions."""
    numbers = [row.at(first).rstrip(".)") for row in body]
    is_wordy = 2 * sum(bool(re.search(r"[ ?+×÷]", row.at(second))) for row in body) > len(body)
    return is_wordy and numbers == [str(number) for number in range(1, len(body) + 1)]
