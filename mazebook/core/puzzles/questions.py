"""`questions`: boxes that each hold one of the author's own questions."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mazebook.core.errors import MazeError
from mazebook.core.puzzles.box_course import MOST_EXITS
from mazebook.core.puzzles.boxes import Boxes
from mazebook.core.question import Question
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

NUMBER = re.compile(r"[-−]?\d+([.,]\d+)?")
VERDICTS = "yes/no true/false ja/nein richtig/falsch wahr/falsch oui/non vrai/faux sí/no verdadero/falso"
OPPOSITES = [set(pair.split("/")) for pair in VERDICTS.split()]


class Questions(Boxes):
    key = "questions"
    tag = "questions"
    excludes = (*Boxes.excludes, "up_to")

    @classmethod
    def most_boxes(cls, recipe: Recipe) -> int:
        return len(recipe.questions)

    @classmethod
    def questions_for(cls, recipe: Recipe, count: int, rng: Rng) -> list[Question]:
        return [_completed(one, recipe.questions, rng) for one in rng.shuffled(recipe.questions)[:count]]


def _completed(question: Question, questions: Sequence[Question], rng: Rng) -> Question:
    """One without wrong answers borrows the right ones of others: those that look most like its own."""
    if question.wrong:
        return question._replace(wrong=tuple(rng.shuffled(question.wrong)))
    if not (spare := rng.shuffled(_spare_answers(question, questions))):
        problem = f"`{question.ask}` has no wrong answer, and no other question has one to lend"
        raise MazeError(f"{problem}; give it one", "questions")
    if opposite := [other for other in spare if {_gist(other), _gist(question.answer)} in OPPOSITES]:
        return question._replace(wrong=(opposite[0],))  # Better a choice of two than `Lima` beside `yes`.
    form = _form(question.answer)
    spare.sort(key=lambda answer: [mine != its for mine, its in zip(form, _form(answer))])
    return question._replace(wrong=tuple(spare[: MOST_EXITS - 1]))


def _spare_answers(question: Question, questions: Sequence[Question]) -> list[str]:
    """Each once, and none that is right for this question where it is asked again."""
    ask = _gist(question.ask)
    taken = {_gist(other.answer) for other in questions if _gist(other.ask) == ask}
    answers = {_gist(other.answer): other.answer for other in questions}
    return [answer for gist, answer in answers.items() if gist not in taken]


@lru_cache(maxsize=2048)
def _form(answer: str) -> tuple[object, ...]:
    """What would give an answer away among others, the most telling first."""
    is_verdict = any(_gist(answer) in pair for pair in OPPOSITES)
    return is_verdict, bool(NUMBER.search(answer)), answer[:1].isupper(), len(answer) > 15


@lru_cache(maxsize=2048)
def _gist(text: str) -> str:
    """The same for texts that a pupil would take for the same: `Paris` and `paris.`, or 1.5 and 1,50."""
    if re.fullmatch(r"[1-9]\d{0,2}([,. ]\d{3})+", text):
        text = re.sub(r"\D", "", text)
    if NUMBER.fullmatch(text):
        whole, _, part = text.replace("−", "-").replace(",", ".").partition(".")
        return f"{whole.lstrip('0')}.{part.rstrip('0')}"
    return "".join(text.casefold().split()).rstrip(".!?")
