"""Finds the cell that a word such as `top-left` stands for."""

from collections.abc import Iterable

from mazebook.core.geometry import Border, squared_distance
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.tiling import Address

Place = str | Address

FARTHEST, RANDOM = "farthest", "random"
COMPASS = {
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "left": (0, 0.5),
    "centre": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom-left": (0, 1),
    "bottom": (0.5, 1),
    "bottom-right": (1, 1),
}


def locate(grid: Grid, place: Place, key: str | None = None, *, avoid: int | None = None) -> int:
    """The cell at an address, or the one nearest to a named place: on the rim, unless it is the centre."""
    if not isinstance(place, str):
        return grid.cell_at(place, key)
    across, down = COMPASS[place]
    if not grid.is_shaped and grid.tiling.size.rows and 0.5 not in (across, down):
        # On a whole grid a corner is a corner cell, even where a ragged edge brings another nearer.
        corner = grid.cell_at((int(down) * (grid.tiling.rows - 1), int(across) * (grid.tiling.columns - 1)))
        if corner != avoid and (grid.is_rectangle or corner in grid.rim):
            return corner
    x, y = grid.box.at(across, down)
    target = (round(x), round(y))
    cells: Iterable[int] = range(len(grid)) if place == "centre" else grid.rim
    return min(cells, key=lambda cell: (cell == avoid, squared_distance(grid.centre(cell), target)))


def opening(grid: Grid, cell: int, *, taken: Border | None = None) -> Border | None:
    """The side through which an end on the rim opens: the one that best faces away from the maze."""
    (x, y), (middle_x, middle_y) = grid.centre(cell), grid.box.at(0.5, 0.5)
    # Pages are tall, so corners open upward or downward, where the arrow costs no width.
    away = ((x - middle_x) / grid.box.width, 2 * (y - middle_y - 1) / grid.box.height)
    sides = [side for side in grid.rim.get(cell, ()) if side != taken]
    if taken and grid.rim.get(cell, []).count(taken):
        away = (-taken.outward[0], -taken.outward[1])
    return max(sides, key=lambda side: side.outward[0] * away[0] + side.outward[1] * away[1], default=None)
