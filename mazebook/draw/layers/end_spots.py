"""Finds the room for the marks of the start and the finish, in their cells and outside their openings."""

from functools import lru_cache
from itertools import product
from math import dist, sqrt

from mazebook.core import Border, Grid, MazeData, Point, move_point
from mazebook.draw.boxes.layout import box_layout_of
from mazebook.draw.drawing import Spot
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.line import Walls

MARGIN_UNITS = 20
"""The room round the grid for the outer half of the heaviest wall."""
DOT_RADIUS_CORRIDORS = 0.29
"""The radius of the dot that marks the start."""


def end_spots(walls: Walls, style: Style) -> list[Spot]:
    """Return the room that the marks of the start and the finish may take, in their cells and outside."""
    is_picture_inside = style.pictures and not walls.maze.openings[0]
    start_radius = (
        inner_radius(walls, walls.maze.start) if is_picture_inside else DOT_RADIUS_CORRIDORS * walls.corridor
    )
    return [
        Spot(walls.centre(walls.maze.start), start_radius),
        Spot(walls.centre(walls.maze.finish), inner_radius(walls, walls.maze.finish)),
        *(spot_outside(walls.maze.grid, opening, style) for opening in walls.maze.openings if opening),
    ]


def spot_before_start(maze: MazeData, style: Style) -> Spot | None:
    """Return where the start's arrow or picture stands, or None if the start is not on the maze's edge."""
    if maze.questions:
        layout = box_layout_of(maze, style)
        above = -layout.frame(style).top
        return Spot((layout.centres[maze.start][0], -above / 2), above)
    return spot_outside(maze.grid, maze.openings[0], style) if maze.openings[0] else None


def inner_radius(walls: Walls, cell: int) -> float:
    """Return the radius of a star or a picture in the cell.

    The hub of a round maze has more room than other cells, unless it has only a street through it.
    """
    grid = walls.maze.grid
    nearest = min(dist(side.middle, grid.centre(cell)) for _, side in grid.sides(cell))
    return walls.corridor * min(0.45 if walls.has_streets else 0.65, 0.8 * nearest / grid.tiling.room)


@lru_cache(maxsize=32)
def spot_outside(grid: Grid, opening: Border, style: Style) -> Spot:
    """Return a spot outside an opening that is as large as suits the maze, and clear of a shape's parts."""
    extent = max(grid.box.width, grid.box.height)
    if style.pictures:
        radius = max(50, 0.062 * extent) * style.picture_size
    else:
        radius = max(26, min(42, 0.05 * extent), 0.013 * extent)
    could_touch_wall = bool(grid.tiling.is_shaped or grid.tiling.headings or style.picture_size > 1)
    across, down = opening.outward
    # An arrow must lie square to its opening, but a picture may lean away from a step in the outline.
    sines = (0, 0.6, -0.6, 0.8, -0.8) if style.pictures else (0,)
    headings = [(across * sqrt(1 - s * s) - down * s, down * sqrt(1 - s * s) + across * s) for s in sines]
    while True:
        for heading, gap in product(headings, (MARGIN_UNITS, 3 * MARGIN_UNITS)):
            centre = move_point(opening.middle, heading, radius + gap)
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
