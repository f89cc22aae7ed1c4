"""Finds the cell that a place such as `top-left` stands for, and the side through which that cell opens."""

from collections.abc import Iterable

from mazebook.core.geometry import Point, squared_distance
from mazebook.core.grids.border import Border
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.tiling import Address

Place = str | Address
"""A word of `COMPASS`, `farthest`, `random`, `room`, or a cell's address."""

FARTHEST = "farthest"
RANDOM = "random"
ROOM = "room"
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
"""Where each named place lies, as shares of the maze's width and height."""


def locate(grid: Grid, place: Place, key: str | None = None, *, avoid: int | None = None) -> int:
    """Return the cell at an address, or the cell nearest to a named place.

    A named place other than the centre lies on the rim, and is the cell `avoid` only if there is no other.
    `key` is the maze key to blame for an address that does not exist.
    """
    if not isinstance(place, str):
        return grid.cell_at(place, key)
    across, down = COMPASS[place]
    if not grid.is_shaped and grid.tiling.size.rows and 0.5 not in (across, down):
        # On a whole grid a corner is a corner cell, even where a ragged edge brings another nearer.
        corner = grid.cell_at((int(down) * (grid.tiling.rows - 1), int(across) * (grid.tiling.columns - 1)))
        if corner != avoid and (grid.is_rectangle or corner in grid.rim):
            return corner
    return cell_near_shares(grid, range(len(grid)) if place == "centre" else grid.rim, (across, down), avoid)


def cell_near_shares(grid: Grid, cells: Iterable[int], shares: Point, avoid: int | None = None) -> int:
    """Return the one of `cells` nearest to the point at these shares of the maze's width and height."""
    x, y = grid.box.at(*shares)
    return nearest_cell(grid, cells, (round(x), round(y)), avoid)


def nearest_cell(grid: Grid, cells: Iterable[int], target: Point, avoid: int | None) -> int:
    """Return the one of `cells` that lies nearest to a point. It is `avoid` only if there is no other."""
    return min(cells, key=lambda cell: (cell == avoid, squared_distance(grid.centre(cell), target)))


def opening(grid: Grid, cell: int, *, taken: Border | None = None) -> Border | None:
    """Return the side through which a cell opens to the outside, or None if the cell is not on the rim.

    That is the side which best faces away from the maze. If the cell's side `taken` is already the other
    end's opening, it is the side which best faces away from that.
    """
    x, y = grid.centre(cell)
    middle_x, middle_y = grid.box.at(0.5, 0.5)
    # Pages are tall, so corners open upward or downward, where the arrow costs no width.
    away = ((x - middle_x) / grid.box.width, 2 * (y - middle_y - 1) / grid.box.height)
    sides = [side for side in grid.rim.get(cell, ()) if side != taken]
    if taken and taken in grid.rim.get(cell, ()):
        away = (-taken.outward[0], -taken.outward[1])
    return max(sides, key=lambda side: side.outward[0] * away[0] + side.outward[1] * away[1], default=None)
