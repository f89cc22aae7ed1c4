"""From what an author asks for to the maze that best answers it."""

from dataclasses import replace
from statistics import median
from typing import Any, NamedTuple

from mazebook.core.difficulty import LEVELS, effort_at, level_of
from mazebook.core.errors import MazeError
from mazebook.core.grids.tiling import Size
from mazebook.core.puzzles import effort_of
from mazebook.generators.generator import SearchResult
from mazebook.generators.v1.candidates import Candidates
from mazebook.generators.v1.sizes import SizeRange, efforts, size_range_of

ROUND = 12
"""After so many candidates without a hit, the search thinks again about the size and the target."""
TOLERANCES = (0.03, 0.035, 0.04, 0.045)
"""How far from the target will do, round by round."""
PICTURE_TRIALS = 5
MOST_TRIES, MOST_CELLS = 360, 500_000


class Tried(NamedTuple):
    """A candidate without its maze, which may be large."""

    effort: int
    size: Size
    number: int


def search(request: Candidates) -> SearchResult:
    sizes = size_range_of(request.family)
    if request.recipe_at(request.size) if request.size else sizes.least:
        if request.difficulty is not None and (choice := _nearest(request, request.difficulty, sizes)):
            return choice
        if request.difficulty is None and request.size:
            mazes = (request.candidate(request.size, number) for number in range(_tries(sizes, request.size)))
            if maze := next(filter(None, mazes), None):
                return SearchResult(maze)
    if not (ceiling := request.kind.ceiling(request.recipe)):
        raise misfit(request, sizes)
    # No maze stays under it. One is found without that key, and then given it back.
    asked: dict[str, Any] = {ceiling.key: getattr(request.recipe, ceiling.key)}
    maze, effort, _ = search(replace(request, recipe=request.recipe.without(ceiling.key)))
    remedy = f"use `size: {sizes.usable[-1]}`, or {ceiling.remedy}" if sizes.usable else ceiling.remedy
    maze = request.generate(replace(maze.recipe, **asked))
    return SearchResult(maze, effort, f"{ceiling.problem}; {remedy}")


