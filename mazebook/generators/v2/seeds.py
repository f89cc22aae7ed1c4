"""Seeds and ramps that survive editing: a maze follows from what is asked for, and not from where."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from mazebook.core.difficulty import level_for_age
from mazebook.core.puzzles import TASKS
from mazebook.core.rng import derive_seed, seed_number
from mazebook.generators.generator import FIGURE, Position, Ramp, Seeding, Step
from mazebook.generators.v1 import seeds as by_position
from mazebook.generators.v1.seeds import along, size_along

SPREAD = 0.88
"""The share of a level that a ramp uses. It stays clear of the thresholds, so a near miss is still right."""
FEWEST_SIZES = 5
"""A ramp of sizes has no need of every size, so this many rounds of a cycling list will do."""
GRAIN = 1024
"""In how many parts a size follows a ramp of levels."""


def seeds(positions: Sequence[Position]) -> list[Seeding]:
    """Equal requests draw on one series of seeds, so an edit that adds mazes only takes more of it."""
    taken: Counter[Hashable] = Counter()
    seedings = {}
    for index, at in sorted(enumerate(positions), key=lambda entry: not entry[1].is_own_seed):
        request, arrival = at.request, at.step.arrival
        # A figure must not give away one of the book's puzzles.
        seed = derive_seed(at.seed, FIGURE) if at.group == FIGURE and not at.states_seed else at.seed
        series = seed, at.seat, arrival, replace(request, insists=True)
        turn = 0 if at.is_own_seed else taken[series]
        taken[series] += 1
        # The first has the seed itself, as in `mazebook maze`, and so stays when `count` rises from 1.
        if turn or arrival or at.seat:
            seed = derive_seed(seed, request.task, arrival, turn, *at.seat or ())
        task = list(TASKS).index(request.task)
        rank = turn, arrival, task, repr((seed, request.recipe, request.difficulty))
        # No pupil's maze gives way to another's, or a newcomer could change it.
        seedings[index] = Seeding(seed_number(seed), rank, pool=at.seat)
    return [seedings[index] for index in range(len(positions))]


def steps(ramp: Ramp) -> list[Step]:
    """Each count has all the steps of the count before it, and one more."""
    if ramp.levels and ramp.levels[0] != ramp.levels[1]:
        return _level_steps(ramp, *ramp.levels)
    even = by_position.steps(ramp)
    if not ramp.sizes or ramp.sizes[0] == ramp.sizes[1]:
        return even
    first, last = ramp.sizes
    rows = (last.rows or last.columns) - (first.rows or first.columns)
    span = 1 + max(abs(last.columns - first.columns), abs(rows))
    return [
        step._replace(size=size_along(first, last, rung, span), arrival=arrival)
        for step, (rung, _, arrival) in zip(even, _climb(ramp, span, min(span, FEWEST_SIZES)))
    ]


def _level_steps(ramp: Ramp, first: int, last: int) -> list[Step]:
    span, way = abs(last - first) + 1, 1 if last > first else -1
    found = []
    for place, (rung, offset, arrival) in enumerate(_climb(ramp, span, span)):
        share = min(max((rung + offset) / (span - 1), 0), 1)
        size = size_along(*ramp.sizes, round(share * GRAIN), GRAIN + 1) if ramp.sizes else None
        age = (
            _age(ramp.ages, first + way * rung, along(*ramp.ages, place, ramp.length)) if ramp.ages else None
        )
        found.append(Step(first + way * (rung + offset), size, age, arrival))
    return found


def _age(ages: tuple[int, int], level: int, near: int) -> int:
    """The nearest that is offered this level."""
    suited = (age for age in range(min(ages), max(ages) + 1) if level_for_age(age) == level)
    return min(suited, key=lambda age: abs(age - near))


def _climb(ramp: Ramp, span: int, rounds: int) -> list[tuple[int, float, int]]:
    """For each place its rung, how far it lies from the rung's middle, and its arrival.

    A new step would move all later ones on to the next item of a list that cycles. So where the list
    comes round that many times, each item climbs a ramp of its own; interleaved, these still never fall.
    """
    count, period = ramp.length, ramp.period
    lanes = period if count >= 2 * period and count > (rounds - 1) * period else 1
    climbs = [_nested(span, len(range(lane, count, lanes))) for lane in range(lanes)]
    return [climbs[place % lanes][place // lanes] for place in range(count)]


def _nested(span: int, count: int) -> list[tuple[int, float, int]]:
    """The rungs take turns: the two ends first, and then whichever halves a gap."""
    between = (round(_halving(n) * (span - 1)) for n in range(1, 2 * min(span, count)))
    rungs = list(dict.fromkeys([0, span - 1, *between]))
    return sorted((rungs[n % span], (_halving(n // span + 1) - 0.5) * SPREAD, n) for n in range(count))


def _halving(number: int) -> float:
    """Van der Corput's sequence, from 1: 1/2, 1/4, 3/4, 1/8, 5/8 and so on."""
    return int(f"{number:b}"[::-1], 2) / (1 << number.bit_length())
