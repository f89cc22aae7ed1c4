"""Finds the trail that answers a request: a first maze below level 1, or else one that is designed."""

from bisect import bisect_left
from dataclasses import replace
from math import inf, sqrt

from mazebook.core import (
    COMPASS,
    FIRST_COURSES,
    GENTLE_LEVEL,
    TRAIL,
    MazeData,
    MazeError,
    Recipe,
    Size,
    corridor_for_age,
    dead_ends_of,
    effort_at,
    level_of,
    rules_of,
)
from mazebook.core.measuring.measures import measures_of
from mazebook.generators.generator import SearchResult
from mazebook.generators.makers import maker_for
from mazebook.generators.shared.candidates import Candidates
from mazebook.generators.shared.misses import is_of_level, miss
from mazebook.generators.v2.generate import DESIGNED
from mazebook.generators.v3.ramps import LEVEL_ONE_BEGINS

COURSE_UP_TO_POSITION = {-1.25: "straight", -1.02: "curves", -0.5: "zigzag", 0.02: "one-fork"}
"""Age 2 lies round position -1, and age 3 round 0. What lies above the last of these has two forks."""
FIRST_SIZES = {"straight": Size(5, 6), "curves": Size(5, 6), "zigzag": Size(6, 7), "one-fork": Size(5, 7)}
SIZES = [
    Size(columns, rows)
    for columns in range(5, 65)
    for rows in range(round(1.26 * columns) - 1, round(1.26 * columns) + 1)
]
"""The sizes that the search chooses among, from the smallest up. They suit an upright page with a heading."""
SMALLEST_DESIGNED = Size(6, 7)
KEPT_SHARE = 0.72
"""About this share of a size's cells is left by the clearings."""
GENTLE_YIELD = 0.66
"""The effort that each cell gives in a gentle trail, which is little more than its route."""
ONE_CELL_PATH_MM = 103
"""Divided by the root of a size's cells, this is the least width of its paths on Letter and on A4."""
TRIES = 16
TRIES_AT_A_SIZE = 2
TOLERANCE = 0.05
LEAST_WRONG_TURNS = 3
"""A designed trail has more than the hardest of the first mazes."""


def search_trail(request: Candidates) -> SearchResult:
    """Return the trail that best answers the request, or raise a `MazeError` that says why there is none."""
    request = _with_first_course(request)
    course = request.recipe.algorithm
    if request.difficulty is not None and course not in FIRST_COURSES:
        return _aimed(request, max(request.difficulty, LEVEL_ONE_BEGINS))
    size = request.size or FIRST_SIZES.get(course, SMALLEST_DESIGNED)
    if maze := next(request.fair_mazes(size, TRIES), None):
        return SearchResult(maze)
    raise _no_room(request, size)


def usual_grid(recipe: Recipe, difficulty: float | None) -> str:
    """Return `trail` for a first maze, and otherwise the recipe's own grid."""
    is_first = difficulty is not None and difficulty < LEVEL_ONE_BEGINS and recipe.algorithm == DESIGNED
    has_named_ends = all(end in (None, *COMPASS) for end in (recipe.start, recipe.finish))
    is_plain = has_named_ends and maker_for(recipe, "solve").suits_first_mazes
    return TRAIL if recipe.algorithm in FIRST_COURSES or (is_first and is_plain) else recipe.grid


def _with_first_course(request: Candidates) -> Candidates:
    """Return the request with the course that its position stands for, if it asks for a first maze."""
    position = request.difficulty
    is_open = request.recipe.algorithm == DESIGNED and request.maker.suits_first_mazes
    if position is None or position >= LEVEL_ONE_BEGINS or not is_open:
        return request
    course = next((name for most, name in COURSE_UP_TO_POSITION.items() if position < most), "two-forks")
    return replace(request, recipe=replace(request.recipe, algorithm=course))


def _aimed(request: Candidates, position: float) -> SearchResult:
    """Have the designer aim at a position on the scale of levels, and change the size while it misses."""
    target = effort_at(position)
    aimed = request.aiming_at(round(target))
    cells = request.maker.cells_for(target) or _cells_for(target)
    most_cells = _most_cells_for(request.age)
    found: list[tuple[tuple[bool, bool, float], SearchResult]] = []
    for number in range(TRIES):
        size = request.size or _size_with(cells)
        if not (maze := aimed.candidate(size, number)):
            cells *= 1.15  # Its route is too short for what it has to carry.
            continue
        effort = rules_of(maze).effort
        is_other_level, share = miss(effort, target)
        found.append(((is_other_level, not _is_well_designed(maze), share), SearchResult(maze, effort)))
        is_at_the_least = size == SIZES[0] and effort > target and number > TRIES_AT_A_SIZE
        if found[-1][0] <= (False, False, TOLERANCE) or is_at_the_least:
            break
        if number % TRIES_AT_A_SIZE and share > TOLERANCE:
            growth = min(max(target / max(1, effort), 0.7), 1.4)
            cells = min(cells * growth, max(cells, most_cells))
    if not found:
        raise _no_room(request, size)
    _, best = min(found, key=lambda entry: entry[0])
    # An age is not an exact level, so a rule that cannot be made so easy may be a level harder.
    is_near_enough = request.age and not request.size and level_of(best.effort or 0) <= GENTLE_LEVEL
    if not request.insists or is_near_enough or is_of_level(best.effort or 0, position):
        return best
    remedy = "change or remove `size`" if request.size else "give a `size`"
    if request.maker.bulky_part and not request.size:
        part, how_to_shrink = request.maker.bulky_part
        remedy = f"{how_to_shrink} (the {part})"
    return best._replace(
        warning=f"this trail reaches level {level_of(best.effort or 0)} at size {best.maze.recipe.size}, "
        f"so that was taken; ask for that level, or {remedy}"
    )


def _cells_for(effort: float) -> float:
    """Return about how many cells the designer needs for an effort."""
    if level_of(round(effort)) <= GENTLE_LEVEL:
        return effort / GENTLE_YIELD
    return 0.74 * effort + 4.1 * sqrt(effort)  # The tips of wrong turns are not entered.


def _most_cells_for(age: int | None) -> float:
    """Return the cells that are kept of the largest size whose paths are wide enough for an age."""
    path_mm = corridor_for_age(age) if age else 0
    most = (ONE_CELL_PATH_MM / path_mm) ** 2 if path_mm else inf
    return max(_kept_cells(size) for size in SIZES if size.columns * (size.rows or 0) <= most)


def _size_with(cells: float) -> Size:
    return SIZES[min(bisect_left(SIZES, cells, key=_kept_cells), len(SIZES) - 1)]


def _kept_cells(size: Size) -> float:
    return KEPT_SHARE * size.columns * (size.rows or 0)


def _is_well_designed(maze: MazeData) -> bool:
    """Return whether a trail still has the designer's virtues, now that its stubs are gone."""
    if maze.recipe.algorithm != DESIGNED or maze.has_loops or maze.signs:
        return True
    if level_of(maze.recipe.effort or 0) <= GENTLE_LEVEL:
        return len(dead_ends_of(maze.links)) - 2 >= LEAST_WRONG_TURNS  # The two ends count as dead ends.
    return measures_of(maze).are_good(len(maze.grid))


def _no_room(request: Candidates, size: Size) -> MazeError:
    key, problem, remedy = request.maker.no_room(request.recipe)
    return MazeError(f"{problem} on a trail of size {size}; use a larger `size`, or {remedy}", key)
