"""Holds what the pictures of all keys share: the frame of a tile, and a sample maze to draw in it."""

from collections.abc import Sequence

from mazebook import api
from mazebook.core import Box, MazeData, Point, data_of
from mazebook.draw import Drawing, Mark, Placed, Stroke, Style, View, draw

TILE_POINTS = 110
"""Walls get the weight that they would have in a maze printed this wide."""
TILE_FRAME = Box(0, 0, 1000, 1000)
"""The places and sizes of the things on a tile are in the units of this frame, and were chosen by eye."""
IS_ON = {"true": True, "false": False}
"""The values of a key that is either on or off, as a form sends them."""


def sample_maze(**keys: object) -> MazeData:
    """Return a small maze that is the same every time, with any keys that are given."""
    return data_of(api.generate(**{"generator": 2, "seed": 7, "size": 6, "algorithm": "backtracker", **keys}))


def draw_maze(
    maze: MazeData, style: Style | None = None, view: str = "puzzle", points: int = TILE_POINTS
) -> Drawing:
    """Draw a view of a maze as it would be printed this many points wide."""
    return draw(maze, View(view), style or Style(), points / max(maze.grid.box.width, maze.grid.box.height))


def placed_in(box: Box, marks: Sequence[Mark], frame: Box, degrees: float = 0) -> Mark:
    """Return the marks with their frame fitted into the middle of a box, and then turned clockwise."""
    x, y = frame.at(0.5, 0.5)
    scale = min(box.width / frame.width, box.height / frame.height)
    return Placed([Placed(marks, 1, (-x, -y))], scale, box.at(0.5, 0.5), degrees)


def line_of_text(start: Point, length: float, height: float, colour: str) -> Mark:
    """Return a bar that stands for words which would be too small to read."""
    x, y = start
    return Stroke([(start, (x + length, y))], colour, height)
