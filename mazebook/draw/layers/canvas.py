"""What the drawing of a sign needs to know about the maze that it stands in."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.core.maze_data import MazeData
from mazebook.draw.style import Style, View
from mazebook.draw.wall_styles.line import Walls

LARGEST_SIGN, LARGEST_IN_ANSWER = 0.47, 0.75
"""These are radii, in corridors. In an answer a sign may hide some wall, as nobody has to find the way."""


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
        """The size of the smallest type that may be printed, in units of the grid."""
        return self.style.least_type / self.scale

    def radius(self, share: float, least: float) -> float:
        """Return a sign's radius: that share of a corridor, or `least` points as far as there is room."""
        room = self.walls.corridor
        most = LARGEST_SIGN if self.view.name == "puzzle" else LARGEST_IN_ANSWER
        return max(share * room, min(least / self.scale, most * room))
