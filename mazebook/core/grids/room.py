"""Cuts an open room out of the middle of a grid, for `finish: room`. The room itself has no cells.

Unlike an edit, which changes a finished maze, a room is a hole in the grid before any wall is laid.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from mazebook.core.geometry import UNIT, Box, Point, distance, squared_distance
from mazebook.core.graph import flood, is_connected
from mazebook.core.grids.border import Border
from mazebook.core.grids.fitted import Fitted
from mazebook.core.grids.fitted.cells import NARROWEST_DOOR
from mazebook.core.grids.grid import Grid, grid_of, mask_of
from mazebook.core.grids.polar import Polar
from mazebook.core.grids.square import Square

REACH_SHARE = 0.18
"""A room reaches this share of the maze's mean side from its middle."""

MOST_REACH_IN_A_SHAPE = 0.6
"""In a shape, a room reaches at most this share of the way from its middle to the nearest edge."""

RING_CELLS = 2
"""At least so many corridors run between a room and the maze's edge."""

LEAST_ROUND_RADIUS = 0.9 * UNIT


class Room(NamedTuple):
    """An open room in a maze, and the grid that is left round it."""

    grid: Grid
    walls: Sequence[Border]  # The sides of the cells that face the room.
    doors: Mapping[int, Border]  # For each cell that could open into the room, the side by which it would.

    @property
    def centre(self) -> Point:
        return Box.around(wall.start for wall in self.walls).at(0.5, 0.5)


@lru_cache(maxsize=12)
def room_in(whole: Grid) -> Room | None:
    """Return the room that is cut from a grid, or None if the grid is too small or too thin for one."""
    edge = [(cell, side) for cell, other, side in whole.borders if other is None]
    depth = flood(whole.touching, *dict(edge)).distance
    deep_cells = [cell for cell in range(len(whole)) if depth[cell] >= RING_CELLS]
    if not deep_cells:
        return None

    def clearance(point: Point) -> float:
        return min(distance(point, side.middle) for _, side in edge)

    x, y = map(round, whole.box.at(0.5, 0.5))
    middle: Point = (x, y)
    reach = REACH_SHARE * sqrt(whole.box.width * whole.box.height)
    if whole.is_shaped:
        least_depth = max(depth) - 1
        centres = (whole.centre(cell) for cell in deep_cells if depth[cell] >= least_depth)
        middle = max(centres, key=lambda at: (clearance(at), -squared_distance(at, (x, y))))
        reach = min(reach, MOST_REACH_IN_A_SHAPE * clearance(middle))

    if isinstance(whole.tiling, Fitted):
        room = _round_room(whole.tiling, middle, min(reach, clearance(middle) - RING_CELLS * UNIT))
    else:
        room = _room_of_cells(whole, deep_cells, middle, reach)
    return room if room and room.doors and is_connected(room.grid.neighbours) else None


def _round_room(shape: Fitted, middle: Point, radius: float) -> Room | None:
    """Return a room that is a hole in a fitted shape, whose cells are laid afresh round it."""
    if radius < LEAST_ROUND_RADIUS:
        return None
    grid = grid_of(shape.with_round_hole(middle, radius), None)
    facing = [
        (cell, side)
        for cell, other, side in grid.borders
        if other is None and max(distance(end, middle) for end in side[:2]) < radius + 0.2 * UNIT
    ]
    doors = {cell: side for cell, side in facing if side.length >= NARROWEST_DOOR}
    return Room(grid, [side for _, side in facing], doors) if len(grid.rim) > 1 else None


def _room_of_cells(whole: Grid, deep_cells: list[int], middle: Point, reach: float) -> Room:
    """Return a room in the place of some cells: a block of squares, or otherwise a round patch."""

    def remoteness(cell: int) -> float:
        across, down = (abs(at - centre) for at, centre in zip(whole.centre(cell), middle))
        return max(across, down) if isinstance(whole.tiling, Square) else distance((across, down), (0, 0))

    # In whole cells, so that no ring of a round maze is half in and half out. A ragged wall takes room.
    is_ragged = not isinstance(whole.tiling, Square | Polar)
    reach = max(UNIT * round(reach / UNIT + 0.5 * is_ragged), min(map(remoteness, deep_cells)))
    inside = {whole.address(cell) for cell in deep_cells if remoteness(cell) <= reach}
    tiling = whole.tiling
    grid = grid_of(tiling, mask_of(tiling, set(whole.addresses) - inside))
    facing = [
        (cell, side, other in tiling.doors(*address))
        for cell, address in enumerate(grid.addresses)
        if not inside.isdisjoint(tiling.around(*address))
        for other, side in zip(tiling.around(*address), tiling.borders(*address))
        if other in inside
    ]
    doors = {cell: side for cell, side, is_door in facing if is_door}
    return Room(grid, [side for _, side, _ in facing], doors)
