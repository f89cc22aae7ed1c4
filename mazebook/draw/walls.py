"""A maze's walls, as few long runs."""

import re
from collections.abc import Collection

from mazebook.core.geometry import UNIT, Border, Run, chained
from mazebook.core.grid import Grid
from mazebook.core.layout import Layout


def walls(layout: Layout, openings: Collection[Border]) -> list[Run]:
    if layout.grid.is_rectangle:
        return _straight_walls(layout, openings)
    links = layout.links
    borders = layout.grid.borders
    return chained(
        [
            b
            for cell, other, b in borders
            if (b not in openings if other is None else other not in links[cell])
        ]
    )


def outer_wall(grid: Grid, openings: Collection[Border] = ()) -> list[Run]:
    return chained([border for _, other, border in grid.borders if other is None and border not in openings])


def inner_borders(grid: Grid) -> list[Run]:
    return [(border.start, border.step) for _, other, border in grid.borders if other is not None]


def _straight_walls(layout: Layout, openings: Collection[Border]) -> list[Run]:
    """The common case, at speed: a byte for each side, and a search for the stretches that stand."""
    columns, rows = layout.grid.tiling.columns, layout.grid.tiling.rows
    # Each line of sides ends on a gap, so that no stretch runs on into the next line.
    across = bytearray(b"#" * columns + b" ") * (rows + 1)
    down = bytearray(b"#" * rows + b" ") * (columns + 1)
    for a, b in layout.passages:
        row, column = divmod(a if a > b else b, columns)
        if a - b in (columns, -columns):
            across[row * (columns + 1) + column] = 0
        else:
            down[column * (rows + 1) + row] = 0
    for start, end, _ in openings:
        column, row = (int(value) // UNIT for value in min(start, end))
        if start[1] == end[1]:
            across[row * (columns + 1) + column] = 0
        else:
            down[column * (rows + 1) + row] = 0

    runs: list[Run] = []
    for sides, length in ((across, columns + 1), (down, rows + 1)):
        for stretch in re.finditer(b"#+", sides):
            line, first = divmod(stretch.start(), length)
            at, begin, finish = line * UNIT, first * UNIT, stretch.end() % length * UNIT
            runs.append(((begin, at), (finish, at)) if sides is across else ((at, begin), (at, finish)))
    return runs
