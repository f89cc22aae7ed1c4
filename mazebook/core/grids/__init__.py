"""The kinds of grid. A `Tiling` describes a pattern of cells, and a `Grid` numbers those cells as a graph.

Cells are integers with lists of neighbours, so every search works on every grid and in every shape.
To add a kind of grid, write a `Tiling` in a file of its own and list it in `TILINGS`.
"""

from mazebook.core.grids.fitted import FITTED, Fitted
from mazebook.core.grids.hexagon import Hexagon
from mazebook.core.grids.octagon import Octagon
from mazebook.core.grids.polar import Polar
from mazebook.core.grids.square import Square
from mazebook.core.grids.tiling import Tiling
from mazebook.core.grids.trail import TRAIL, Trail
from mazebook.core.grids.triangle import Triangle
from mazebook.core.grids.voronoi import Voronoi

TILINGS: dict[str, type[Tiling]] = {
    "square": Square,
    "hex": Hexagon,
    "triangle": Triangle,
    "polar": Polar,
    "octagon": Octagon,
    "voronoi": Voronoi,
    FITTED: Fitted,
    TRAIL: Trail,
}
