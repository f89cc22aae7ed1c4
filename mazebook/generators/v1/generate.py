"""From a recipe to a maze."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.errors import MazeError
from mazebook.core.graph import flood
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.places import FARTHEST, Place, locate
from mazebook.core.puzzles import check_keys, kind_for
from mazebook.core.puzzles.kind import Toolkit
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng, derive_seed
from mazebook.generators.v1.twists import braid, graft, weave, weigh
from mazebook.generators.v1.word_filter import is_rude


def generate_maze(recipe: Recipe, task: str = "solve") -> MazeData:
    """The one maze that this recipe gives."""

    def rng_for(stage: str) -> Rng:
        return Rng(derive_seed(recipe.seed, stage))

    check_keys(recipe, task)
    kind, tools = kind_for(recipe, task), Toolkit(rng_for, is_rude)
    grid = recipe.laid_grid
    check_whole(grid)
    passages = ALGORITHMS[recipe.algorithm].carve(grid, rng_for("carve"))
    if route := kind.lay_route(grid, recipe, tools):
        passages = graft(grid, list(pairwise(route)), passages, rng_for("graft"))
        start, finish = route[0], route[-1]
    else:
        start, finish = _fixed_ends(grid, recipe.start, recipe.finish)
    if recipe.weave:
        passages = weave(grid, passages, recipe.weave, {start, finish}, rng_for("weave"))
    if recipe.braid:
        passages = braid(grid, passages, recipe.braid, rng_for("braid"))

    maze = MazeData(recipe, pack(passages), start, finish, task=task)
    if recipe.weights:
        maze = replace(maze, costs=weigh(maze, recipe.weights, rng_for("weights")))
    if FARTHEST in (recipe.start, recipe.finish):
        maze = with_farthest_ends(maze)
    return kind.add_marks(maze, tools)


@lru_cache(maxsize=12)
def check_whole(grid: Grid) -> None:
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


def with_farthest_ends(maze: MazeData) -> MazeData:
    if maze.recipe.start == maze.recipe.finish:
        start, finish = maze.longest[0], maze.longest[-1]
    elif maze.recipe.start == FARTHEST:
        start, finish = maze.flood(maze.finish).order[-1], maze.finish
    else:
        start, finish = maze.start, maze.flood(maze.start).order[-1]
    return replace(maze, start=start, finish=finish)
