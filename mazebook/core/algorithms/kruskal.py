"""Kruskal's algorithm: an even texture with many short dead ends."""

from mazebook.core.graph import Passage, UnionFind, edges
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


def kruskal(grid: Grid, rng: Rng) -> list[Passage]:
    """Open the walls in random order, except those that would close a loop."""
    return UnionFind(len(grid)).joining(rng.shuffled(edges(grid.neighbours)))
