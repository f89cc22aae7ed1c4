"""Makes pages of the author's own `questions`, and finds wrong answers for those that have none."""

from collections.abc import Sequence
from functools import lru_cache

from mazebook.core import MazeError, Question, Recipe, Rng
from mazebook.core.school_questions.same_answers import NUMBER, are_same, plain_form
from mazebook.generators.makers.tools.box_course import MOST_EXITS
from mazebook.generators.makers.tools.box_maker import BoxMaker

YES_AND_NO = "yes/no true/false ja/nein richtig/falsch wahr/falsch oui/non vrai/faux sí/no verdadero/falso"
OPPOSITES = [pair.split("/") for pair in YES_AND_NO.split()]


class QuestionsMaker(BoxMaker):
    def questions_for(self, recipe: Recipe, count: int, rng: Rng) -> list[Question]:
        return [
            _with_wrong_answers(question, recipe.questions, rng)
            for question in rng.shuffled(recipe.questions)[:count]
        ]


def _with_wrong_answers(question: Question, questions: Sequence[Question], rng: Rng) -> Question:
    """Return the question with wrong answers: its own, or the most similar answers of others."""
    if question.wrong:
        return question._replace(wrong=tuple(rng.shuffled(question.wrong)))
    spare = _spare_answers(question, questions, rng)
    if _is_yes_or_no(question.answer):
        return question._replace(wrong=(_opposite(question, spare),))
    if not spare:
        raise MazeError(
            f"`{question.ask}` has no wrong answer, and no other question has one to lend; give it one",
            "questions",
        )
    spare = [answer for answer in spare if not _is_yes_or_no(answer)] or spare
    form = _telling_features(question.answer)
    spare.sort(key=lambda answer: [mine != its for mine, its in zip(form, _telling_features(answer))])
    return question._replace(wrong=tuple(spare[: MOST_EXITS - 1]))


def _spare_answers(question: Question, questions: Sequence[Question], rng: Rng) -> list[str]:
    """Return the other answers, each once and shuffled, without any that is right for this question too."""
    ask = plain_form(question.ask)
    right = {plain_form(other.answer): other.answer for other in questions if plain_form(other.ask) == ask}
    answers = {plain_form(other.answer): other.answer for other in questions}
    spare = rng.shuffled(answer for form, answer in answers.items() if form not in right)
    return [answer for answer in spare if not any(are_same(answer, other) for other in right.values())]


def _is_yes_or_no(answer: str) -> bool:
    return any(plain_form(answer) in pair for pair in OPPOSITES)


def _opposite(question: Question, spare: Sequence[str]) -> str:
    """Return `no` for `yes`, as the author spells it elsewhere, or else with the capitals of the answer."""
    given = plain_form(question.answer)
    opposites = [word for pair in OPPOSITES if given in pair for word in pair if word != given]
    for answer in spare:
        if plain_form(answer) in opposites:
            return answer
    # `No` is both English and Spanish.
    word = "sí" if "sí" in opposites and "¿" in question.ask else opposites[0]
    if question.answer.isupper():
        return word.upper()
    return word.capitalize() if question.answer[0].isupper() else word


@lru_cache(maxsize=2048)
def _telling_features(answer: str) -> tuple[object, ...]:
    """Return what would give an answer away among others, the most telling first."""
    return bool(NUMBER.search(answer)), answer[:1].isupper(), len(answer) > 15


MAKERS = {2: QuestionsMaker}
