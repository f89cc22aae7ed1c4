"""Turns a recipe into a maze as generator 2 does: its maker asks for walls, which are designed or carved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mazebook.core import (
    FARTHEST,
    FITTED,
    GENTLE_LEVEL,
    Grid,
    MazeData,
    MazeError,
    Passage,
    Recipe,
    Rng,
    Size,
    derive_seed,
    edges,
    level_of,
    measure_effort,
    pack,
)
from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.measuring.measures import measures_of
from mazebook.generators.makers import maker_for
from mazebook.generators.makers.maker import RandomStreams
from mazebook.generators.recipe_checks import check_one_piece, check_recipe
from mazebook.generators.shared import twists
from mazebook.generators.shared.candidates import Candidates
from mazebook.generators.silhouette import Silhouette
from mazebook.generators.v2.designer import CLOSE_MISS, design
from mazebook.generators.v2.designer.board import Board, lanes_to_tunnels, woven_board
from mazebook.generators.v2.designer.draft import DesignGoal
from mazebook.generators.v2.ends import choose_ends
from mazebook.generators.v2.loops import braid, with_one_cheapest_route
from mazebook.generators.v2.shapes.outlines import outline_for
from mazebook.generators.v2.shapes.simplifying import versions_of

DESIGNED = "designed"
GENTLE_CELLS = 56
"""A maze with no level is gentle under this many cells, and any maze only under twice as many."""
WEAVE_TRIES = 8
LEAST_DOORS_PER_CELL = 1.2
"""A shape with fewer doorways between its cells is all corridors, and leaves a maze few choices."""


class DesignedCandidates(Candidates):
    """The mazes of generator 2 that could answer a request, in shapes that are fitted and made bolder."""

    simplifies_pictures = True

    def generate(self, recipe: Recipe) -> MazeData:
        return generate_maze(recipe, self.task)

    def recipe_at(self, size: Size) -> Recipe | None:
        """Return the recipe at this size, with as much of a picture's detail as the size can show."""
        # On a fitted grid an emoji is shown with its art, from which a bolder shape would part.
        if self.shape and self.shape.may_simplify and not (self.shape.emoji and self.recipe.grid == FITTED):
            versions = (replace(self, shape=shape) for shape in self.versions_of(self.shape))
        elif self.picture and self.picture.may_simplify:
            versions = (replace(self, picture=picture) for picture in self.versions_of(self.picture))
        else:
            return self._unsimplified_at(size)
        thin = None
        for recipe in filter(None, (version._unsimplified_at(size) for version in versions)):
            if has_choices(recipe.laid_grid):
                return recipe
            thin = recipe
        return thin

    def versions_of(self, shape: Silhouette) -> Iterator[Silhouette]:
        """Yield a picture's shape, and then ever bolder versions of it."""
        return versions_of(shape)

    def _unsimplified_at(self, size: Size) -> Recipe | None:
        if not (self.shape and self.recipe.grid == FITTED):
            return super().recipe_at(size)
        size = replace(self.recipe, size=size).tiling.size
        outline = outline_for(self.shape, size)
        return replace(self.recipe, size=size, outline=outline) if outline else None


def has_choices(grid: Grid) -> bool:
    """Return whether a shape's grid holds more than a single line of cells."""
    return len(edges(grid.neighbours)) >= LEAST_DOORS_PER_CELL * len(grid)


class Stages(NamedTuple):
    """The stages of making a maze that a later generator may do in its own way."""

    ends: Callable[[Recipe, Rng], tuple[int, int]]
    """Chooses the start and the finish, unless the kind of puzzle has laid a route."""
    passages: Callable[[Recipe, tuple[int, int], Sequence[int], Rng], list[Passage]]
    """Opens the passages between two ends, along the route if one is given."""
    tidy: Callable[[MazeData], MazeData] = lambda maze: maze
    """Has the last word on the walls, before the kind of puzzle adds its signs."""
    ends_of_route: Callable[[Recipe, Sequence[int]], tuple[int, int]] = lambda _, route: (route[0], route[-1])
    """Says which end of a route that the kind of puzzle has laid is the start, and which the finish."""


def ends_for(recipe: Recipe, rng: Rng) -> tuple[int, int]:
    """Return the start and the finish of a recipe's maze."""
    return choose_ends(recipe.laid_grid, recipe.start, recipe.finish, rng)


