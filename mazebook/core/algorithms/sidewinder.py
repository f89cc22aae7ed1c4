"""Sidewinder: a vertical grain, with an open corridor along the top."""

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid


def sidewinder(grid: Grid, chance: Chance) -> list[Passage]:
    """Cut each row into stretches, and open each stretch upward once."""
    width = grid.tiling.columns
    passages = [(cell, cell + 1) for cell in range(width - 1)]
    stretch_start = width
    for cell in range(width, len(grid)):
        if (cell + 1) % width and chance.random() < 0.5:
            passages.append((cell, cell + 1))
        else:
            way_up = chance.pick(range(stretch_start, cell + 1))
            passages.append((way_up, way_up - width))
            stretch_start = cell + 1
    return passages
