"""The making of one maze, which is what a worker process does. It imports little, to start fast."""

from collections.abc import Hashable
from typing import NamedTuple

from mazebook.core.errors import MazeError
from mazebook.core.fingerprint import code_of, likeness_of
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_of
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest
from mazebook.generators.weak_points import weak_point

MOST_COMPARED_CELLS = 400
"""Larger mazes than this are alike only when their recipes are, so they are spared the comparison."""


class FoundMaze(NamedTuple):
    maze: MazeData
    effort: int
    warning: str | None
    code: str
    likeness: Hashable
    weak_point: str | None


def find_maze(request: MazeRequest) -> FoundMaze | MazeError:
    try:
        maze, effort, warning = GENERATORS[request.recipe.generator].search(request)
    except MazeError as error:
        return error
    likeness = likeness_of(maze) if len(maze.grid) <= MOST_COMPARED_CELLS else maze.recipe
    effort = kind_of(maze).effort if effort is None else effort
    return FoundMaze(maze, effort, warning, code_of(maze), likeness, weak_point(maze))
