"""A maze's walls, as few long runs."""

import re
from collections.abc import Collection
from functools import lru_cache

from mazebook.core.geometry import UNIT, Border, Run, chained
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData


def walls(maze: MazeData, openings: Collection[Border]) -> list[Run]:
    if maze.grid.is_rectangle:
        return _straight_walls(maze, openings)
    links, borders = maze.links, maze.grid.borders
    standing = [
        b for at, other, b in borders if (b not in openings if other is None else other not in links[at])
    ]
    return chained(standing)


def outer_wall(grid: Grid, openings: Collection[Border] = ()) -> list[Run]:
    standing = [border for _, other, border in grid.borders if other is None and border not in openings]
    return chained([*standing, *grid.tiling.trimmings])


def inner_borders(grid: Grid) -> list[Run]:
    return [(border.start, *border.steps) for _, other, border in grid.borders if other is not None]


def _straight_walls(maze: MazeData, openings: Collection[Border]) -> list[Run]:
    """The common case, at speed: a byte for each side, and a search for the stretches that stand."""
    columns, rows = maze.grid.tiling.columns, maze.grid.tiling.rows
    # Each line of sides ends on a gap, so that no stretch runs on into the next line.
    across = bytearray(b"#" * columns + b" ") * (rows + 1)
    down = bytearray(b"#" * rows + b" ") * (columns + 1)
    for a, b in maze.passages:
        row, column = divmod(a if a > b else b, columns)
        if a - b in (columns, -columns):
            across[row * (columns + 1) + column] = 0
        else:
            down[column * (rows + 1) + row] = 0
    for start, end, *_ in openings:
        column, row = (int(value) // UNIT for value in min(start, end))
        if start[1] == end[1]:
            across[row * (columns + 1) + column] = 0
        else:
            down[column * (rows + 1) + row] = 0

    return [*_stretches(bytes(across), columns + 1, True), *_stretches(bytes(down), rows + 1, False)]


@lru_cache(maxsize=2)
def _stretches(sides: bytes, length: int, is_across: bool) -> list[Run]:
    """Cached, as an answer has the walls of its puzzle."""
    runs: list[Run] = []
    for stretch in re.finditer(b"#+", sides):
        line, first = divmod(stretch.start(), length)
        at, begin, finish = line * UNIT, first * UNIT, stretch.end() % length * UNIT
        runs.append(((begin, at), (finish, at)) if is_across else ((at, begin), (at, finish)))
    return runs
