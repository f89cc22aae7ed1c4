"""Reads from an answer the cells that it visits, in order, even where it doubles back or leaps."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil, dist

from mazebook.core import Grid, Point, encloses, flatten_run, point_between
from mazebook.preflight.tracing import Tracing

SAMPLE_SPACING = 0.1
"""The distance between the points at which a route is looked at, as a share of a corridor's width."""


def cells_walked(tracing: Tracing) -> list[int]:
    """Return the cells that an answer's route passes through, or none if it is not one unbroken line."""
    runs = tracing.painted.route
    if len(runs) != 1:
        return []
    grid, walls = tracing.maze.grid, tracing.walls
    if walls.keeps_to_grid:
        outlines = _cell_outlines(grid)
    else:
        outlines = [list(flatten_run(walls.floor(cell)[0], 4)) for cell in range(len(grid))]
    cells = [min(range(len(grid)), key=lambda cell: dist(walls.centres[cell], runs[0][0]))]
    for point in _sample_points(runs[0], SAMPLE_SPACING * tracing.walls.corridor):
        near = (cells[-1], *grid.touching[cells[-1]])
        cells.append(next((cell for cell in near if encloses(outlines[cell], point)), cells[-1]))
    return [cell for cell, _ in groupby(cells)]


def cells_leapt(tracing: Tracing) -> list[int]:
    """Return the cells on which an answer lands, or none if its leaps do not join up.

    An answer shows its leaps as arrows, or else as numbered steps, after the last of which comes the finish.
    """
    if arrows := [
        (_nearest_cell(tracing.maze.grid, run[0]), _nearest_cell(tracing.maze.grid, run[-1]))
        for run in tracing.painted.route
    ]:
        is_whole = all(one[1] == other[0] for one, other in pairwise(arrows))
        return [arrows[0][0], *(landing for _, landing in arrows)] if is_whole else []
    texts = tracing.page.texts_of(tracing.painted, "Guides")
    steps = {text: _nearest_cell(tracing.maze.grid, point) for text, point in texts}
    due = [str(number + 1) for number in range(len(texts))]
    return [*(steps[text] for text in due), tracing.maze.finish] if steps.keys() == set(due) else []


def _nearest_cell(grid: Grid, point: Point) -> int:
    return min(range(len(grid)), key=lambda cell: dist(grid.centres[cell], point))


def _sample_points(line: list[Point], spacing: float) -> Iterator[Point]:
    """Yield points along the line that are about `spacing` apart."""
    last = line[0]
    for start, end in pairwise(line):
        pieces = ceil(dist(start, end) / spacing)
        for point in (point_between(start, end, (piece + 1) / pieces) for piece in range(pieces)):
            if dist(last, point) > spacing / 2:
                last = point
                yield point


@lru_cache(maxsize=2)
def _cell_outlines(grid: Grid) -> list[list[Point]]:
    return [list(flatten_run(outline)) for outline in grid.outlines]