def _nearest(request: Candidates, position: float, sizes: SizeRange) -> SearchResult | None:
    """The first candidate that is near enough to the position's effort, or else the nearest."""
    target, level = max(1, effort_at(position)), min(max(round(position), LEVELS[0]), LEVELS[-1])
    size = request.size or sizes.nearest(target / sizes.effort_per_cell)
    if not (request.size or request.insists) and _is_at_end(sizes, size, target / sizes.effort_per_cell):
        target = sizes.cells(size) * sizes.effort_per_cell  # Nobody asked, so an ordinary maze will do.
    if request.picture:
        size, target = _aim_picture(request, sizes, size, target)
    tried: list[Tried] = []
    for number in range(_tries(sizes, size)):
        if number and number % ROUND == 0:
            size, target = _aim_again(request, sizes, size, target, tried)
        if maze := request.candidate(size, number):
            tried.append(Tried(effort_of(maze), size, number))
        best = min(tried, key=lambda entry: miss(entry.effort, target), default=None)
        tolerance = TOLERANCES[min(number // ROUND, len(TOLERANCES) - 1)]
        if best and miss(best.effort, target) <= (False, tolerance):
            break
    if best and best.number != number:
        maze = request.candidate(best.size, best.number)
    if not (best and maze):
        return None
    missed = request.insists and level_of(best.effort) != level
    if not missed:
        return SearchResult(maze, best.effort)
    reach = _reach(request, sizes, best.size) or [best.effort]
    return SearchResult(maze, best.effort, out_of_reach(request, sizes, best.size, reach))


def miss(effort: float, target: float) -> tuple[bool, float]:
    """Whether the effort is of another level, and its share off the target beyond what rounding explains."""
    return level_of(round(effort)) != level_of(round(target)), max(0, abs(effort - target) - 0.5) / target


def _aim_again(
    request: Candidates, sizes: SizeRange, size: Size, target: float, tried: list[Tried]
) -> tuple[Size, float]:
    """A better size for the target or, where there is none, the nearest target that can be reached."""
    seen = [entry.effort for entry in tried if entry.size == size]
    if len(seen) / 4 <= sum(effort > target for effort in seen) <= len(seen) * 3 / 4:
        return size, target  # Merely unlucky so far.
    better = request.size or sizes.nearest(sizes.cells(size) * target / max(1, median(seen)))
    if all(entry.size != better for entry in tried):
        return better, target

    # The target lies beyond the sizes or between two. Fixed samples make all its mazes settle alike.
    return _best_aim({at: _reach(request, sizes, at) or seen for at in (better, size)}, target)


def _aim_picture(request: Candidates, sizes: SizeRange, size: Size, target: float) -> tuple[Size, float]:
    """A picture fixes most of the route, so each size has nearly one effort and a search would be in vain."""
    samples: dict[Size, list[int]] = {}
    while size not in samples:
        samples[size] = efforts(request.family, size, PICTURE_TRIALS)
        size = request.size or sizes.nearest(sizes.cells(size) * target / median(samples[size]))
    return _best_aim(samples, target)


def _best_aim(samples: dict[Size, list[int]], target: float) -> tuple[Size, float]:
    """The size whose efforts come nearest to the target, and how near they come."""
    aims = ((size, max(min(target, max(sample)), min(sample), 1)) for size, sample in samples.items())
    return min(aims, key=lambda aim: miss(aim[1], target))


def _is_at_end(sizes: SizeRange, size: Size, wanted: float) -> bool:
    """Whether the range has no further size in the direction of so many cells."""
    is_outside = not sizes.cells(sizes.usable[0]) <= wanted <= sizes.cells(sizes.usable[-1])
    return is_outside and size == sizes.nearest(wanted)


def _tries(sizes: SizeRange, size: Size) -> int:
    is_slow = sizes.family.picture or sizes.family.recipe.braid or sizes.family.kind.is_demanding
    return max(2, min(MOST_TRIES, MOST_CELLS // (sizes.cells(size) * (3 if is_slow else 1))))


def _reach(request: Candidates, sizes: SizeRange, size: Size) -> list[int]:
    """A sample so much smaller than a search that the search can match its extremes."""
    return efforts(request.family, size, max(2, _tries(sizes, size) // 6))


def out_of_reach(request: Candidates, sizes: SizeRange, size: Size, reach: list[int]) -> str:
    """`reach` has the efforts that can be had, from the least up."""
    low, high = level_of(reach[0]), level_of(reach[-1])
    levels = f"level {low}" if low == high else f"levels {low} to {high}"
    if low > (request.difficulty or 0):
        levels = f"{levels} (harder than you asked for)"
    if request.size:
        problem = f"size {request.size} reaches only {levels} with this kind of maze"
        return f"{problem}, so the nearest was taken; ask for that, or change or remove `size`"
    is_shaped = request.shape or request.picture
    bulky_part = request.kind.bulky_part or (("shape", "use a simpler one") if is_shaped else None)
    if size == sizes.least and bulky_part:
        needy, remedy = bulky_part
        return f"this {needy} needs size {size}, which reaches only {levels}; ask for that, or {remedy}"
    problem = f"size {size}, the nearest that suits this kind of maze, reaches only {levels}"
    return f"{problem}; ask for that, or give a `size`"


def misfit(request: Candidates, sizes: SizeRange) -> MazeError:
    """Why no maze will do, with a size at which one would."""
    size, recipe = request.size, request.recipe
    at = f"size {size}" if size else "this level" if sizes.least else "any size"
    better = sizes.least
    if (
        size
        and better
        and better.columns <= size.columns
        and (better.rows or 0) <= (size.rows or size.columns)
    ):
        better = sizes.first_above(sizes.cells(size))
    if (request.shape or request.picture) and not (
        request.recipe_at(size) if size else request.kind.is_demanding
    ):
        key = "size" if size else "shape" if request.shape else "reveal"
        problem, otherwise = f"the shape is too fine for {at}", "use a bolder shape"
    else:
        key, problem, otherwise = request.kind.no_room(recipe)
        problem += f" at {at}"
    remedy, shape = f"use `size: {better}`" if better else otherwise, request.shape or request.picture
    if recipe.generator == 1 and shape and shape.may_simplify:
        remedy += ", or write `generator: 2`, which simplifies a picture until it fits"
    return MazeError(f"{problem}; {remedy}", key)
