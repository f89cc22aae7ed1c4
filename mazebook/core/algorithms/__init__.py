"""The classic maze algorithms. Each takes a grid and random numbers, and yields a spanning tree's passages.

To add one, write a function and list it in `ALGORITHMS`. A released algorithm never changes, not even in the
order of its random draws, because people's books depend on it.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from mazebook.core.algorithms.any_grid import (
    aldous_broder,
    backtracker,
    growing_tree,
    hunt_and_kill,
    kruskal,
    prim,
    wilson,
)
from mazebook.core.algorithms.rectangles import binary_tree, division, eller, sidewinder
from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


class Algorithm(NamedTuple):
    """A way to carve a maze, and whether it works only on a whole rectangle of square cells."""

    function: Callable[[Grid, Rng], Iterable[Passage]]
    needs_rectangle: bool = False

    def carve(self, grid: Grid, rng: Rng) -> list[Passage]:
        """Return the passages of a random maze that fills the grid and has no loops."""
        return list(self.function(grid, rng))


ALGORITHMS = {
    "backtracker": Algorithm(backtracker),
    "wilson": Algorithm(wilson),
    "aldous-broder": Algorithm(aldous_broder),
    "hunt-and-kill": Algorithm(hunt_and_kill),
    "kruskal": Algorithm(kruskal),
    "prim": Algorithm(prim),
    "growing-tree": Algorithm(growing_tree),
    "binary-tree": Algorithm(binary_tree, needs_rectangle=True),
    "sidewinder": Algorithm(sidewinder, needs_rectangle=True),
    "eller": Algorithm(eller, needs_rectangle=True),
    "division": Algorithm(division, needs_rectangle=True),
}
