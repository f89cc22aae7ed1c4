"""Seeds and ramps by position: a maze follows from its chapter, its group's place and its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median_low

from mazebook.core.difficulty import position_of, ramp
from mazebook.core.grids.tiling import Size
from mazebook.core.rng import derive_seed, seed_number
from mazebook.generators.generator import EffortOf, Position, Ramp, Seeding, Step
from mazebook.generators.request import MazeRequest

RETRIES = 200
SAMPLES = 15


def steps(asked: Ramp) -> list[Step]:
    levels, sizes, ages, count, _ = asked
    return [
        Step(
            ramp(*levels, place, count) if levels else None,
            size_along(*sizes, place, count) if sizes else None,
            along(*ages, place, count) if ages else None,
        )
        for place in range(count)
    ]


def along(first: int, last: int, place: int, count: int) -> int:
    """The whole number that lies nearest to its place on a ramp."""
    return first + (2 * (last - first) * place + count - 1) // (2 * (count - 1)) if count > 1 else first


def size_along(first: Size, last: Size, place: int, count: int) -> Size:
    rows = along(first.rows or first.columns, last.rows or last.columns, place, count)
    return Size(along(first.columns, last.columns, place, count), rows if first.rows or last.rows else None)


def seeds(positions: Sequence[Position]) -> list[Seeding]:
    return list(map(_seeding, positions))


def _seeding(at: Position) -> Seeding:
    seed = derive_seed(at.seed, at.chapter, at.group, at.place, *at.seat or ())
    # Pupils go by who they are and not by their place in the list, which is free to change.
    name, level, namesakes = at.seat or ("", None, 0)
    return Seeding(seed_number(at.seed) if at.is_own_seed else seed, (name, level or 0, namesakes))


def replacements(request: MazeRequest, salt: tuple[object, ...]) -> Iterator[MazeRequest]:
    for attempt in range(RETRIES):
        other = request.with_seed(derive_seed(request.recipe.seed, *salt, attempt))
        # The last attempts give up on the difficulty, which may be what leaves so few to choose from.
        yield replace(other, difficulty=None) if attempt > RETRIES // 4 and other.size else other


def usual_difficulty(request: MazeRequest, effort_of: EffortOf) -> float | None:
    tries = (effort_of(request.with_seed(seed)) for seed in range(SAMPLES))
    efforts = [effort for effort in tries if effort is not None]
    return position_of(median_low(efforts)) if efforts else None
