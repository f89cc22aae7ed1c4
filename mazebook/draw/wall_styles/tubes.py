"""Draws `wall_style: line` for a woven maze."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazebook.core import UNIT, Border, Box, Run, chain_borders, move_point, point_between, straighten_run
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.wall_styles.line import Pen, Walls

INSET_UNITS = 15
"""The gap between a tube and the side of its cell."""
HALF_WIDTH_UNITS = UNIT // 2 - INSET_UNITS
"""Half the width of a tube."""
UP_RIGHT_DOWN_LEFT = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Tubes(Walls):
    """Passages drawn as straight tubes. They are narrower than a cell, so that one can pass under another."""

    corridor = 2 * HALF_WIDTH_UNITS

    def floor(self, cell: int) -> list[Run]:
        x, y = self.centres[cell]
        up, right, down, left = (HALF_WIDTH_UNITS + length for length in self._arm_lengths(cell))
        return [
            Box(x - left, y - HALF_WIDTH_UNITS, x + right, y + HALF_WIDTH_UNITS).corners,
            Box(x - HALF_WIDTH_UNITS, y - up, x + HALF_WIDTH_UNITS, y + down).corners,
        ]

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        runs = [[self.centres[path[0]]]]
        # The route is drawn for this share of the way through a tunnel, up to its bridge.
        share = (UNIT - HALF_WIDTH_UNITS - clearance) / (2 * UNIT)
        for here, there in pairwise(path):
            if there not in self.maze.grid.neighbours[here]:
                runs[-1].append(point_between(self.centres[here], self.centres[there], share))
                runs.append([point_between(self.centres[there], self.centres[here], share)])
            runs[-1].append(self.centres[there])
        return list(map(straighten_run, runs))

    def marks(self, pen: Pen) -> Iterator[Mark]:
        borders = []
        for cell, centre in enumerate(self.centres):
            for (across, down), length in zip(UP_RIGHT_DOWN_LEFT, self._arm_lengths(cell)):
                mouth = move_point(centre, (across, down), HALF_WIDTH_UNITS)
                corners = (
                    move_point(mouth, (down, -across), HALF_WIDTH_UNITS),
                    move_point(mouth, (down, -across), -HALF_WIDTH_UNITS),
                )
                if length:
                    borders += [
                        Border(corner, move_point(corner, (across, down), length)) for corner in corners
                    ]
                else:
                    borders.append(Border(*corners))
        yield Stroke(chain_borders(borders), pen.colour, pen.width, pen.rounded)

    def _arm_lengths(self, cell: int) -> Iterator[int]:
        """Yield how far the tube goes on at each side: up to a bridge, to the next cell, or not at all."""
        for other, side in self.maze.grid.sides(cell):
            if other is not None and cell in self.maze.tunnels.get(other, ()):
                yield 2 * INSET_UNITS
            else:
                yield INSET_UNITS if other in self.maze.links[cell] or side in self.openings else 0
