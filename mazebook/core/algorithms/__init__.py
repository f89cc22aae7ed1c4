"""Ways to carve a maze. Each returns the passages of a spanning tree of the grid.

A new one is a function in a file of its own and a line in this table. A released one never changes, not even
in the order of its random choices: people's books depend on them.
"""

from collections.abc import Callable
from typing import NamedTuple

from mazebook.core.algorithms.aldous_broder import aldous_broder
from mazebook.core.algorithms.backtracker import backtracker
from mazebook.core.algorithms.binary_tree import binary_tree
from mazebook.core.algorithms.division import division
from mazebook.core.algorithms.eller import eller
from mazebook.core.algorithms.growing_tree import growing_tree
from mazebook.core.algorithms.hunt_and_kill import hunt_and_kill
from mazebook.core.algorithms.kruskal import kruskal
from mazebook.core.algorithms.prim import prim
from mazebook.core.algorithms.sidewinder import sidewinder
from mazebook.core.algorithms.wilson import wilson
from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng


class Algorithm(NamedTuple):
    carve: Callable[[Grid, Rng], list[Passage]]
    needs_rectangle: bool = False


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
