"""Checks each question, wherever it came from."""

from collections.abc import Sequence

from mazebook.core.question import Question
from mazebook.faults import shown

MAX_QUESTIONS, LONGEST_QUESTION, LONGEST_ANSWER, MOST_WRONG = 500, 200, 60, 8


def checked_question(ask: str, answer: str, wrong: Sequence[str]) -> Question:
    """A question that can be printed."""
    if not ask:
        raise ValueError(f"the answer {shown(answer or ''.join(wrong))} has no question; add it")
    if not answer:
        raise ValueError(f"{shown(ask)} has no answer; add it, or remove the question")
    for typed, most in [(ask, LONGEST_QUESTION), *((each, LONGEST_ANSWER) for each in (answer, *wrong))]:
        if len(typed) > most:
            raise ValueError(f"{shown(typed)} has {len(typed):,} characters; shorten it to {most} or fewer")
    if len(wrong := tuple(dict.fromkeys(filter(None, wrong)))) > MOST_WRONG:
        raise ValueError(f"{shown(ask)} has {len(wrong)} wrong answers; keep {MOST_WRONG} or fewer")
    return Question(ask, answer, wrong)


def split_wrong_answers(wrong: str, answer: str) -> list[str]:
    """Several wrong answers in one place. A mark that the right answer holds too parts nothing."""
    mark = next((mark for mark in ("|", ";", ", ") if mark in wrong and mark not in answer), "\n")
    return [part.strip() for part in wrong.split(mark)]
