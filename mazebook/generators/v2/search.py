"""Finds a maze of a level by telling the designer the effort, so a few tries do where luck needs dozens."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import sqrt
from statistics import median

from mazebook.core import FARTHEST, GENTLE_LEVEL, Grid, Size, edges, effort_at, level_of, rules_of
from mazebook.generators.generator import SearchResult
from mazebook.generators.shared.candidates import Candidates
from mazebook.generators.shared.misses import has_missed, miss
from mazebook.generators.shared.search_by_luck import search_by_luck
from mazebook.generators.shared.sizes import SizeRange, no_maze_error, out_of_reach_warning, size_range_of
from mazebook.generators.v2.designer import HOPELESS_MISS
from mazebook.generators.v2.generate import DESIGNED

TRIES = 12
TRIES_AT_A_SIZE = 2
FAIR_MAZES_COMPARED = 6
TOLERANCE = 0.03
TRIAL_CELLS, TRIALS = 160, 7
FRINGE = 2.7
"""With N cells, effort grows with N - FRINGE * sqrt(N), as the tips of wrong turns are not entered."""
STRETCH = 4
"""The designer is asked for so many steps more than a size gives unasked, so that its decoys must tempt."""
GENTLE_YIELD = 0.68
"""In a gentle maze, effort is little more than the route, which takes this share of the cells."""
LEAST_WALLS_PER_CELL = 0.12
"""A shape with fewer inner walls is one corridor. A square grid has nearly one for each cell."""
FINE_COLUMNS = 14
"""Up to this width, one more column is a long step, so sizes with fewer rows are put in between."""


def search(candidates: Candidates) -> SearchResult:
    """Return the maze that best answers the request, or raise a `MazeError` that says why there is none."""
    recipe, position = candidates.recipe, candidates.difficulty
    if position is not None and (known := _at_known_size(candidates, round(effort_at(position)))):
        return known
    # These keys settle the effort only after the designer has finished, so it cannot aim.
    is_blind = recipe.braid or FARTHEST in (recipe.start, recipe.finish) or candidates.picture
    if position is None or recipe.algorithm != DESIGNED or is_blind or candidates.maker.too_large(recipe):
        return _without_aiming(candidates)
    result = _aimed(candidates, position) or _without_aiming(candidates)
    if not (candidates.shape and _is_hollow(result.maze.grid, LEAST_WALLS_PER_CELL)):
        return result
    if not candidates.insists and (size := _size_with_choices(candidates, result.maze.recipe.size)):
        return _without_aiming(replace(candidates, size=size, difficulty=None))  # Nobody asked for the level.
    warning = (
        "this shape is so thin that the maze is one corridor with hardly a choice; "
        "raise its `size` or level, or use a shorter text or a bolder shape"
    )
    return result._replace(warning=result.warning or warning)


def _without_aiming(request: Candidates) -> SearchResult:
    """Search by luck, but give up early on a size that has no room for the kind of puzzle."""
    if request.size and request.maker.tries_many_mazes:
        if not (maze := next(request.fair_mazes(request.size, TRIES), None)):
            raise no_maze_error(request, size_range_of(request.family))
        if request.difficulty is None:
            return SearchResult(maze)
    return search_by_luck(request)


def _at_known_size(request: Candidates, effort: int) -> SearchResult | None:
    """Return the best maze of a kind whose maker knows the size for an effort, and aims at it by itself."""
    if not (size := request.maker.size_for(request.recipe, effort)):
        return None
    mazes = request.aiming_at(effort).fair_mazes(request.size or size, TRIES)
    if not request.maker.may_be_unfair:
        return next(map(SearchResult, mazes), None)
    found = []
    for rules in map(rules_of, islice(mazes, FAIR_MAZES_COMPARED)):
        found.append(SearchResult(rules.maze, rules.effort))
        if level_of(rules.effort) == level_of(effort):
            return found[-1]
    best = min(found, key=lambda result: miss(result.effort or 0, effort), default=None)
    is_missed = best and has_missed(request, best.effort or 0, level_of(effort))
    return _with_warning(best, request) if best and is_missed else best


def _is_hollow(grid: Grid, least: float) -> bool:
    """Return whether a maze on the grid would have fewer than `least` inner walls for each cell."""
    return len(edges(grid.neighbours)) - (len(grid) - 1) < least * len(grid)


def _size_with_choices(request: Candidates, too_small: Size) -> Size | None:
    """Return a larger size at which a thin shape has room for forks, if one is near."""
    sizes = size_range_of(request.family)
    for factor in (1.5, 2, 2.7):  # So many times the cells.
        size = sizes.nearest(factor * sizes.cells(too_small), _choices(sizes))
        if (recipe := request.recipe_at(size)) and not _is_hollow(recipe.laid_grid, 2 * LEAST_WALLS_PER_CELL):
            return size
    return None


def _aimed(request: Candidates, position: float) -> SearchResult | None:
    """Have the designer aim at a position on the scale of levels, and change the size while it misses."""
    sizes = size_range_of(request.family)
    target = effort_at(position)
    if not (request.recipe_at(request.size) if request.size else sizes.least):
        return None
    size = request.size or _size_for(sizes, target)
    aimed = request.aiming_at(round(target))
    found: list[tuple[tuple[bool, float], SearchResult]] = []
    for number in range(TRIES):
        if maze := aimed.candidate(size, number):
            effort = rules_of(maze).effort
            found.append((miss(effort, target), SearchResult(maze, effort)))
            is_in_vain = request.size and number and min(score[1] for score, _ in found) > HOPELESS_MISS
            if found[-1][0] <= (False, TOLERANCE) or is_in_vain:
                break
            if number % TRIES_AT_A_SIZE and not request.size:
                size = _next_size(sizes, size, target / max(1, effort))
        elif number % TRIES_AT_A_SIZE and not request.size:
            size = _next_size(sizes, size, 1.1)  # Its route is too short for what it has to carry.
    if not found:
        return None
    _, best = min(found, key=lambda entry: entry[0])
    return _with_warning(best, request) if has_missed(request, best.effort or 0, position) else best


def _with_warning(result: SearchResult, request: Candidates) -> SearchResult:
    """Return the result with the warning that its size cannot reach the level that was asked for."""
    size = result.maze.recipe.size
    reach = sorted([result.effort or 0, *_extremes(request.family, size)])
    return result._replace(warning=out_of_reach_warning(request, size_range_of(request.family), size, reach))


@lru_cache(maxsize=64)
def _extremes(family: Candidates, size: Size) -> list[int]:
    """Return the efforts of the easiest and the hardest maze that the designer makes at this size."""
    mazes = (family.aiming_at(effort).candidate(size, 0) for effort in (1, 10**7))
    return [rules_of(maze).effort for maze in mazes if maze]


def _size_for(sizes: SizeRange, effort: float) -> Size:
    """Return the size at which the designer is likeliest to meet an effort."""
    effort_per_cell, fill = sizes.family.known_yield or _trial(sizes)
    if cells := sizes.family.maker.cells_for(effort):
        return sizes.nearest(cells / fill, _choices(sizes))
    if level_of(round(effort)) <= GENTLE_LEVEL:
        return sizes.nearest(effort / GENTLE_YIELD / fill, _choices(sizes))
    # The formula of `FRINGE` is a quadratic in the square root of the cells, and this solves it.
    root = FRINGE / 2 + sqrt(FRINGE * FRINGE / 4 + (effort - STRETCH) / effort_per_cell)
    return sizes.nearest(root * root / fill, _choices(sizes))


def _next_size(sizes: SizeRange, size: Size, factor: float) -> Size:
    """Return a size with about `factor` times the cells, and at least one step away if there is one."""
    cells = sizes.cells(size)
    beyond = [other for other in _choices(sizes) if (sizes.cells(other) - cells) * (factor - 1) > 0]
    return sizes.nearest(cells * factor, [*beyond, size], last_resort=size)


@lru_cache(maxsize=256)
def _choices(sizes: SizeRange) -> list[Size]:
    """Return the usable sizes and, for small mazes without a shape, sizes that lie between them."""
    between = (
        Size(columns, rows + more)
        for columns, rows in ([] if sizes.family.shape else sizes.usable[1:-1])
        for more in (-1, -2)
        if rows and columns <= FINE_COLUMNS and rows + more >= 0.8 * rows
    )
    return [*sizes.usable, *between]


@lru_cache(maxsize=256)
def _trial(sizes: SizeRange) -> tuple[float, float]:
    """Return the effort that one cell yields, and the share of a size's cells that its shape keeps."""
    size = sizes.trial_size(TRIAL_CELLS, TRIALS)
    mazes = list(sizes.unlabelled.fair_mazes(size, TRIALS))
    cells = len(mazes[0].grid)
    effort = max(1, median(rules_of(maze).effort for maze in mazes))
    return effort / max(1, cells - FRINGE * sqrt(cells)), cells / sizes.cells(size)
