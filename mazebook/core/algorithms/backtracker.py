"""The recursive backtracker: long, winding corridors and few dead ends."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def backtracker(grid: Grid, rng: Rng) -> list[Passage]:
    """Walk into unvisited cells, and back up when there are none."""
    neighbours, random = grid.neighbours, rng.random
    trail = [rng.below(len(grid))]
    fresh = [True] * len(grid)
    fresh[trail[0]] = False
    is_fresh, passages = fresh.__getitem__, []
    while trail:
        cell = trail.pop()
        while options := [*filter(is_fresh, neighbours[cell])]:
            if len(options) == 1:
                chosen = options[0]  # Nothing will be left to come back for.
            else:
                chosen = options[int(random() * len(options))]
                trail.append(cell)
            fresh[chosen] = False
            passages.append((cell, chosen))
            cell = chosen
    return passages
