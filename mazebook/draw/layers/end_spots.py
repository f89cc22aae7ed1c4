"""Finds the room for the marks of the start and the finish, in their cells and outside their openings."""

from functools import lru_cache
from math import dist

from mazebook.core import Border, Grid, Point, move_point
from mazebook.draw.drawing import Spot
from mazebook.draw.geometry.doorways import distance_to_sides
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.line import Walls

MARGIN_UNITS = 20
"""The room round the grid for the outer half of the heaviest wall."""
WALL_ROOM_UNITS = 9
"""The room inside a cell for half of a wall."""
DOT_RADIUS_CORRIDORS = 0.29
"""The radius of the dot that marks the start."""


def end_spots(walls: Walls, style: Style) -> list[Spot]:
    """Return the room that the marks of the start and the finish may take in their cells."""
    return [
        Spot(walls.centre(cell), figure_radius(walls, cell) if style.pictures and not opening else radius)
        for cell, opening, radius in zip(
            (walls.maze.start, walls.maze.finish),
            walls.maze.openings,
            (DOT_RADIUS_CORRIDORS * walls.corridor, inner_radius(walls, walls.maze.finish)),
        )
    ]


def figure_radius(walls: Walls, cell: int) -> float:
    """Return the radius of the room for the hero or the goal in a cell, which is all of it but its walls."""
    if walls.has_streets:
        return inner_radius(walls, cell)
    return distance_to_sides(walls.maze.grid, cell) - WALL_ROOM_UNITS


def inner_radius(walls: Walls, cell: int) -> float:
    """Return the radius of a star in the cell.

    The hub of a round maze has more room than other cells, unless it has only a street through it.
    """
    grid = walls.maze.grid
    nearest = distance_to_sides(grid, cell)
    return walls.corridor * min(0.45 if walls.has_streets else 0.65, 0.8 * nearest / grid.tiling.room)


@lru_cache(maxsize=32)
def spot_outside(grid: Grid, opening: Border) -> Spot:
    """Return the spot of a plain arrow at an opening: as large as suits the maze, and clear of its parts."""
    extent = max(grid.box.width, grid.box.height)
    radius = max(26, min(42, 0.05 * extent), 0.013 * extent)
    could_touch_wall = bool(grid.tiling.is_shaped or grid.tiling.headings)
    while True:
        for gap in (MARGIN_UNITS, 3 * MARGIN_UNITS):
            centre = move_point(opening.middle, opening.outward, radius + gap)
            if radius < 30 or all(dist(centre, at) > radius for at in _obstacles(grid, could_touch_wall)):
                return Spot(centre, radius)
        radius *= 0.85


@lru_cache(maxsize=12)
def _obstacles(grid: Grid, with_outer_wall: bool) -> set[Point]:
    """Return the points of walls and art that a spot outside an opening must not cover."""
    sides = [side for _, other, side in grid.borders if other is None] if with_outer_wall else []
    sides += [side for sides in grid.rim.values() for side in sides] if grid.mask else []
    sides += grid.tiling.trimmings
    points = {point for side in sides for point in (side.start, side.middle, side.end, *side.via)}
    return points.union(grid.tiling.backdrop.art) if grid.tiling.backdrop else points
