"""Which columns of a table hold the questions, the right answers and the wrong ones."""

import re
from typing import NamedTuple

from mazebook.spec.questions.headings import ANSWER, ASK, CHOICE, WRONG, heading_of, label_of
from mazebook.spec.questions.values import split_wrong_answers
from mazebook.spec.tables.rows import Row

HEADER_ROWS = 12  # A header lies no further down.
PLAINEST = re.compile("questions?|fragen?|preguntas?|answer|antwort|r[ée]ponse|respuesta", re.IGNORECASE)


class Columns(NamedTuple):
    ask: int
    answer: int
    wrong: list[int]
    choices: dict[int, str]  # Columns with the right answer among the wrong, and the label of each.
    names_choice: bool = False  # The answer's column holds such a label, as quiz programs write it.
    lists_wrong: bool = False  # One cell holds all the wrong answers.

    @property
    def used(self) -> list[int]:
        return [self.ask, self.answer, *self.wrong, *self.choices]

    def answers_in(self, row: Row) -> tuple[str, list[str]]:
        """The right one, and the wrong ones."""
        answer = row.at(self.answer)
        if self.names_choice:
            answer = row.at(next((at for at, its in self.choices.items() if its == answer.lower()), None))
        wrong = (
            split_wrong_answers(row.at(self.wrong[0]), answer)
            if self.lists_wrong
            else map(row.at, self.wrong)
        )
        return answer, [*wrong, *(other for other in map(row.at, self.choices) if other != answer)]


def header_of(rows: list[Row]) -> Row | None:
    """A list of words may hold any heading, so below the first row with columns more proof is needed."""
    wide = [row for row in rows[:HEADER_ROWS] if sum(map(bool, row.cells)) > 1]
    for row in wide:
        kinds = list(map(heading_of, row.cells))
        is_paired = ASK in kinds and (ANSWER in kinds or CHOICE in kinds)
        is_plain = any(PLAINEST.fullmatch(cell) for cell in row.cells) or WRONG in kinds[2:]
        is_plain = is_plain and not any(cell.endswith("?") for cell in row.cells)
        if (is_paired and is_plain) or (row is wide[0] and (is_paired or is_plain)):
            return row
    return None


def columns_of(header: Row | None, body: list[Row]) -> Columns:
    """Those that no heading marks come in the usual order: question, answer, wrong answers."""
    kinds = list(map(heading_of, header.cells if header else ()))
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
    answer = (headed(ANSWER) or headed(CHOICE) or [at for at in spare if at != ask] or [width])[0]
    unheaded = [at for at in spare if at > max(ask, answer) and not (header and header.at(at))]
    wrong = sorted([*headed(WRONG), *unheaded])
    if not header:
        return Columns(ask, answer, wrong, {})
    choices = {at: label_of(header.at(at)) for at in headed(CHOICE)} if len(headed(CHOICE)) > 1 else {}
    given = [(row.at(answer), row) for row in body if row.at(answer)]
    are_labels = all(text.lower() in choices.values() for text, _ in given)
    are_choices = all(text in map(row.at, choices) for text, row in given)
    return Columns(ask, answer, wrong, choices, are_labels and not are_choices, len(wrong) == 1)


def _is_numbering(body: list[Row], first: int, second: int) -> bool:
    """1, 2, 3 before something that reads like questions. Before `one`, `two`, they are the questions."""
    numbers = [row.at(first).rstrip(".)") for row in body]
    is_wordy = 2 * sum(bool(re.search(r"[ ?+×÷]", row.at(second))) for row in body) > len(body)
    return is_wordy and numbers == [str(number) for number in range(1, len(body) + 1)]
