"""Eller's algorithm: built a row at a time, with little grain."""

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage, Regions
from mazebook.core.grid import Grid

SIDEWAYS, DOWNWARD = 0.5, 0.3


def eller(grid: Grid, chance: Chance) -> list[Passage]:
    """Join some neighbours in each row, then carry every region down at least once."""
    width, regions, passages = grid.tiling.columns, Regions(len(grid)), []
    for first in range(0, len(grid), width):
        row, is_last = range(first, first + width), first + width == len(grid)
        passages += regions.joining((a, a + 1) for a in row[:-1] if is_last or chance.random() < SIDEWAYS)
        if is_last:
            break
        members: dict[int, list[int]] = {}
        for cell in row:
            members.setdefault(regions.find(cell), []).append(cell)
        for cells in members.values():
            certain = chance.pick(cells)
            going_down = [cell for cell in cells if cell == certain or chance.random() < DOWNWARD]
            passages += regions.joining((cell, cell + width) for cell in going_down)
    return passages
