"""Cuts an open room out of the middle of a grid, for `finish: room`. The room itself has no cells."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mazebook.core.geometry import UNIT, Box, Point, distance, squared_distance
from mazebook.core.graph import flood, is_connected
from mazebook.core.grids.border import Border
from mazebook.core.grids.grid import Grid, grid_of, mask_of
from mazebook.core.grids.square import Square

REACH_SHARE = 0.18
"""A room reaches this share of the maze's shorter side from its middle."""

MOST_REACH_IN_A_SHAPE = 0.6
"""In a shape, a room reaches at most this share of the way from its middle to the nearest edge."""

RING_CELLS = 2
"""At least so many corridors run between a room and the maze's edge."""


class Room(NamedTuple):
    """An open room in a maze, and the grid that is left round it."""

    grid: Grid
    walls: Sequence[Border]  # The sides of the cells that face the room.
    doors: Mapping[int, Border]  # For each cell that could open into the room, the side by which it would.

    @property
    def centre(self) -> Point:
        return Box.around(wall.start for wall in self.walls).at(0.5, 0.5)

    def largest_box(self, aspect: float) -> Box:
        """Return the largest box in the middle of the room that is `aspect` times as wide as it is high."""
        middle_x, middle_y = self.centre
        points = (point for wall in self.walls for point in (wall.start, wall.middle))
        height = 2 * min(max(abs(x - middle_x) / aspect, abs(y - middle_y)) for x, y in points)
        return Box.centred(self.centre, aspect * height, height)


@lru_cache(maxsize=12)
def room_in(whole: Grid) -> Room | None:
    """Return the room that is cut from a grid, or None if the grid is too small or too thin for one."""
    inside = {whole.address(cell) for cell in _cells_of_room(whole)}
    grid = grid_of(whole.tiling, mask_of(whole.tiling, set(whole.addresses) - inside))
    if not inside or not is_connected(grid.neighbours):
        return None

    walls = []
    doors: dict[int, Border] = {}
    for cell, address in enumerate(grid.addresses):
        if inside.isdisjoint(grid.tiling.around(*address)):
            continue
        for other, side in zip(grid.tiling.around(*address), grid.tiling.borders(*address)):
            if other in inside:
                walls.append(side)
                if other in grid.tiling.doors(*address):
                    doors.setdefault(cell, side)
    return Room(grid, walls, doors) if doors else None


def _cells_of_room(grid: Grid) -> list[int]:
    """Return the cells that give way to the room: a block of squares, or otherwise a round patch."""
    edge = [(cell, side) for cell, other, side in grid.borders if other is None]
    depth = flood(grid.touching, *dict(edge)).distance
    deep_cells = [cell for cell in range(len(grid)) if depth[cell] >= RING_CELLS]
    if not deep_cells:
        return []

    def clearance(point: Point) -> float:
        return min(distance(point, side.start) for _, side in edge)

    x, y = map(round, grid.box.at(0.5, 0.5))
    middle: Point = (x, y)
    reach = REACH_SHARE * min(grid.box.width, grid.box.height)
    if grid.is_shaped:
        deepest = max(depth)
        centres = (grid.centre(cell) for cell in deep_cells if depth[cell] >= deepest - 1)
        middle = max(centres, key=lambda at: (clearance(at), -squared_distance(at, (x, y))))
        reach = min(reach, MOST_REACH_IN_A_SHAPE * clearance(middle))

    def remoteness(cell: int) -> float:
        across, down = (abs(at - centre) for at, centre in zip(grid.centre(cell), middle))
        return max(across, down) if isinstance(grid.tiling, Square) else distance((across, down), (0, 0))

    # In whole cells, so that no ring of a round maze is half in and half out.
    reach = max(UNIT * round(reach / UNIT), min(map(remoteness, deep_cells)))
    return [cell for cell in deep_cells if remoteness(cell) <= reach]
