"""Generator 1's seeds, which go by position: a maze follows from its chapter, its group and its place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median_low

from mazebook.core import derive_seed, position_of, seed_number
from mazebook.generators.generator import EffortOf, Position, Seeding
from mazebook.generators.request import MazeRequest

RETRIES = 200
SAMPLES = 15


def seeds(positions: Sequence[Position]) -> Iterator[Seeding]:
    """Yield the seed of each maze in a document."""
    for at in positions:
        seed = derive_seed(at.seed, at.chapter, at.group, at.place, *at.seat or ())
        # Pupils go by who they are and not by their place in the list, which is free to change.
        name, level, namesakes = at.seat or ("", None, 0)
        yield Seeding(seed_number(at.seed) if at.is_own_seed else seed, rank=(name, level or 0, namesakes))


def replacements(request: MazeRequest, salt: tuple[object, ...]) -> Iterator[MazeRequest]:
    """Yield the request with other seeds, to try in place of a maze that came out like another."""
    for attempt in range(RETRIES):
        other = request.with_seed(derive_seed(request.recipe.seed, *salt, attempt))
        # The last attempts give up on the difficulty, which may be what leaves so few to choose from.
        yield replace(other, difficulty=None) if attempt > RETRIES // 4 and other.size else other


def usual_difficulty(request: MazeRequest, effort_of: EffortOf) -> float | None:
    """Return the level that the request's size typically gives, or None if it gives no maze."""
    tries = (effort_of(request.with_seed(seed)) for seed in range(SAMPLES))
    efforts = [effort for effort in tries if effort is not None]
    return position_of(median_low(efforts)) if efforts else None
