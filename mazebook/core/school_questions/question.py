"""A question, before and after it is given a place in a maze."""

from typing import NamedTuple


class Question(NamedTuple):
    """A question with its right answer and any wrong answers, before it has a place in a maze."""

    ask: str
    answer: str
    wrong: tuple[str, ...] = ()  # The likeliest mistake first.


class QuestionBox(NamedTuple):
    """A question in its cell of a maze, with an answer printed on each way out."""

    cell: int
    ask: str
    exits: tuple[tuple[int, str], ...]  # Each way out: the cell that it leads to, and the answer on it.
    answer: str

    @property
    def right_way(self) -> int:
        """The cell that the right answer leads to."""
        return next(cell for cell, text in self.exits if text == self.answer)
