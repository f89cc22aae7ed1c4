"""Lays a small child's first mazes: one path with no fork, and then with one wrong turn or two."""

from collections.abc import Sequence
from itertools import chain, pairwise

from mazebook.core import Grid, Passage, Rng, ShortRouteError, distance, flood, random_path, squared_distance

WRONG_TURNS = {"one-fork": 1, "two-forks": 2}
DRAFTS = 120
LEAST_WRONG_TURN_CELLS = 3
MOST_WRONG_TURN_CELLS = 5
FORK_SPACING_CELLS = 3
"""A fork lies at least so many steps from an end and from another fork, so choices come one at a time."""
HAIRPIN_COST = 60
"""A draft's sharpest kind of turn counts as much against it as so much land that is left far from a path."""

Draft = list[list[int]]
"""The route, and then each wrong turn, which begins with its fork."""


def first_passages(grid: Grid, course: str, ends: tuple[int, int], rng: Rng) -> list[Passage]:
    """Return the passages of whichever of many drafts fills the page best."""
    drafts = [_draft(grid, WRONG_TURNS.get(course, 0), ends, rng) for _ in range(DRAFTS)]
    if not any(drafts):
        raise ShortRouteError(f"there is no room for `{course}` at this size; use a larger one", "size")
    best = min(filter(None, drafts), key=lambda draft: _cost(grid, draft))
    return [passage for line in best for passage in pairwise(line)]


def _draft(grid: Grid, wrong_turns: int, ends: tuple[int, int], rng: Rng) -> Draft | None:
    """Return a random route with so many wrong turns, or None if it leaves no room for them."""
    route = random_path(grid.neighbours, *ends, rng)
    draft = [route]
    places = list(range(FORK_SPACING_CELLS - 1, len(route) - FORK_SPACING_CELLS))
    for _ in range(wrong_turns):
        if not places:
            return None
        place = rng.pick(places)
        places = [other for other in places if abs(other - place) >= FORK_SPACING_CELLS]
        draft.append(_wrong_turn(grid, route[place], set(chain(*draft)), rng))
        if len(draft[-1]) <= LEAST_WRONG_TURN_CELLS:
            return None
    return draft


def _wrong_turn(grid: Grid, fork: int, taken: set[int], rng: Rng) -> list[int]:
    """Return a walk from the fork, which tends away from it."""
    walk = [fork]
    while len(walk) <= MOST_WRONG_TURN_CELLS:
        options = [cell for cell in grid.neighbours[walk[-1]] if cell not in taken and cell not in walk]
        if not options:
            break
        two = rng.shuffled(options)[:2]
        walk.append(max(two, key=lambda cell: squared_distance(grid.centres[cell], grid.centres[fork])))
    return walk


def _cost(grid: Grid, draft: Draft) -> int:
    """Return how much of the page a draft leaves empty, and how cramped its turns are. Lower is better."""
    used = list(chain(*draft))
    nearest = _nearest_used(grid, used)
    emptiness = sum(round(distance(grid.centres[cell], grid.centres[near])) for cell, near in nearest)
    hairpins = sum(c in grid.neighbours[a] for line in draft for a, c in zip(line, line[2:]))
    return emptiness + HAIRPIN_COST * (hairpins * 3 + len(used))


def _nearest_used(grid: Grid, used: Sequence[int]) -> list[tuple[int, int]]:
    """Return each cell, with the used cell that is the fewest steps from it."""
    spread = flood(grid.neighbours, *dict.fromkeys(used))
    return [(cell, spread.path_to(cell)[0]) for cell in spread.order]
