"""Woven mazes. Their passages are tubes, narrower than a cell, so that one can pass under another."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from mazebook.core.geometry import UNIT, Border, Box, Point, Run, between, chained, moved, straightened
from mazebook.core.layout import Layout

INSET = 15
HALF = UNIT // 2 - INSET
TUBE = 2 * HALF
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def tube_walls(layout: Layout, openings: Collection[Border]) -> list[Run]:
    borders = []
    for cell, centre in enumerate(layout.grid.centres):
        for (across, down), reach in zip(DIRECTIONS, _reaches(layout, cell, openings)):
            mouth = moved(centre, (across, down), HALF)
            corners = moved(mouth, (down, -across), HALF), moved(mouth, (down, -across), -HALF)
            if reach:
                borders += [Border(corner, moved(corner, (across, down), reach)) for corner in corners]
            else:
                borders.append(Border(*corners))
    return chained(borders)


def tube_floor(layout: Layout, cell: int, openings: Collection[Border]) -> list[Run]:
    """The part of the tubes that belongs to a cell."""
    x, y = layout.grid.centres[cell]
    up, right, down, left = (HALF + reach for reach in _reaches(layout, cell, openings))
    return [
        Box(x - left, y - HALF, x + right, y + HALF).corners,
        Box(x - HALF, y - up, x + HALF, y + down).corners,
    ]


def line_with_gaps(layout: Layout, path: Sequence[int], clearance: float) -> list[Run]:
    """A line along the path that breaks off where it goes under a bridge."""
    centres = layout.grid.centres
    runs: list[list[Point]] = [[centres[path[0]]]]
    share = (UNIT - HALF - clearance) / (2 * UNIT)
    for here, there in pairwise(path):
        if there not in layout.grid.neighbours[here]:
            runs[-1].append(between(centres[here], centres[there], share))
            runs.append([between(centres[there], centres[here], share)])
        runs[-1].append(centres[there])
    return list(map(straightened, runs))


def _reaches(layout: Layout, cell: int, openings: Collection[Border]) -> Iterator[int]:
    """How far the tube goes on from each side: not at all, to the next cell, or to the side of its bridge."""
    for other, border in layout.grid.sides(cell):
        if other is not None and cell in layout.tunnels.get(other, ()):
            yield 2 * INSET
        else:
            yield INSET if other in layout.links[cell] or border in openings else 0
