"""The Aldous-Broder algorithm: as unbiased as Wilson's, simpler and slower."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def aldous_broder(grid: Grid, rng: Rng) -> list[Passage]:
    """Wander, and keep the step by which each cell is first entered."""
    neighbours, random = grid.neighbours, rng.random
    cell = rng.below(len(grid))
    visited = [False] * len(grid)
    visited[cell] = True
    passages = []
    for _ in range(len(grid) - 1):
        while visited[cell]:
            before, options = cell, neighbours[cell]
            cell = options[int(random() * len(options))]
        visited[cell] = True
        passages.append((before, cell))
    return passages
