"""Makes children's mazes run from the top down, as a page is read, where the keys leave their ends open."""

from collections.abc import Sequence

from mazebook.core import FARTHEST, Grid, Point, Recipe, Rng, level_of, nearest_cell
from mazebook.core.grids.fitted import Fitted
from mazebook.generators.v2 import generate as v2

HIGHEST_CHILDRENS_LEVEL = 4
MOST_CHILDRENS_CELLS = 400
"""A recipe that has no effort is for children up to this size, about the largest that level 4 needs."""
SHAPE_MARGIN = 0.2
"""The ends keep this share of a shape's width from its sides, where the outline falls away."""
TOP, BOTTOM = 0, 1  # As shares of the maze's height.


def stages_for(recipe: Recipe) -> v2.Stages:
    """Return the stages that make a recipe's maze: from the top down for a child, or else as usual."""
    return TOP_DOWN if _is_for_children(recipe) else v2.STAGES


def _is_for_children(recipe: Recipe) -> bool:
    if recipe.effort:
        return level_of(recipe.effort) <= HIGHEST_CHILDRENS_LEVEL
    return len(recipe.laid_grid) <= MOST_CHILDRENS_CELLS


def _ends(recipe: Recipe, rng: Rng) -> tuple[int, int]:
    """Return the start and the finish. An end that faces a named place on the rim stays opposite to it."""
    grid = recipe.laid_grid
    start, finish = v2.ends_for(recipe, rng)
    has_central_finish = not grid.is_shaped and grid.tiling.ends[1] == "centre" and recipe.start != "centre"
    if recipe.start is None and recipe.finish in (None, "centre", FARTHEST):
        is_finish_settled = recipe.finish == "centre" or has_central_finish
        start = _door(grid, TOP, rng, avoid=finish if is_finish_settled else None)
    if recipe.finish in (None, FARTHEST) and recipe.start in (None, "centre") and not has_central_finish:
        finish = _door(grid, BOTTOM, rng, avoid=start)
    return start, finish


def _door(grid: Grid, side: int, rng: Rng, avoid: int | None) -> int:
    """Return a cell somewhere along the top or the bottom, which opens that way if any does."""
    margin = SHAPE_MARGIN if grid.is_shaped or not grid.tiling.size.rows else 0
    x, y = grid.box.at(margin + (1 - 2 * margin) * rng.random(), side)
    if isinstance(grid.tiling, Fitted) and grid.tiling.word_ends:
        x = grid.tiling.word_ends[side][0]  # Words are also read from their first letter to their last.
    facing = [
        cell
        for cell, borders in grid.rim.items()
        if cell != avoid
        and 2 * abs(grid.centre(cell)[1] - y) <= grid.box.height
        and any(_faces(side, border.start, border.end) for border in borders)
    ]
    return nearest_cell(grid, facing or grid.rim, (round(x), round(y)), avoid)


def _faces(side: int, start: Point, end: Point) -> bool:
    """Return whether a cell's border, which runs clockwise, faces this side more than left or right."""
    rightward = end[0] - start[0]
    return (rightward if side == TOP else -rightward) >= abs(end[1] - start[1])


def _ends_of_route(recipe: Recipe, route: Sequence[int]) -> tuple[int, int]:
    """Return the ends of a route that the kind of puzzle has laid, with the higher one as the start."""
    grid, first, last = recipe.laid_grid, route[0], route[-1]
    is_free = recipe.start is None and recipe.finish is None
    return (last, first) if is_free and grid.centre(last)[1] < grid.centre(first)[1] else (first, last)


TOP_DOWN = v2.STAGES._replace(ends=_ends, ends_of_route=_ends_of_route)
