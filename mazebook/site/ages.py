"""Works out the ages that a maze suits, from the age that was stated for it or else from its level."""

from collections.abc import Iterable

from mazebook.compose.documents import Puzzle
from mazebook.core import ADULT_AGE, AGES_WITH_LEVELS
from mazebook.generators import GENERATORS
from mazebook.generators.makers import maker_of

FIRST_READERS = (6, 7)
"""However easy its level, a maze whose rule must be read is for these ages at least."""
TEENAGE_LEVELS_FROM_AGE = 12
"""Nobody outgrows a level that is meant for this age or more: books for adults are made of them."""

AgeRange = tuple[int, int]
"""The youngest and the oldest age. `ADULT_AGE` stands for every age from there up."""


def ages_of(puzzle: Puzzle) -> AgeRange:
    """Return the ages that a puzzle suits. A level that is beyond every child's is for adults."""
    if puzzle.age:
        age = min(puzzle.age, ADULT_AGE)
        return age, age
    maker = maker_of(puzzle.kind, max(GENERATORS))
    youngest = next((age for age in AGES_WITH_LEVELS if maker.level_at_age(age) >= puzzle.level), ADULT_AGE)
    if youngest >= TEENAGE_LEVELS_FROM_AGE:
        return youngest, ADULT_AGE
    oldest = max(
        (age for age in AGES_WITH_LEVELS if maker.level_at_age(age) == puzzle.level), default=youngest
    )
    has_rule = puzzle.kind.key or puzzle.look.prompt_label
    if has_rule and youngest < FIRST_READERS[0]:
        return FIRST_READERS[0], max(oldest, FIRST_READERS[1])
    return youngest, oldest


def span_of(ranges: Iterable[AgeRange | None]) -> AgeRange | None:
    """Return the range that holds all of these, or None if there are none."""
    ends = [age for ages in ranges if ages for age in ages]
    return (min(ends), max(ends)) if ends else None
