"""Checks that a question can be printed, whether it came from a file or from front matter."""

from collections.abc import Sequence

from mazebook.core import Question
from mazebook.faults import quote_value

MAX_QUESTIONS = 500
MAX_QUESTION_CHARACTERS = 200
MAX_ANSWER_CHARACTERS = 60
MAX_WRONG_ANSWERS = 8


def make_question(ask: str, answer: str, wrong: Sequence[str]) -> Question:
    """Return a question without empty or repeated wrong answers. Raise `ValueError` if it is unusable."""
    if not ask:
        raise ValueError(f"the answer {quote_value(answer or ''.join(wrong))} has no question; add it")
    if not answer:
        raise ValueError(f"{quote_value(ask)} has no answer; add it, or remove the question")
    _check_lengths([ask], MAX_QUESTION_CHARACTERS)
    _check_lengths([answer, *wrong], MAX_ANSWER_CHARACTERS)
    wrong = tuple(dict.fromkeys(filter(None, wrong)))
    if len(wrong) > MAX_WRONG_ANSWERS:
        raise ValueError(
            f"{quote_value(ask)} has {len(wrong)} wrong answers; keep {MAX_WRONG_ANSWERS} or fewer"
        )
    return Question(ask, answer, wrong)


def _check_lengths(texts: list[str], limit: int) -> None:
    for text in texts:
        if len(text) > limit:
            raise ValueError(
                f"{quote_value(text)} has {len(text):,} characters; shorten it to {limit} or fewer"
            )


def split_wrong_answers(wrong: str, answer: str) -> list[str]:
    """Split a text that lists several wrong answers, but not at a mark that the right answer holds too."""
    separator = next((mark for mark in ("|", ";", ", ") if mark in wrong and mark not in answer), "\n")
    return [part.strip() for part in wrong.split(separator)]
