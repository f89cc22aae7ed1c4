"""Generator 2's seeds and ramps, which survive editing: a maze follows from its keys, not its position.

A ramp climbs by rungs, each of which is a level or a size. A step's arrival is the number of steps that the
ramp had before it gained that one. So a higher `count` adds mazes, and keeps those that were there.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from mazebook.core import derive_seed, level_for_age, seed_number
from mazebook.core.puzzles.tasks import TASKS
from mazebook.generators.generator import FIGURE, Position, Ramp, Seeding, Step
from mazebook.generators.shared.ramps import even_steps, number_along, size_along

SPREAD = 0.88
"""The share of a level that a ramp uses. It stays clear of the thresholds, so a near miss is still right."""
FEWEST_SIZES = 5
"""A ramp of sizes has no need of every size, so this many rounds of a cycling list will do."""
SIZE_PARTS = 1024
"""Where sizes follow a ramp of levels, the way from the first size to the last is cut into so many parts."""


def seeds(positions: Sequence[Position]) -> list[Seeding]:
    """Return the seed of each maze in a document.

    Equal requests draw on one series of seeds, so an edit that adds mazes only takes more of the series.
    """
    taken: Counter[Hashable] = Counter()
    seedings = {}
    for index, at in sorted(enumerate(positions), key=lambda entry: not entry[1].is_own_seed):
        arrival = at.step.arrival
        # A figure must not give away one of the book's puzzles.
        seed = derive_seed(at.seed, FIGURE) if at.group == FIGURE and not at.states_seed else at.seed
        series = seed, at.seat, arrival, replace(at.request, insists=True, age=None)
        turn = 0 if at.is_own_seed else taken[series]
        taken[series] += 1
        # The first has the seed itself, as in `mazebook maze`, and so stays when `count` rises from 1.
        if turn or arrival or at.seat:
            seed = derive_seed(seed, at.request.task, arrival, turn, *at.seat or ())
        task = list(TASKS).index(at.request.task)
        rank = turn, arrival, task, repr((seed, at.request.recipe, at.request.difficulty))
        # No pupil's maze gives way to another's, or a newcomer could change it.
        seedings[index] = Seeding(seed_number(seed), rank, pool=at.seat)
    return [seedings[index] for index in range(len(positions))]


def steps(ramp: Ramp) -> list[Step]:
    """Return the level, size and age of each maze in a group. A longer group keeps a shorter one's steps."""
    if ramp.levels and ramp.levels[0] != ramp.levels[1]:
        return list(_level_steps(ramp, *ramp.levels))
    even = even_steps(ramp)
    if not ramp.sizes or ramp.sizes[0] == ramp.sizes[1]:
        return even
    first, last = ramp.sizes
    span = 1 + max(abs(end - start) for start, end in zip(first.sides, last.sides))
    return [
        step._replace(size=size_along(first, last, rung, span), arrival=arrival)
        for step, (rung, _, arrival) in zip(even, _rungs_by_place(ramp, span, min(span, FEWEST_SIZES)))
    ]


def _level_steps(ramp: Ramp, first: int, last: int) -> Iterator[Step]:
    """Yield the steps of a ramp from one level to another. Any sizes and ages follow the levels."""
    span = abs(last - first) + 1
    sign = 1 if last > first else -1
    for place, (rung, offset, arrival) in enumerate(_rungs_by_place(ramp, span, span)):
        share = min(max((rung + offset) / (span - 1), 0), 1)
        yield Step(
            difficulty=first + sign * (rung + offset),
            size=size_along(*ramp.sizes, round(share * SIZE_PARTS), SIZE_PARTS + 1) if ramp.sizes else None,
            age=_age_at(ramp.ages, first + sign * rung, place, ramp.length) if ramp.ages else None,
            arrival=arrival,
        )


def _age_at(ages: tuple[int, int], level: int, place: int, count: int) -> int:
    """Return the age that is offered this level and lies nearest to its place on an even ramp of ages."""
    suited = (age for age in range(min(ages), max(ages) + 1) if level_for_age(age) == level)
    return min(suited, key=lambda age: abs(age - number_along(*ages, place, count)))


def _rungs_by_place(ramp: Ramp, span: int, rounds: int) -> list[tuple[int, float, int]]:
    """Return, for each place, which of `span` rungs it is on, its offset from the middle, and its arrival.

    A new step would move all later ones on to the next item of a list that cycles. So where the list
    comes round `rounds` times, each item climbs a ramp of its own. Interleaved, these still never fall.
    """
    is_cycling = ramp.length >= 2 * ramp.period and ramp.length > (rounds - 1) * ramp.period
    lanes = ramp.period if is_cycling else 1
    climbs = [_nested_rungs(span, len(range(lane, ramp.length, lanes))) for lane in range(lanes)]
    return [climbs[place % lanes][place // lanes] for place in range(ramp.length)]


def _nested_rungs(span: int, count: int) -> list[tuple[int, float, int]]:
    """Return `count` steps as `(rung, offset, arrival)` in rising order, with those of any lower count."""
    rungs = rung_order(span, count)
    return sorted((rungs[n % span], (van_der_corput(n // span + 1) - 0.5) * SPREAD, n) for n in range(count))


def rung_order(span: int, count: int) -> list[int]:
    """Return the rungs on which `count` steps arrive in turn: the ends, and then whichever halves a gap."""
    between = (round(van_der_corput(n) * (span - 1)) for n in range(1, 2 * min(span, count)))
    return list(dict.fromkeys([0, span - 1, *between]))


def van_der_corput(number: int) -> float:
    """Return a term of van der Corput's sequence, which from 1 is 1/2, 1/4, 3/4, 1/8, 5/8 and so on."""
    return int(f"{number:b}"[::-1], 2) / (1 << number.bit_length())
