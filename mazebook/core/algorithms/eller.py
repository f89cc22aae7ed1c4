"""Eller's algorithm: built a row at a time, with little grain."""

from mazebook.core.graph import Passage, UnionFind
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng

SIDEWAYS, DOWNWARD = 0.5, 0.3


def eller(grid: Grid, rng: Rng) -> list[Passage]:
    """Join some neighbours in each row, then carry every region down at least once."""
    width, regions, passages = grid.tiling.columns, UnionFind(len(grid)), []
    for first in range(0, len(grid), width):
        row, is_last = range(first, first + width), first + width == len(grid)
        passages += regions.joining((a, a + 1) for a in row[:-1] if is_last or rng.random() < SIDEWAYS)
        if is_last:
            break
        members: dict[int, list[int]] = {}
        for cell in row:
            members.setdefault(regions.find(cell), []).append(cell)
        for cells in members.values():
            certain = rng.pick(cells)
            going_down = [cell for cell in cells if cell == certain or rng.random() < DOWNWARD]
            passages += regions.joining((cell, cell + width) for cell in going_down)
    return passages
