"""Generator 3's ramps, in which a higher `count` always adds a maze and replaces none.

Mazes arrive one by one, and each is settled for good when it does: first its height on the ramp, and then
its turn in the group's lists. The pages show them by height. A ramp climbs by rungs, each of which is an age,
a level, a size or a number of floors.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from mazebook.core import ADULT_AGE, level_for_age
from mazebook.generators.generator import Ramp, Step
from mazebook.generators.shared.ramps import even_steps, size_along
from mazebook.generators.v2.seeds import SIZE_PARTS, rung_order, van_der_corput
from mazebook.generators.v3.turns import Height, deal_turns

SPREAD = 0.8
"""The share of a level that a ramp uses. It stays clear of the thresholds, so a near miss is still right."""
LEVEL_ONE_BEGINS = 0.5
"""Positions on the scale of levels below this are for the youngest, who can have no lower level than 1."""
POSITION_FOR_TODDLERS = {2: -1, 3: 0}
"""Where the youngest ages lie on the scale of levels. They count as level 1, but are easier."""


class Band(NamedTuple):
    """The stretch of the scale of levels that one rung of a ramp covers, and the age that it is for."""

    first: float
    last: float
    age: int | None = None

    def at(self, share: float) -> float:
        return self.first + (self.last - self.first) * share


def steps(ramp: Ramp) -> list[Step]:
    """Return the step of each maze in a group. A longer group has all the steps of a shorter one."""
    bands = _bands(ramp)
    span = len(bands) or _size_span(ramp) or (ramp.floors and _span(*ramp.floors))
    if not span:
        return [step._replace(arrival=place, turn=place) for place, step in enumerate(even_steps(ramp))]
    (flat,) = even_steps(ramp._replace(length=1))
    found = []
    for (rung, share), arrival, turn in deal_turns(_heights(span), span, ramp.length, ramp.lists):
        step = flat._replace(arrival=arrival, turn=turn)
        progress = (rung + share) / span
        if bands:
            step = step._replace(difficulty=bands[rung].at(share), age=bands[rung].age)
        if ramp.sizes:
            along = (round(progress * SIZE_PARTS), SIZE_PARTS + 1) if bands else (rung, span)
            step = step._replace(size=size_along(*ramp.sizes, *along) if _size_span(ramp) else flat.size)
        if ramp.floors:
            floors = _from_to(*ramp.floors)
            step = step._replace(floors=floors[min(int(progress * len(floors)), len(floors) - 1)])
        found.append(step)
    return found


def _heights(span: int) -> Iterator[Height]:
    """Yield heights without end: the ramp's foot, its top, and then each rung in turn, halving its gaps."""
    if span == 1:
        # A quarter comes before a half, so that three mazes for age 2 are one of each of its courses.
        yield from (Height(0, share) for share in (0, 1, 0.25, 0.5))
        yield from (Height(0, van_der_corput(visit)) for visit in count(3))
    rungs = rung_order(span, span)
    for visit in count():
        at_the_ends = {0: van_der_corput(visit), span - 1: 1 - van_der_corput(visit)}
        yield from (Height(rung, at_the_ends.get(rung, van_der_corput(visit + 1))) for rung in rungs)


def _bands(ramp: Ramp) -> list[Band]:
    """Return a band for each rung of a ramp of ages or levels, or none if all its mazes are equally hard."""
    ends = ramp.ages or ramp.levels
    if not ends:
        return []
    low, high = sorted(ends)
    bands = _age_bands(low, high) if ramp.ages else [_band(level) for level in range(low, high + 1)]
    if len(bands) == 1 and bands[0].age not in POSITION_FOR_TODDLERS:
        return []
    return bands if ends[0] == low else [Band(last, first, age) for first, last, age in reversed(bands)]


def _age_bands(youngest: int, oldest: int) -> list[Band]:
    """Return a band for each age. Ages of one level share it, and all adults count as one age."""
    ages = range(youngest, max(youngest, min(oldest, ADULT_AGE)) + 1)
    positions = [POSITION_FOR_TODDLERS.get(age, level_for_age(age)) for age in ages]
    bands = []
    for index, (age, position) in enumerate(zip(ages, positions)):
        if index and position - positions[index - 1] > 1:
            bands.append(_band(position - 1, age))  # Level 1 is no age's own, but leads to level 2.
        whole, parts = _band(position), positions.count(position)
        part = index - positions.index(position)
        bands.append(Band(whole.at(part / parts), whole.at((part + 1) / parts), age))
    return bands


def _band(position: int, age: int | None = None) -> Band:
    return Band(position - SPREAD / 2, position + SPREAD / 2, age)


def _size_span(ramp: Ramp) -> int:
    """Return how many sizes the ramp passes through, or 0 if its size does not change."""
    if not ramp.sizes:
        return 0
    first, last = ramp.sizes
    return max(map(_span, first.sides, last.sides))


def _span(first: int, last: int) -> int:
    """Return how many whole numbers there are from the first to the last, or 0 if the two are the same."""
    return 0 if first == last else abs(last - first) + 1


def _from_to(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
