"""Finds one maze, which is the task of a worker process. This module imports little, to start fast."""

from collections.abc import Hashable
from typing import NamedTuple

from mazebook.core.errors import MazeError
from mazebook.core.fingerprint import code_of, likeness_of
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import rules_of
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest
from mazebook.generators.weak_points import weak_point

MOST_COMPARED_CELLS = 400
"""Larger mazes than this are alike only when their recipes are, so they are spared the comparison."""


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
    return FoundMaze(maze, effort, warning, code_of(maze), likeness, weak_point(maze))
