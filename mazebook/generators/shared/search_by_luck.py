"""Finds a maze of the right level by luck: makes one after another until an effort is near enough."""

from dataclasses import replace
from statistics import median
from typing import Any, NamedTuple

from mazebook.core import Size, effort_at, rules_of
from mazebook.generators.generator import SearchResult
from mazebook.generators.shared.candidates import Candidates
from mazebook.generators.shared.misses import has_missed, miss
from mazebook.generators.shared.sizes import (
    SizeRange,
    no_maze_error,
    out_of_reach_warning,
    sample_efforts,
    size_range_of,
)

ROUND = 12
"""After so many candidates without a hit, the search thinks again about the size and the target."""
TOLERANCES = (0.03, 0.035, 0.04, 0.045)
"""Round by round, an effort is near enough if it misses the target by no more than this share."""
PICTURE_TRIALS = 5
MOST_TRIES = 360
MOST_CELLS_TRIED = 500_000


class TriedMaze(NamedTuple):
    """What is remembered of a candidate. The maze may be large, and can be made again from the rest."""

    effort: int
    size: Size
    number: int


def search_by_luck(request: Candidates) -> SearchResult:
    """Return the maze that best answers the request, or raise a `MazeError` that says why there is none."""
    sizes = size_range_of(request.family)
    if request.recipe_at(request.size) if request.size else sizes.least:
        if request.difficulty is not None and (choice := _nearest_maze(request, request.difficulty, sizes)):
            return choice
        if request.difficulty is None and request.size:
            maze = next(request.fair_mazes(request.size, _tries(sizes, request.size)), None)
            if maze:
                return SearchResult(maze)
    if not (too_large := request.maker.too_large(request.recipe)):
        raise no_maze_error(request, sizes)
    # Every maze is too large for some key. So one is found without that key, and then given the key back.
    asked: dict[str, Any] = {too_large.key: getattr(request.recipe, too_large.key)}
    maze, effort, _ = search_by_luck(replace(request, recipe=request.recipe.without(too_large.key)))
    remedy = f"use `size: {sizes.usable[-1]}`, or {too_large.remedy}" if sizes.usable else too_large.remedy
    maze = request.generate(replace(maze.recipe, **asked))
    return SearchResult(maze, effort, f"{too_large.problem}; {remedy}")


def _nearest_maze(request: Candidates, position: float, sizes: SizeRange) -> SearchResult | None:
    """Return the first candidate that is near enough to a position on the scale of levels, or the nearest."""
    target = max(1, effort_at(position))
    size = request.size or sizes.nearest(target / sizes.effort_per_cell)
    if not (request.size or request.insists) and _is_beyond_sizes(
        sizes, size, target / sizes.effort_per_cell
    ):
        target = sizes.cells(size) * sizes.effort_per_cell  # Nobody asked, so an ordinary maze will do.
    if request.picture:
        size, target = _aim_picture(request, sizes, size, target)
    tried: list[TriedMaze] = []
    for number in range(_tries(sizes, size)):
        if number and number % ROUND == 0:
            size, target = _aim_again(request, sizes, size, target, tried)
        if maze := request.candidate(size, number):
            tried.append(TriedMaze(rules_of(maze).effort, size, number))
        best = min(tried, key=lambda entry: miss(entry.effort, target), default=None)
        tolerance = TOLERANCES[min(number // ROUND, len(TOLERANCES) - 1)]
        if best and miss(best.effort, target) <= (False, tolerance):
            break
    if best and best.number != number:
        maze = request.candidate(best.size, best.number)
    if not (best and maze):
        return None
    if not has_missed(request, best.effort, position):
        return SearchResult(maze, best.effort)
    reach = _reach(request, sizes, best.size) or [best.effort]
    return SearchResult(maze, best.effort, out_of_reach_warning(request, sizes, best.size, reach))


def _aim_again(
    request: Candidates, sizes: SizeRange, size: Size, target: float, tried: list[TriedMaze]
) -> tuple[Size, float]:
    """Return a better size for the target or, where there is none, the nearest target within reach."""
    seen = [entry.effort for entry in tried if entry.size == size]
    # The target lies within the middle half of the efforts.
    if len(seen) / 4 <= sum(effort > target for effort in seen) <= len(seen) * 3 / 4:
        return size, target  # Merely unlucky so far.
    better = request.size or sizes.nearest(sizes.cells(size) * target / max(1, median(seen)))
    if all(entry.size != better for entry in tried):
        return better, target

    # The target lies beyond the sizes or between two. Fixed samples make all its mazes settle alike.
    return _best_aim({at: _reach(request, sizes, at) or seen for at in (better, size)}, target)


def _aim_picture(request: Candidates, sizes: SizeRange, size: Size, target: float) -> tuple[Size, float]:
    """Return the size and target to try for a hidden picture."""
    # The picture fixes most of the route, so each size has nearly one effort, and luck cannot change it.
    samples: dict[Size, list[int]] = {}
    while size not in samples:
        samples[size] = sample_efforts(request.family, size, PICTURE_TRIALS)
        size = request.size or sizes.nearest(sizes.cells(size) * target / median(samples[size]))
    return _best_aim(samples, target)


def _best_aim(samples: dict[Size, list[int]], target: float) -> tuple[Size, float]:
    """Return the size whose efforts come nearest to the target, and the nearest effort in its range."""
    aims = ((size, max(min(target, max(sample)), min(sample), 1)) for size, sample in samples.items())
    return min(aims, key=lambda aim: miss(aim[1], target))


def _is_beyond_sizes(sizes: SizeRange, size: Size, wanted: float) -> bool:
    """Return whether `wanted` cells lie outside the usable sizes, and `size` is the last on that side."""
    is_outside = not sizes.cells(sizes.usable[0]) <= wanted <= sizes.cells(sizes.usable[-1])
    return is_outside and size == sizes.nearest(wanted)


def _tries(sizes: SizeRange, size: Size) -> int:
    """Return how many candidates to try at a size: fewer where each takes longer."""
    is_slow = sizes.family.picture or sizes.family.recipe.braid or sizes.family.maker.may_be_unfair
    return max(2, min(MOST_TRIES, MOST_CELLS_TRIED // (sizes.cells(size) * (3 if is_slow else 1))))


def _reach(request: Candidates, sizes: SizeRange, size: Size) -> list[int]:
    """Return the efforts that a size can reach, from a sample so small that a search can match its ends."""
    return sample_efforts(request.family, size, max(2, _tries(sizes, size) // 6))
