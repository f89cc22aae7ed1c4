"""Holds what the miniatures of all covers share: the size of the front, its title and its maze."""

from mazebook.core import Box, MazeData
from mazebook.draw import Mark, Stroke, Style, View, draw
from mazebook.forms.choice_pictures.tile import placed_in

FRONT = Box(0, 0, 850, 1100)
"""The front is of Letter paper, in hundredths of an inch. Places on it were measured on real covers."""
TITLE = "Mazes"


def glowing_maze(maze: MazeData, box: Box, style: Style, wall_width: float, degrees: float = 0) -> Mark:
    """Return a maze that fills a box, in colours that spread from its middle. A cell is 100 wide."""
    view = View("distances", root="centre", with_ends=False)
    layers = draw(maze, view, style).layers
    walls = [mark._replace(width=wall_width) for mark in layers["walls"] if isinstance(mark, Stroke)]
    return placed_in(box, [*layers["cells"], *walls], maze.grid.box, degrees)
