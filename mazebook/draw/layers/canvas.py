"""Defines the canvas, from which every layer and sign learns about the maze that is being drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.core import MazeData
from mazebook.draw.style import Style, View
from mazebook.draw.wall_styles.line import Walls

LARGEST_SIGN_CORRIDORS, LARGEST_ANSWER_SIGN_CORRIDORS = 0.47, 0.75
"""The largest radius of a sign. In an answer it may hide some wall, as nobody has to find the way."""


class Canvas(NamedTuple):
    """A maze as it is being drawn: its walls, its view and style, its printed scale and its route."""

    walls: Walls
    view: View
    style: Style
    scale: float  # Points on paper to a unit of the grid.
    wall_width: float  # The width of a wall, in units.
    route: Sequence[int]  # The cells of the route, if one is drawn.

    @property
    def maze(self) -> MazeData:
        return self.walls.maze

    @property
    def least_line(self) -> float:
        """The width of the thinnest line that may be printed, in units of the grid."""
        return self.style.least_line / self.scale

    @property
    def least_type(self) -> float:
        """The smallest font size that may be printed, in units of the grid."""
        return self.style.least_type / self.scale

    def sign_radius(self, corridors: float, least_pt: float) -> float:
        """Return a sign's radius in units: so many `corridors`, or `least_pt` as far as there is room."""
        most = LARGEST_SIGN_CORRIDORS if self.view.name == "puzzle" else LARGEST_ANSWER_SIGN_CORRIDORS
        return max(corridors * self.walls.corridor, min(least_pt / self.scale, most * self.walls.corridor))
