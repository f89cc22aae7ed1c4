"""Draws `wall_style: line` in a fitted shape, where straight sides would look like cracked glass."""

from collections.abc import Iterator
from functools import cached_property

from mazebook.core import Run
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.geometry.curves import join_runs
from mazebook.draw.geometry.sweeping import SweptSides
from mazebook.draw.geometry.wall_runs import outer_sides, wall_sides
from mazebook.draw.wall_styles.line import Pen, Walls


class SweepingWalls(Walls):
    """Walls that are long, smooth strokes of an even pen."""

    weight = 1.2
    overhang_corridors = 0.3

    def floor(self, cell: int) -> list[Run]:
        runs = [self._sides.along(side) for _, side in self.maze.grid.sides(cell)]
        return [(runs[0][0], *(step for run in runs for step in run[1:]))]

    def cell_lines(self) -> list[Run]:
        return [self._sides.along(side) for _, other, side in self.maze.grid.borders if other is not None]

    def marks(self, pen: Pen) -> Iterator[Mark]:
        if self.has_walls:
            yield Stroke(join_runs(self._sides.runs), pen.colour, pen.width)
        else:
            yield Stroke(self.cell_lines(), pen.colour, pen.finest)
        yield from self._shape_outline(pen)

    @cached_property
    def _sides(self) -> SweptSides:
        walls = wall_sides(self.maze, self.openings) if self.has_walls else outer_sides(self.maze.grid, ())
        return SweptSides(self.maze.grid, walls)
