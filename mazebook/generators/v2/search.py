"""From a level to a maze. The designer is told the effort, so a few candidates do where luck needs dozens."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import sqrt
from statistics import median

from mazebook.core.difficulty import LEVELS, effort_at, level_of
from mazebook.core.graph import edges
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.tiling import Size
from mazebook.core.places import FARTHEST
from mazebook.core.puzzles import effort_of
from mazebook.generators.generator import SearchResult
from mazebook.generators.request import MazeRequest
from mazebook.generators.v1.search import misfit, miss, out_of_reach
from mazebook.generators.v1.search import search as search_by_luck
from mazebook.generators.v1.sizes import SizeRange, size_range_of
from mazebook.generators.v2.candidates import Candidates
from mazebook.generators.v2.designer import HOPELESS
from mazebook.generators.v2.generate import DESIGNED, GENTLE_LEVEL

TRIES, TRIES_AT_A_SIZE, TRIES_OF_A_KIND = 12, 2, 6
TOLERANCE = 0.03
TRIAL_CELLS, TRIALS = 160, 7
FRINGE = 2.7
"""Effort is in step with N less so many times its root, as the tips of wrong turns are not entered."""
STRETCH = 4
"""The designer is asked for so many steps more than a size gives unasked, so that its decoys must tempt."""
GENTLE_YIELD = 0.68
"""In a gentle maze, effort is little more than the route, which takes this share of the cells."""
HOLLOW = 0.12  # Inner walls to a cell. A square grid has nearly one.
FINE_COLUMNS = 14
"""Up to here, one column more is a long step, so sizes with fewer rows lie between."""


def search(request: MazeRequest) -> SearchResult:
    candidates = Candidates.of(request)
    recipe, position = candidates.recipe, candidates.difficulty
    if position is not None and (known := _at_known_size(candidates, round(effort_at(position)))):
        return known
    # These settle the effort only after the designer has done, so it cannot aim.
    is_blind = recipe.braid or FARTHEST in (recipe.start, recipe.finish) or candidates.picture
    if position is None or recipe.algorithm != DESIGNED or is_blind or candidates.kind.ceiling(recipe):
        return _by_luck(candidates)
    result = _aimed(candidates, position) or _by_luck(candidates)
    if not (candidates.shape and _is_hollow(result.maze.grid, HOLLOW)):
        return result
    if not candidates.insists and (size := _size_with_choices(candidates, result.maze.recipe.size)):
        return _by_luck(replace(candidates, size=size, difficulty=None))  # Nobody asked for the level.
    problem = "this shape is so thin that the maze is one corridor with hardly a choice"
    remedy = "raise its `size` or level, or use a shorter text or a bolder shape"
    return result._replace(warning=result.warning or f"{problem}; {remedy}")


def _by_luck(request: Candidates) -> SearchResult:
    """Where each candidate is a search in itself, a few show whether the size has room for any."""
    if request.size and request.kind.searches_itself:
        mazes = (request.candidate(request.size, number) for number in range(TRIES))
        if not (maze := next(filter(None, mazes), None)):
            raise misfit(request, size_range_of(request.family))
        if request.difficulty is None:
            return SearchResult(maze)
    return search_by_luck(request)


def _at_known_size(request: Candidates, effort: int) -> SearchResult | None:
    """For a kind that knows its size for an effort, and aims at it by itself. A demanding one may miss."""
    if not (size := request.kind.size_for(request.recipe, effort)):
        return None
    mazes = (_aiming(request, effort).candidate(request.size or size, number) for number in range(TRIES))
    if not request.kind.is_demanding:
        return next((SearchResult(maze) for maze in mazes if maze), None)
    found = []
    for maze in islice(filter(None, mazes), TRIES_OF_A_KIND):
        found.append(SearchResult(maze, effort_of(maze)))
        if level_of(found[-1].effort or 0) == level_of(effort):
            return found[-1]
    best = min(found, key=lambda result: miss(result.effort or 0, effort), default=None)
    if not (best and request.insists):
        return best
    size = best.maze.recipe.size
    reach = sorted([best.effort or 0, *_extremes(request.family, size)])
    return best._replace(warning=out_of_reach(request, size_range_of(request.family), size, reach))


def _is_hollow(grid: Grid, least: float) -> bool:
    """Whether a maze on it would have fewer inner walls than this for each cell."""
    return len(edges(grid.neighbours)) - (len(grid) - 1) < least * len(grid)


def _size_with_choices(request: Candidates, too_small: Size) -> Size | None:
    sizes = size_range_of(request.family)
    for factor in (1.5, 2, 2.7):
        size = _nearest(sizes, _choices(sizes), factor * sizes.cells(too_small))
        if (recipe := request.recipe_at(size)) and not _is_hollow(recipe.laid_grid, 2 * HOLLOW):
            return size
    return None


def _aimed(request: Candidates, position: float) -> SearchResult | None:
    sizes, target = size_range_of(request.family), effort_at(position)
    if not (request.recipe_at(request.size) if request.size else sizes.least):
        return None
    size = request.size or _size_for(sizes, target)
    aimed, found = _aiming(request, round(target)), list[tuple[tuple[bool, float], SearchResult]]()
    for number in range(TRIES):
        if maze := aimed.candidate(size, number):
            effort = effort_of(maze)
            found.append((miss(effort, target), SearchResult(maze, effort)))
            is_in_vain = request.size and number and min(score[1] for score, _ in found) > HOPELESS
            if found[-1][0] <= (False, TOLERANCE) or is_in_vain:
                break
            if number % TRIES_AT_A_SIZE and not request.size:
                size = _next_size(sizes, size, target / max(1, effort))
        elif number % TRIES_AT_A_SIZE and not request.size:
            size = _next_size(sizes, size, 1.1)  # Its route is too short for what it has to carry.
    if not found:
        return None
    maze, best, _ = min(found, key=lambda entry: entry[0])[1]
    if not request.insists or level_of(best or 0) == min(max(round(position), LEVELS[0]), LEVELS[-1]):
        return SearchResult(maze, best)
    size = maze.recipe.size
    reach = sorted([best or 0, *_extremes(request.family, size)])
    return SearchResult(maze, best, out_of_reach(request, sizes, size, reach))


@lru_cache(maxsize=64)
def _extremes(family: Candidates, size: Size) -> list[int]:
    mazes = (_aiming(family, effort).candidate(size, 0) for effort in (1, 10**7))
    return list(map(effort_of, filter(None, mazes)))


def _aiming(request: Candidates, effort: int) -> Candidates:
    return replace(request, recipe=replace(request.recipe, effort=effort))


def _size_for(sizes: SizeRange, effort: float) -> Size:
    yield_, fill = _trial(sizes)
    if cells := sizes.family.kind.cells_for(effort):
        return _nearest(sizes, _choices(sizes), cells / fill)
    if level_of(round(effort)) <= GENTLE_LEVEL:
        return _nearest(sizes, _choices(sizes), effort / GENTLE_YIELD / fill)
    root = FRINGE / 2 + sqrt(FRINGE * FRINGE / 4 + (effort - STRETCH) / yield_)
    return _nearest(sizes, _choices(sizes), root * root / fill)


def _next_size(sizes: SizeRange, size: Size, factor: float) -> Size:
    """At least a step in that direction, if there is one."""
    cells = sizes.cells(size)
    beyond = [other for other in _choices(sizes) if (sizes.cells(other) - cells) * (factor - 1) > 0]
    return _nearest(sizes, [*beyond, size], cells * factor, last=size)


def _nearest(sizes: SizeRange, choices: list[Size], cells: float, last: Size | None = None) -> Size:
    by_nearness = sorted(choices, key=lambda size: (size == last, abs(sizes.cells(size) - cells)))
    return next(size for size in by_nearness if sizes.family.recipe_at(size))


@lru_cache(maxsize=256)
def _choices(sizes: SizeRange) -> list[Size]:
    between = (
        Size(columns, rows + more)
        for columns, rows in ([] if sizes.family.shape else sizes.usable[1:-1])
        for more in (-1, -2)
        if rows and columns <= FINE_COLUMNS and rows + more >= 0.8 * rows
    )
    return [*sizes.usable, *between]


@lru_cache(maxsize=256)
def _trial(sizes: SizeRange) -> tuple[float, float]:
    """The effort that a cell yields, and the share of a size's cells that its shape keeps."""
    size = sizes.trial_size(TRIAL_CELLS, TRIALS)
    mazes = [maze for number in range(TRIALS) if (maze := sizes.unmarked.candidate(size, number))]
    cells = len(mazes[0].grid)
    effort = max(1, median(map(effort_of, mazes)))
    return effort / max(1, cells - FRINGE * sqrt(cells)), cells / sizes.cells(size)
