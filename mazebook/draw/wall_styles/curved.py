"""`wall_style: curved`: bends sweep round, and walls grow out of each other as branches do."""

from collections.abc import Iterator
from functools import cached_property
from math import dist

from mazebook.core.geometry import Run, direction, moved
from mazebook.draw.curves import Pose, joined, through
from mazebook.draw.drawing import Fill, Mark, Stroke
from mazebook.draw.rounding import RoundedSides
from mazebook.draw.wall_styles.flowing import Flowing
from mazebook.draw.wall_styles.line import Pen

SHORTCUT = 0.21
"""How far a route may pass from the centre of a cell, in corridors. A letter there still lies on it."""


class Curved(Flowing):
    def floor(self, cell: int) -> list[Run]:
        runs = [self._sides.along(side) for _, side in self.maze.grid.sides(cell)]
        return [(runs[0][0], *(step for run in runs for step in run[1:]))]

    def cell_lines(self) -> list[Run]:
        return [self._sides.along(side) for _, other, side in self.maze.grid.borders if other is not None]

    def crossing(self, cell: int, entry: Pose, leaving: Pose) -> Run:
        middle, centre, most = (
            self._middle(cell, entry, leaving),
            self.centres[cell],
            SHORTCUT * self.corridor,
        )
        if dist(middle.at, centre) <= most:
            return super().crossing(cell, entry, leaving)
        return through(entry, middle._replace(at=moved(centre, direction(centre, middle.at), most)), leaving)

    def marks(self, pen: Pen) -> Iterator[Mark]:
        if not self.has_walls:
            yield Stroke(self.cell_lines(), pen.colour, pen.finest)
        yield Stroke(joined(self._sides.runs.values()), pen.colour, pen.width)
        if self._sides.forks:
            yield Fill(self._sides.forks, pen.colour, pen.width)
        yield from self.true_outline(pen)

    @cached_property
    def _sides(self) -> RoundedSides:
        links = self.maze.links
        standing = (
            side
            for cell, other, side in self.maze.grid.borders
            if (side not in self.openings if other is None else self.has_walls and other not in links[cell])
        )
        return RoundedSides(self.maze.grid, standing)
