"""Draws `wall_style: curved`."""

from collections.abc import Iterator
from functools import cached_property
from math import dist

from mazebook.core import Run, direction, move_point
from mazebook.draw.drawing import Fill, Mark, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through, join_runs
from mazebook.draw.geometry.doorways import middle_of_crossing
from mazebook.draw.geometry.rounding import RoundedSides
from mazebook.draw.geometry.wall_runs import outer_sides, wall_sides
from mazebook.draw.wall_styles.flowing import FlowingWalls
from mazebook.draw.wall_styles.line import Pen

SHORTCUT_CORRIDORS = 0.21
"""How far a route may pass from the centre of a cell. A letter at the centre still lies on the route."""


class CurvedWalls(FlowingWalls):
    """Walls that sweep round their bends, and grow out of each other as branches do."""

    def floor(self, cell: int) -> list[Run]:
        runs = [self._sides.along(side) for _, side in self.maze.grid.sides(cell)]
        return [(runs[0][0], *(step for run in runs for step in run[1:]))]

    def cell_lines(self) -> list[Run]:
        return [self._sides.along(side) for _, other, side in self.maze.grid.borders if other is not None]

    def crossing(self, cell: int, entry: Pose, leaving: Pose) -> Run:
        middle = middle_of_crossing(self.maze.grid, cell, entry, leaving)
        farthest = SHORTCUT_CORRIDORS * self.corridor
        if dist(middle.at, self.centres[cell]) <= farthest:
            return super().crossing(cell, entry, leaving)
        nearer = move_point(self.centres[cell], direction(self.centres[cell], middle.at), farthest)
        return curve_through(entry, Pose(nearer, middle.heading), leaving)

    def marks(self, pen: Pen) -> Iterator[Mark]:
        if not self.has_walls:
            yield Stroke(self.cell_lines(), pen.colour, pen.finest)
        yield Stroke(join_runs(self._sides.runs), pen.colour, pen.width)
        if self._sides.forks:
            yield Fill(self._sides.forks, pen.colour, pen.width)
        yield from self._shape_outline(pen)

    @cached_property
    def _sides(self) -> RoundedSides:
        sides = (
            wall_sides(self.maze, self.openings)
            if self.has_walls
            else outer_sides(self.maze.grid, self.openings)
        )
        return RoundedSides(self.maze.grid, sides)
