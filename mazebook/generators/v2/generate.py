"""From a recipe to a maze."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.difficulty import level_of
from mazebook.core.effort import measure_effort
from mazebook.core.errors import MazeError
from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.measures import measures_of
from mazebook.core.places import FARTHEST
from mazebook.core.puzzles import check_keys, kind_for
from mazebook.core.puzzles.kind import Toolkit
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng, derive_seed
from mazebook.generators.v1 import twists
from mazebook.generators.v1.generate import check_whole, with_farthest_ends
from mazebook.generators.v1.word_filter import is_rude
from mazebook.generators.v2.board import Board
from mazebook.generators.v2.designer import CLOSE, design
from mazebook.generators.v2.draft import Brief
from mazebook.generators.v2.ends import choose_ends
from mazebook.generators.v2.loops import braid, with_one_cheapest_route
from mazebook.generators.v2.weave import on_the_grid, woven_board

DESIGNED = "designed"
GENTLE_LEVEL, GENTLE_CELLS = 2, 56
"""Up to this level, or without a level under this many cells, wrong turns are short and do not tempt."""
WEAVE_TRIES = 8


def generate_maze(recipe: Recipe, task: str = "solve") -> MazeData:
    """The one maze that this recipe gives."""
    check_keys(recipe, task)
    # All of the recipe goes into the seed, so that mazes which share one do not share their course.
    seed = derive_seed(*recipe.as_keys().items())
    tools, grid = Toolkit(lambda stage: Rng(derive_seed(seed, stage)), is_rude), recipe.laid_grid
    if recipe.outline and len(grid.rim) < 2:
        raise MazeError("this outline is tangled, or too fine for its size; use `shape` instead", "outline")
    check_whole(recipe.without("floors").laid_grid)

    def walls(recipe: Recipe, attempt: int = 0, route: Sequence[int] = ()) -> MazeData:
        rng = tools.rng_for(f"walls {attempt}" if attempt else "walls")
        return replace(_walls(recipe, route, rng), task=task)

    return kind_for(recipe, task).make(recipe, tools, walls)


def _walls(recipe: Recipe, route: Sequence[int], rng: Rng) -> MazeData:
    grid = recipe.laid_grid
    ends = (route[0], route[-1]) if route else choose_ends(grid, recipe.start, recipe.finish, rng)
    passages = (_designed if recipe.algorithm == DESIGNED else _carved)(recipe, ends, route, rng)
    if recipe.braid:
        passages = braid(grid, passages, ends, recipe.braid, rng)
    maze = _maze(recipe, passages, ends)
    if recipe.weights:
        maze = replace(maze, costs=twists.weigh(maze, recipe.weights, rng))
    if FARTHEST in (recipe.start, recipe.finish):
        maze = with_farthest_ends(maze)
    elif recipe.weights and recipe.braid:
        maze = with_one_cheapest_route(maze)
    return maze


def _maze(recipe: Recipe, passages: list[Passage], ends: tuple[int, int]) -> MazeData:
    return MazeData(recipe, pack(passages), *ends)


def _carved(recipe: Recipe, ends: tuple[int, int], route: Sequence[int], rng: Rng) -> list[Passage]:
    grid = recipe.laid_grid
    passages = ALGORITHMS[recipe.algorithm].carve(grid, rng)
    if route:
        passages = twists.graft(grid, list(pairwise(route)), passages, rng)
    return twists.weave(grid, passages, recipe.weave, ends, rng) if recipe.weave else passages


def _designed(recipe: Recipe, ends: tuple[int, int], route: Sequence[int], rng: Rng) -> list[Passage]:
    grid, aim = recipe.laid_grid, recipe.effort
    is_gentle = (
        len(grid) < 2 * GENTLE_CELLS and level_of(aim) <= GENTLE_LEVEL if aim else len(grid) < GENTLE_CELLS
    )
    brief = Brief(aim, is_gentle)
    return _woven(recipe, ends, brief, rng) if recipe.weave else design(_board(grid), ends, brief, rng, route)


def _woven(recipe: Recipe, ends: tuple[int, int], brief: Brief, rng: Rng) -> list[Passage]:
    """Lanes make the board a little larger than the grid, so each design is measured as it will be drawn."""
    grid, aim, tried = recipe.laid_grid, brief.effort, []
    sites = rng.share_of(twists.crossing_sites(grid, ends, rng), recipe.weave)
    board = woven_board(grid, sites)
    for _ in range(WEAVE_TRIES):
        passages = on_the_grid(grid, sites, design(board, ends, brief, rng), rng)
        maze = _maze(recipe, passages, ends)
        is_good = brief.is_gentle or board.is_shaped or measures_of(maze).are_good(len(grid))
        effort = max(1, measure_effort(maze))
        tried.append(((not is_good, abs(effort / aim - 1) if aim else 0), passages))
        if tried[-1][0] <= (False, CLOSE):
            break
        brief = brief._replace(effort=aim and brief.effort and brief.effort * aim // effort)
    return min(tried, key=lambda entry: entry[0])[1]


@lru_cache(maxsize=12)
def _board(grid: Grid) -> Board:
    return Board(grid.neighbours, grid.centres, grid.is_shaped)
