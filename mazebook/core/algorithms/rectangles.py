"""The algorithms that work by rows and columns, and so need a whole rectangle of square cells.

The cell to the right of a cell is `cell + 1`, and the one below it is `cell + width`.
"""

from collections.abc import Iterator

from mazebook.core.graph import Passage, UnionFind
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng

SIDEWAYS_CHANCE = 0.5  # How often a cell is joined to the next in its row, where there is a choice.
DOWNWARD_CHANCE = 0.3  # How often Eller's algorithm opens a cell downward, where there is a choice.


def binary_tree(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Open a passage from each cell either upward or to the right, at random.

    This gives a diagonal grain, with open corridors along the top and the right, where there is no choice.
    """
    width = grid.tiling.columns
    for cell in range(len(grid)):
        above = [cell - width] if cell >= width else []
        right = [cell + 1] if (cell + 1) % width else []
        if above or right:
            yield cell, rng.pick(above + right)


def sidewinder(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Cut each row into corridors of random length, and open one random cell of each corridor upward.

    This gives a vertical grain. The top row has nothing above it, so it is a single corridor.
    """
    width = corridor_start = grid.tiling.columns
    yield from ((cell, cell + 1) for cell in range(width - 1))
    for cell in range(width, len(grid)):
        if (cell + 1) % width and rng.random() < SIDEWAYS_CHANCE:
            yield cell, cell + 1
        else:
            way_up = rng.pick(range(corridor_start, cell + 1))
            yield way_up, way_up - width
            corridor_start = cell + 1


def eller(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Carve row by row, keeping track of which cells are already connected. This gives little grain.

    In each row, join some neighbours that are not yet connected. Then open each connected region downward at
    least once, so that none is cut off. In the last row, join all the regions that are left.
    """
    width = grid.tiling.columns
    regions = UnionFind(len(grid))
    *upper_rows, last_row = [range(first, first + width) for first in range(0, len(grid), width)]
    for row in upper_rows:
        yield from regions.join_without_loops(
            (cell, cell + 1) for cell in row[:-1] if rng.random() < SIDEWAYS_CHANCE
        )
        members: dict[int, list[int]] = {}
        for cell in row:
            members.setdefault(regions.find(cell), []).append(cell)
        for cells in members.values():
            certain = rng.pick(cells)
            going_down = [cell for cell in cells if cell == certain or rng.random() < DOWNWARD_CHANCE]
            yield from regions.join_without_loops((cell, cell + width) for cell in going_down)
    yield from regions.join_without_loops((cell, cell + 1) for cell in last_row[:-1])


def division(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Cut the grid in two with a wall that has one door, and then cut each of the two rooms likewise.

    A room is cut across its longer side, and a square room either way. This is recursive division, which
    gives long straight walls, and rooms within rooms.
    """
    width = grid.tiling.columns
    rooms = [(range(grid.tiling.rows), range(width))]
    while rooms:
        rows, columns = rooms.pop()
        if len(rows) == len(columns) == 1:
            continue
        if len(rows) + rng.random() - 0.5 > len(columns):
            cut = 1 + rng.below(len(rows) - 1)
            door = rows[cut] * width + rng.pick(columns)
            yield door - width, door
            rooms += [(rows[:cut], columns), (rows[cut:], columns)]
        else:
            cut = 1 + rng.below(len(columns) - 1)
            door = rng.pick(rows) * width + columns[cut]
            yield door - 1, door
            rooms += [(rows, columns[:cut]), (rows, columns[cut:])]
