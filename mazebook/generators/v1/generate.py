"""Turns a recipe into a maze as generator 1 does: carve, and then add crossings, loops, water and labels."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from mazebook.core import FARTHEST, Grid, MazeData, MazeError, Place, Recipe, locate, pack
from mazebook.core.algorithms import ALGORITHMS
from mazebook.generators.makers import maker_for
from mazebook.generators.makers.maker import RandomStreams
from mazebook.generators.recipe_checks import check_one_piece, check_recipe
from mazebook.generators.shared.candidates import Candidates
from mazebook.generators.shared.twists import braid, graft, weave, weigh, with_farthest_ends


class CarvedCandidates(Candidates):
    """The mazes of generator 1 that could answer a request."""

    def generate(self, recipe: Recipe) -> MazeData:
        return generate_maze(recipe, self.task)


def generate_maze(recipe: Recipe, task: str = "solve") -> MazeData:
    """Return the one maze that this recipe gives."""
    check_recipe(recipe, task)
    maker = maker_for(recipe, task)
    streams = RandomStreams(recipe.seed)
    grid = recipe.laid_grid
    check_one_piece(grid)
    passages = ALGORITHMS[recipe.algorithm].carve(grid, streams.for_stage("carve"))
    if route := maker.lay_route(recipe, streams):
        passages = graft(grid, list(pairwise(route)), passages, streams.for_stage("graft"))
        start, finish = route[0], route[-1]
    else:
        start, finish = _fixed_ends(grid, recipe.start, recipe.finish)
    if recipe.weave:
        passages = weave(grid, passages, recipe.weave, {start, finish}, streams.for_stage("weave"))
    if recipe.braid:
        passages = braid(grid, passages, recipe.braid, streams.for_stage("braid"))

    maze = MazeData(recipe, pack(passages), start, finish, task=task)
    if recipe.weights:
        maze = replace(maze, costs=weigh(maze, recipe.weights, streams.for_stage("weights")))
    if FARTHEST in (recipe.start, recipe.finish):
        maze = with_farthest_ends(maze)
    return maker.add_labels(maze, streams)


@lru_cache(maxsize=12)
def _fixed_ends(grid: Grid, start: Place | None, finish: Place | None) -> tuple[int, int]:
    """Return the cells of the ends. An end that says `farthest` has its usual place until it is moved."""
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
