"""Finds one maze, which is the task of a worker process. This module imports little, to start fast."""

from collections.abc import Hashable
from typing import NamedTuple

from mazebook.core import MazeData, MazeError, code_of, likeness_of, look_of, rival_cells, rules_of
from mazebook.generators import GENERATORS
from mazebook.generators.generator import SearchResult
from mazebook.generators.request import MazeRequest
from mazebook.generators.typed_mazes import typed_maze

MOST_COMPARED_CELLS = 400
"""Larger mazes than this are alike only when their recipes are, so they are spared the comparison."""

CELLS_FOR_A_SHORT_ROUTE = 9
"""A route of N cells is no puzzle in a maze of more than so many times N * N cells."""


class FoundMaze(NamedTuple):
    """A maze, with all that is slow to work out about it."""

    maze: MazeData
    effort: int
    warning: str | None
    code: str
    likeness: Hashable  # Equal for mazes that a solver would take for the same.
    weak_point: str | None


def search(request: MazeRequest) -> SearchResult:
    """Return the maze that the author has typed, or else the one that the request's generator finds."""
    if request.recipe.walls:
        return SearchResult(typed_maze(request.settled().recipe, request.task))
    return GENERATORS[request.recipe.generator].search(request)


def find_maze(request: MazeRequest) -> FoundMaze | MazeError:
    """Search for the maze. An error is returned and not raised, so that the other searches go on."""
    try:
        maze, effort, warning = search(request)
    except MazeError as error:
        return error
    likeness = likeness_of(maze) if len(maze.grid) <= MOST_COMPARED_CELLS else maze.recipe
    effort = rules_of(maze).effort if effort is None else effort
    return FoundMaze(maze, effort, warning, code_of(maze), likeness, _weak_point(maze))


def _weak_point(maze: MazeData) -> str | None:
    """Return a warning with its remedy if the maze is just what was asked for, and yet a poor puzzle."""
    cells = len(maze.grid)
    look = look_of(maze)
    if cells == 1:
        return f"size {maze.recipe.size} gives a maze of one cell on this grid; make it larger"
    if not look.shows_ends or look.given_distances or maze.recipe.walls:
        return None  # Its route is not what is asked for, or is the author's own.
    route = look.rules.solution
    if CELLS_FOR_A_SHORT_ROUTE * len(route) ** 2 < cells:
        return (
            f"the route has only {len(route)} of the maze's {cells:,} cells; move `start` and `finish` apart"
        )
    if (
        maze.costs
        and maze.has_loops
        and rival_cells(maze.links, maze.flood(maze.start).distance, maze.solution)
    ):
        return (
            "several routes are the cheapest, and the answer shows only one; "
            f"add `reroll: [{code_of(maze)}]`, or use `generator: 3`, which gives other mazes"
        )
    return None
