"""The binary tree: a diagonal grain, with open corridors along the top and the right."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def binary_tree(grid: Grid, rng: Rng) -> list[Passage]:
    """Open each cell upward or to the right."""
    width, passages = grid.tiling.columns, []
    for cell in range(len(grid)):
        options = [cell - width] * (cell >= width) + [cell + 1] * ((cell + 1) % width > 0)
        if options:
            passages.append((cell, rng.pick(options)))
    return passages
