"""Sidewinder: a vertical grain, with an open corridor along the top."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def sidewinder(grid: Grid, rng: Rng) -> list[Passage]:
    """Cut each row into stretches, and open each stretch upward once."""
    width = grid.tiling.columns
    passages = [(cell, cell + 1) for cell in range(width - 1)]
    stretch_start = width
    for cell in range(width, len(grid)):
        if (cell + 1) % width and rng.random() < 0.5:
            passages.append((cell, cell + 1))
        else:
            way_up = rng.pick(range(stretch_start, cell + 1))
            passages.append((way_up, way_up - width))
            stretch_start = cell + 1
    return passages
