"""What a sign is drawn on."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.core.maze_data import MazeData
from mazebook.draw.style import Style, View
from mazebook.draw.wall_styles.line import Walls

LARGEST_SIGN, LARGEST_IN_ANSWER = 0.47, 0.75
"""Radii, in corridors. In a small answer a sign may hide a bit of wall, as nobody has to find the way."""


class Canvas(NamedTuple):
    walls: Walls
    view: View
    style: Style
    scale: float  # Points on paper to a unit of the grid.
    line: float  # The width of a wall, in units.
    route: Sequence[int]  # The cells of the route, if one is drawn.

    @property
    def maze(self) -> MazeData:
        return self.walls.maze

    @property
    def least_line(self) -> float:
        return self.style.least_line / self.scale

    def radius(self, share: float, least: float) -> float:
        """That share of a corridor; or, as far as there is room, `least` points on paper."""
        room = self.walls.corridor
        most = LARGEST_SIGN if self.view.name == "puzzle" else LARGEST_IN_ANSWER
        return max(share * room, min(least / self.scale, most * room))
