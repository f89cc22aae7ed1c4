"""Warns of a maze that is just what was asked for, and yet a poor puzzle."""

from itertools import pairwise

from mazebook.core.fingerprint import code_of
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import look_of

CELLS_FOR_A_SHORT_ROUTE = 9
"""A route of N cells is no puzzle in a maze of more than so many times N * N cells."""


def weak_point(maze: MazeData) -> str | None:
    """Return a warning with its remedy if the maze makes a poor puzzle."""
    cells = len(maze.grid)
    look = look_of(maze)
    if cells == 1:
        return f"size {maze.recipe.size} gives a maze of one cell on this grid; make it larger"
    if not look.shows_ends or look.given_distances:
        return None  # Its route is not what is asked for.
    route = look.rules.solution
    if CELLS_FOR_A_SHORT_ROUTE * len(route) ** 2 < cells:
        problem = f"the route has only {len(route)} of the maze's {cells:,} cells"
        return f"{problem}; move `start` and `finish` apart"
    if maze.costs and maze.has_loops and _has_rival(maze):
        remedy = f"add `reroll: [{code_of(maze)}]`, or use `generator: 2`, which gives other mazes"
        return f"several routes are the cheapest, and the answer shows only one; {remedy}"
    return None


def _has_rival(maze: MazeData) -> bool:
    """Return whether a second route costs just as little as the solution."""
    distance = maze.flood(maze.start).distance
    ways_in = ((before, other) for before, cell in pairwise(maze.solution) for other in maze.links[cell])
    return any(other != before and distance[other] == distance[before] for before, other in ways_in)
