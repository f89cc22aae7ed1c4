"""Draws the wall styles `line` and `curved` in a fitted shape, whose bare sides look like cracked glass."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from mazebook.core import Run, direction, move_point
from mazebook.draw.drawing import Fill, Mark, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through, join_runs
from mazebook.draw.geometry.doorways import side_toward, way_out
from mazebook.draw.geometry.sweeping import SweptSides
from mazebook.draw.geometry.wall_runs import outer_sides, wall_sides
from mazebook.draw.wall_styles.line import Pen, Walls

SQUARENESS = 1.2
"""How much a route turns to pass squarely through a door, against 1 for heading on to the next."""


class SweepingWalls(Walls):
    """Walls that are long, smooth strokes of an even pen."""

    weight = 1.1
    fillet_corridors: ClassVar[float] = 0.2
    """How far from a fork its corners are rounded off."""

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        """Return a curve from door to door. It keeps nearer to the cells' centres if they have writing."""
        if self.maze.labels or self.maze.signs or len(path) < 2:
            return super().route(path, clearance)
        doors = [way_out(side_toward(self.maze.grid, *step)) for step in pairwise(path)]
        points = [self.centre(path[0]), *(door.at for door in doors), self.centre(path[-1])]
        poses = [
            Pose(door.at, direction((0, 0), move_point(direction(before, after), door.heading, SQUARENESS)))
            for before, door, after in zip(points, doors, points[2:])
        ]
        first = Pose(points[0], direction(*points[:2]))
        last = Pose(points[-1], direction(*points[-2:]))
        return [curve_through(first, *poses, last)]

    def outline_width(self, wall_width: float) -> float:
        return max(wall_width, super().outline_width(wall_width / self.weight))

    def floor(self, cell: int) -> list[Run]:
        runs = [self._sides.along(side) for _, side in self.maze.grid.sides(cell)]
        return [(runs[0][0], *(step for run in runs for step in run[1:]))]

    def cell_lines(self) -> list[Run]:
        return [self._sides.along(side) for _, other, side in self.maze.grid.borders if other is not None]

    def marks(self, pen: Pen) -> Iterator[Mark]:
        if self.has_walls:
            yield Stroke(join_runs(self._sides.runs), pen.colour, pen.width)
            if fillets := self._sides.fillets(self.fillet_corridors * self.corridor):
                yield Fill(fillets, pen.colour, pen.width)
        else:
            yield Stroke(self.cell_lines(), pen.colour, pen.finest)
        yield from self._shape_outline(pen)

    @cached_property
    def _sides(self) -> SweptSides:
        walls = wall_sides(self.maze, self.openings) if self.has_walls else outer_sides(self.maze.grid, ())
        return SweptSides(self.maze.grid, walls)


class BranchingWalls(SweepingWalls):
    """Sweeping walls that grow out of each other as branches do."""

    weight = 1
    fillet_corridors = 0.5
