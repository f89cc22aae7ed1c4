"""Traces a maze's walls along the sides of its cells, as a few long runs."""

import re
from collections.abc import Collection
from functools import lru_cache

from mazebook.core import UNIT, Border, Grid, MazeData, Run, chain_borders


def wall_runs(maze: MazeData, openings: Collection[Border]) -> list[Run]:
    """Return the lines of all the maze's walls, with gaps in the outer wall at these openings."""
    return (
        _rectangle_walls(maze, openings)
        if maze.grid.is_rectangle
        else chain_borders(wall_sides(maze, openings))
    )


def wall_sides(maze: MazeData, openings: Collection[Border]) -> list[Border]:
    """Return the sides of cells that are neither a passage nor one of these openings."""
    return [
        side
        for cell, other, side in maze.grid.borders
        if (side not in openings if other is None else other not in maze.links[cell])
    ]


def outer_sides(grid: Grid, openings: Collection[Border]) -> list[Border]:
    """Return the sides that have no cell across them, less these openings."""
    return [side for _, other, side in grid.borders if other is None and side not in openings]


def outer_wall_runs(grid: Grid, openings: Collection[Border] = ()) -> list[Run]:
    """Return the lines round the grid and its holes, and any lines of a shape that belong to no cell."""
    return chain_borders([*outer_sides(grid, openings), *grid.tiling.trimmings])


def _rectangle_walls(maze: MazeData, openings: Collection[Border]) -> list[Run]:
    """Return the walls of a plain square grid. This is the common case, so it lays out no cell's sides.

    Each side is one byte, which is `#` while its wall stands.
    """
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
    for side in openings:
        column, row = (int(value) // UNIT for value in min(side.start, side.end))
        if side.start[1] == side.end[1]:
            across[row * (columns + 1) + column] = 0
        else:
            down[column * (rows + 1) + row] = 0
    return [
        *_stretches(bytes(across), columns + 1, is_across=True),
        *_stretches(bytes(down), rows + 1, is_across=False),
    ]


@lru_cache(maxsize=2)  # An answer has the walls of its puzzle.
def _stretches(sides: bytes, line_length: int, *, is_across: bool) -> list[Run]:
    """Return a straight run for each unbroken stretch of `#` in the lines of sides."""
    runs: list[Run] = []
    for stretch in re.finditer(b"#+", sides):
        first, last = stretch.span()
        line = first // line_length * UNIT
        start = first % line_length * UNIT
        end = last % line_length * UNIT
        runs.append(((start, line), (end, line)) if is_across else ((line, start), (line, end)))
    return runs