def passages_for(
    recipe: Recipe, ends: tuple[int, int], route: Sequence[int], rng: Rng, board: Board | None = None
) -> list[Passage]:
    """Return the passages of a maze without loops, which the recipe's algorithm designs or carves.

    The designer works on `board`, or else on the plain board of the recipe's grid.
    """
    if recipe.algorithm != DESIGNED:
        return _carve_by_algorithm(recipe, ends, route, rng)
    return _design(recipe, ends, route, rng, board)


STAGES = Stages(ends_for, passages_for)


def generate_maze(recipe: Recipe, task: str = "solve", stages: Stages = STAGES) -> MazeData:
    """Return the one maze that this recipe gives."""
    check_recipe(recipe, task)
    # All of the recipe goes into the seed, so that mazes which share one do not share their course.
    streams = RandomStreams(derive_seed(*recipe.as_keys().items()))
    if recipe.outline and len(recipe.laid_grid.rim) < 2:
        raise MazeError("this outline is tangled, or too fine for its size; use `shape` instead", "outline")
    check_one_piece(recipe.without("floors").laid_grid)

    def carve(recipe: Recipe, attempt: int = 0, route: Sequence[int] = ()) -> MazeData:
        rng = streams.for_stage(f"walls {attempt}" if attempt else "walls")
        return replace(stages.tidy(_ordinary_maze(recipe, route, rng, stages)), task=task)

    return maker_for(recipe, task).make(recipe, streams, carve)


def _ordinary_maze(recipe: Recipe, route: Sequence[int], rng: Rng, stages: Stages) -> MazeData:
    """Return a maze with the recipe's ends, walls, loops and water, along `route` if one is given."""
    grid = recipe.laid_grid
    ends = stages.ends_of_route(recipe, route) if route else stages.ends(recipe, rng)
    passages = stages.passages(recipe, ends, route, rng)
    if recipe.braid:
        passages = braid(grid, passages, ends, recipe.braid, rng)
    maze = MazeData(recipe, pack(passages), *ends)
    if recipe.weights:
        maze = replace(maze, costs=twists.weigh(maze, recipe.weights, rng))
    if FARTHEST in (recipe.start, recipe.finish):
        maze = twists.with_farthest_ends(maze)
    elif recipe.weights and recipe.braid:
        maze = with_one_cheapest_route(maze)
    return maze


def _carve_by_algorithm(
    recipe: Recipe, ends: tuple[int, int], route: Sequence[int], rng: Rng
) -> list[Passage]:
    grid = recipe.laid_grid
    passages = ALGORITHMS[recipe.algorithm].carve(grid, rng)
    if route:
        passages = twists.graft(grid, list(pairwise(route)), passages, rng)
    return twists.weave(grid, passages, recipe.weave, ends, rng) if recipe.weave else passages


def _design(
    recipe: Recipe, ends: tuple[int, int], route: Sequence[int], rng: Rng, board: Board | None
) -> list[Passage]:
    grid = recipe.laid_grid
    is_gentle = len(grid) < GENTLE_CELLS
    if recipe.effort:
        is_gentle = len(grid) < 2 * GENTLE_CELLS and level_of(recipe.effort) <= GENTLE_LEVEL
    goal = DesignGoal(recipe.effort, is_gentle)
    return (
        _design_weave(recipe, ends, goal, rng)
        if recipe.weave
        else design(board or _board(grid), ends, goal, rng, route)
    )


def _design_weave(recipe: Recipe, ends: tuple[int, int], goal: DesignGoal, rng: Rng) -> list[Passage]:
    """Design a maze with crossings, correcting the aim until the maze as it will be drawn meets it."""
    # Crossings make the designer's board a little larger than the grid, so its own measure is off.
    grid, aim = recipe.laid_grid, goal.effort
    tried = []
    sites = rng.share_of(twists.crossing_sites(grid, ends, rng), recipe.weave)
    board = woven_board(grid, sites)
    for _ in range(WEAVE_TRIES):
        passages = lanes_to_tunnels(grid, sites, design(board, ends, goal, rng), rng)
        maze = MazeData(recipe, pack(passages), *ends)
        is_good = goal.is_gentle or board.is_shaped or measures_of(maze).are_good(len(grid))
        effort = max(1, measure_effort(maze))
        tried.append(((not is_good, abs(effort / aim - 1) if aim else 0), passages))
        if tried[-1][0] <= (False, CLOSE_MISS):
            break
        goal = goal._replace(effort=aim and goal.effort and goal.effort * aim // effort)
    return min(tried, key=lambda entry: entry[0])[1]


@lru_cache(maxsize=12)
def _board(grid: Grid) -> Board:
    return Board(grid.neighbours, grid.centres, grid.is_shaped)
