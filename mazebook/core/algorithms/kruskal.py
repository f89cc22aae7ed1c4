"""Kruskal's algorithm: an even texture with many short dead ends."""

from mazebook.core.chance import Chance
from mazebook.core.graph import Passage, Regions, edges
from mazebook.core.grid import Grid


def kruskal(grid: Grid, chance: Chance) -> list[Passage]:
    """Open the walls in random order, except those that would close a loop."""
    return Regions(len(grid)).joining(chance.shuffled(edges(grid.neighbours)))
