"""Walls as thick as the blocks of a town, for a puzzle in which it must be plain what counts as a turn."""

from collections.abc import Iterator

from mazebook.core.geometry import UNIT
from mazebook.draw.colours import tint
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.wall_styles.line import Pen, Walls
from mazebook.draw.walls import walls

THICKNESS, SHADE = 0.3 * UNIT, 0.2


class Blocks(Walls):
    weight = 0.7  # Each has two edges.
    least_corridor = 11
    has_streets = True

    @property
    def corridor(self) -> float:
        return UNIT - THICKNESS

    def marks(self, pen: Pen) -> Iterator[Mark]:
        runs, edge = walls(self.maze, self.openings), min(pen.width, THICKNESS / 3)
        yield Stroke(runs, pen.colour, THICKNESS + edge)
        yield Stroke(runs, tint(SHADE), THICKNESS - edge)
