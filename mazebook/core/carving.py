"""From a recipe to a maze."""

from array import array
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.chance import Chance, derive_seed
from mazebook.core.counting import count_along
from mazebook.core.errors import MazeError
from mazebook.core.graph import flood
from mazebook.core.grid import Grid, grid_of
from mazebook.core.layout import Layout
from mazebook.core.places import FARTHEST, Place, locate
from mazebook.core.recipe import Recipe
from mazebook.core.reveal import hide_picture
from mazebook.core.spelling import spell_along
from mazebook.core.twists import braid, graft, weave, weigh


def carve(recipe: Recipe) -> Layout:
    """The one maze that this recipe gives."""

    def chance_for(stage: str) -> Chance:
        # A stream for each stage, so that adding a twist leaves the maze under it alone.
        return Chance(derive_seed(recipe.seed, stage))

    recipe.check()
    grid = grid_of(recipe.tiling, recipe.cells)
    _check_whole(grid)
    passages = ALGORITHMS[recipe.algorithm].carve(grid, chance_for("carve"))
    if recipe.reveal_cells:
        route = hide_picture(grid, recipe.reveal_cells, recipe.start, recipe.finish, chance_for("reveal"))
        passages = graft(grid, list(pairwise(route)), passages, chance_for("graft"))
        start, finish = route[0], route[-1]
    else:
        start, finish = _fixed_ends(grid, recipe.start, recipe.finish)
    if recipe.weave:
        passages = weave(grid, passages, recipe.weave, {start, finish}, chance_for("weave"))
    if recipe.braid:
        passages = braid(grid, passages, recipe.braid, chance_for("braid"))

    layout = Layout(recipe, array("I", chain.from_iterable(passages)), start, finish)
    if recipe.weights:
        layout = replace(layout, costs=weigh(layout, recipe.weights, chance_for("weights")))
    if FARTHEST in (recipe.start, recipe.finish):
        layout = _with_farthest_ends(layout)
    if recipe.spell:
        layout = replace(layout, labels=spell_along(layout, recipe.spell, chance_for("spell")))
    if recipe.count_by:
        labels = count_along(layout, recipe.count_by, recipe.count_from, chance_for("count"))
        layout = replace(layout, labels=labels)
    return layout


@lru_cache(maxsize=12)
def _check_whole(grid: Grid) -> None:
    if grid.is_rectangle or (len(grid) and len(flood(grid.neighbours, 0).order) == len(grid)):
        return
    if grid.mask is not None:
        raise MazeError("these cells are not all in one piece; join them, or use `shape`", "cells")
    raise MazeError(
        f"the cells of size {grid.tiling.size} do not all touch on this grid; make it wider", "size"
    )


@lru_cache(maxsize=12)
def _fixed_ends(grid: Grid, start: Place | None, finish: Place | None) -> tuple[int, int]:
    """The ends that do not depend on the passages. `farthest` stands at its default for now."""
    usual_start, usual_finish = grid.tiling.ends if grid.mask is None else ("top-left", "bottom-right")
    if finish is not None and finish != FARTHEST:
        last = locate(grid, finish, "finish")
        if start is None or start == FARTHEST:
            first = locate(grid, usual_start)
            return locate(grid, usual_finish, avoid=last) if first == last else first, last
        first = locate(grid, start, "start")
        last = locate(grid, finish, "finish", avoid=first if start != finish else None)
        if first == last and len(grid) > 1:
            raise MazeError("start and finish are the same cell; move one of them", "finish")
        return first, last
    first = locate(grid, usual_start if start is None or start == FARTHEST else start, "start")
    last = locate(grid, usual_finish)
    return first, locate(grid, usual_start, avoid=first) if first == last else last


def _with_farthest_ends(layout: Layout) -> Layout:
    if layout.recipe.start == layout.recipe.finish:
        start, finish = layout.longest[0], layout.longest[-1]
    elif layout.recipe.start == FARTHEST:
        start, finish = layout.flood(layout.finish).order[-1], layout.finish
    else:
        start, finish = layout.start, layout.flood(layout.start).order[-1]
    return replace(layout, start=start, finish=finish)
