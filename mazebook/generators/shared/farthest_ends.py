"""Moves the ends of a carved maze for `start: farthest` and `finish: farthest`."""

from dataclasses import replace

from mazebook.core.maze_data import MazeData
from mazebook.core.places import FARTHEST


def with_farthest_ends(maze: MazeData) -> MazeData:
    """Return the maze with each end that says `farthest` as far as can be from the other end."""
    if maze.recipe.start == maze.recipe.finish:
        start, finish = maze.longest[0], maze.longest[-1]
    elif maze.recipe.start == FARTHEST:
        start, finish = maze.flood(maze.finish).order[-1], maze.finish
    else:
        start, finish = maze.start, maze.flood(maze.start).order[-1]
    return replace(maze, start=start, finish=finish)
