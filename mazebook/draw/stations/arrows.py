"""Lays out the arrow from the hero into the start's opening, and the plain one of a maze without pictures."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from mazebook.core import Border, Box, Grid, Point, direction, move_point, point_between
from mazebook.draw.drawing import Spot
from mazebook.draw.stations.surroundings import MARGIN_UNITS, Surroundings

LENGTH_SHARES = (1, 0.8, 0.6, 0.4)
"""The lengths that an arrow tries in turn, where a part of the shape lies across its way."""


class Arrow(NamedTuple):
    """An arrow that leads into an opening."""

    tail: Point
    corner: Point | None  # Where it bends, if it does.
    tip: Point
    width: float  # Of its shaft.

    @property
    def box(self) -> Box:
        return Box.around([self.tail, self.corner or self.tail, self.tip]).grown(self.width / 2)


def straight_arrow(room: Surroundings, most_length: float, corridor: float) -> Arrow:
    """Return an arrow that points straight into the opening."""
    fitting_width = 0.3 * corridor  # The head of such an arrow passes between the walls.
    for share in LENGTH_SHARES:
        length = share * most_length
        width = min(0.27 * length, max(0.21 * length, fitting_width))
        tip = move_point(room.mouth, room.outward, max(0, width - fitting_width))
        tail = move_point(tip, room.outward, length)
        if room.is_free(Box(*tail, *tail)):
            break
    return Arrow(tail, None, tip, width)


def lane_of(arrow: Arrow, doorstep: Point, outward: Point) -> list[Box]:
    """Return boxes that cover a straight arrow beyond the doorstep: one, or a stair of three if it slopes."""
    reach = 1.25 * arrow.width
    across, down = outward
    if min(abs(across), abs(down)) > 0.2:
        points = (point_between(arrow.tip, arrow.tail, share) for share in (0.3, 0.6, 0.9))
        return [Box(*point, *point).grown(reach) for point in points]
    lane = Box.around([arrow.tail, arrow.tip]).grown(reach)
    if abs(across) > abs(down):
        return [lane._replace(left=doorstep[0]) if across > 0 else lane._replace(right=doorstep[0])]
    return [lane._replace(top=doorstep[1]) if down > 0 else lane._replace(bottom=doorstep[1])]


def bent_toward(arrow: Arrow, figure: Box) -> Arrow:
    """Return the arrow with its tail turned toward the figure, unless that stands straight behind it."""
    across, down = direction(arrow.tip, arrow.tail)
    x, y = figure.at(0.5, 0.5)
    off_line = (y - arrow.tail[1]) * across - (x - arrow.tail[0]) * down
    if abs(off_line) < 0.35 * min(figure.width, figure.height):
        return arrow
    sideways = (-down, across) if off_line > 0 else (down, -across)
    return arrow._replace(tail=move_point(arrow.tail, sideways, 1.2 * arrow.width), corner=arrow.tail)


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
