"""A question, before and after it is given a place in a maze."""

from typing import NamedTuple


class Question(NamedTuple):
    ask: str
    answer: str
    wrong: tuple[str, ...] = ()  # The likeliest mistake first.


class QuestionBox(NamedTuple):
    """A question as it is printed."""

    cell: int
    ask: str
    exits: tuple[tuple[int, str], ...]  # Each way out: the cell that it leads to, and the answer on it.
    answer: str

    @property
    def right_way(self) -> int:
        return next(cell for cell, text in self.exits if text == self.answer)
