"""Woven mazes in straight lines. Passages are tubes, narrower than a cell, so one can pass under another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazebook.core.geometry import UNIT, Border, Box, Point, Run, between, chained, moved, straightened
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.wall_styles.line import Pen, Walls

INSET = 15
HALF = UNIT // 2 - INSET
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Tubes(Walls):
    @property
    def corridor(self) -> float:
        return 2 * HALF

    def floor(self, cell: int) -> list[Run]:
        x, y = self.centres[cell]
        up, right, down, left = (HALF + reach for reach in self._reaches(cell))
        return [
            Box(x - left, y - HALF, x + right, y + HALF).corners,
            Box(x - HALF, y - up, x + HALF, y + down).corners,
        ]

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        centres = self.centres
        runs: list[list[Point]] = [[centres[path[0]]]]
        share = (UNIT - HALF - clearance) / (2 * UNIT)
        for here, there in pairwise(path):
            if there not in self.maze.grid.neighbours[here]:
                runs[-1].append(between(centres[here], centres[there], share))
                runs.append([between(centres[there], centres[here], share)])
            runs[-1].append(centres[there])
        return list(map(straightened, runs))

    def marks(self, pen: Pen) -> Iterator[Mark]:
        borders = []
        for cell, centre in enumerate(self.centres):
            for (across, down), reach in zip(DIRECTIONS, self._reaches(cell)):
                mouth = moved(centre, (across, down), HALF)
                corners = moved(mouth, (down, -across), HALF), moved(mouth, (down, -across), -HALF)
                if reach:
                    borders += [Border(corner, moved(corner, (across, down), reach)) for corner in corners]
                else:
                    borders.append(Border(*corners))
        yield Stroke(chained(borders), pen.colour, pen.width, pen.rounded)

    def _reaches(self, cell: int) -> Iterator[int]:
        """How far the tube goes on from each side: not at all, to the next cell, or up to its bridge."""
        maze = self.maze
        for other, border in maze.grid.sides(cell):
            if other is not None and cell in maze.tunnels.get(other, ()):
                yield 2 * INSET
            else:
                yield INSET if other in maze.links[cell] or border in self.openings else 0
