"""Draws thick walls, for a puzzle in which it must be plain what counts as a turn."""

from collections.abc import Iterator

from mazebook.core import UNIT
from mazebook.draw.colours import tint
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.geometry.wall_runs import wall_runs
from mazebook.draw.wall_styles.line import Pen, Walls

THICKNESS_UNITS = 0.3 * UNIT


class BlockWalls(Walls):
    """Walls as thick as the blocks of a town, grey with a line round them, and with streets between them."""

    weight = 0.7  # Each wall has two edges.
    least_corridor_lines = 11
    has_streets = True
    corridor = UNIT - THICKNESS_UNITS

    def marks(self, pen: Pen) -> Iterator[Mark]:
        runs = wall_runs(self.maze, self.openings)
        edge = min(pen.width, THICKNESS_UNITS / 3)
        # A narrower grey stroke on top leaves only the edges of the first.
        yield Stroke(runs, pen.colour, THICKNESS_UNITS + edge)
        yield Stroke(runs, tint(0.2), THICKNESS_UNITS - edge)
