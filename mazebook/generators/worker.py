"""Finds one maze, which is the task of a worker process. This module imports little, to start fast."""

from collections.abc import Hashable
from typing import NamedTuple

from mazebook.core import MazeData, MazeError, code_of, likeness_of, look_of, rival_cells, rules_of
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest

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


def find_maze(request: MazeRequest) -> FoundMaze | MazeError:
    """Search for the maze. An error is returned and not raised, so that the other searches go on."""
    try:
        maze, effort, warning = GENERATORS[request.recipe.generator].search(request)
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
    if not look.shows_ends or look.given_distances:
        return None  # Its route is not what is asked for.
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
