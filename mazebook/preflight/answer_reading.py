"""Reads from an answer the cells that it visits, in order, even where it doubles back or leaps."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil, dist

from mazebook.core.geometry import Point, between, flattened
from mazebook.core.grids.grid import Grid
from mazebook.preflight.tracing import Tracing

STRIDE = 0.1
"""How often a line is asked which cell it is in, in corridors."""


def cells_walked(tracing: Tracing) -> list[int]:
    """Those that its line passes through. None unless it is one line."""
    if len(runs := tracing.painted.route()) != 1:
        return []
    grid = tracing.maze.grid
    cells = [_nearest(grid, runs[0][0])]
    for point in _along(runs[0], STRIDE * tracing.walls.corridor):
        near = (cells[-1], *grid.touching[cells[-1]])
        cells.append(next((cell for cell in near if _is_in(_outlines(grid)[cell], point)), cells[-1]))
    return [cell for cell, _ in groupby(cells)]


def cells_leapt(tracing: Tracing) -> list[int]:
    """By arrows that follow on from each other, or else by numbered steps, after which comes the finish."""
    grid = tracing.maze.grid
    if hops := [(_nearest(grid, run[0]), _nearest(grid, run[-1])) for run in tracing.painted.route()]:
        is_whole = all(one[1] == other[0] for one, other in pairwise(hops))
        return [hops[0][0], *(landing for _, landing in hops)] if is_whole else []
    texts = tracing.page.texts_of(tracing.painted, "Guides")
    steps = {text: _nearest(grid, point) for text, point in texts}
    due = [str(number + 1) for number in range(len(texts))]
    return [*(steps[text] for text in due), tracing.maze.finish] if steps.keys() == set(due) else []


def _nearest(grid: Grid, point: Point) -> int:
    return min(range(len(grid)), key=lambda cell: dist(grid.centres[cell], point))


def _along(line: list[Point], stride: float) -> Iterator[Point]:
    last = line[0]
    for start, end in pairwise(line):
        pieces = ceil(dist(start, end) / stride)
        for point in (between(start, end, (piece + 1) / pieces) for piece in range(pieces)):
            if dist(last, point) > stride / 2:
                yield (last := point)


@lru_cache(maxsize=2)
def _outlines(grid: Grid) -> list[list[Point]]:
    return [list(flattened(outline)) for outline in grid.outlines]


def _is_in(outline: list[Point], point: Point) -> bool:
    """A ray from inside crosses the outline an odd number of times."""
    x, y = point
    sides = ((a, b) for a, b in pairwise([*outline, outline[0]]) if (a[1] > y) != (b[1] > y))
    return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in sides) % 2 == 1
