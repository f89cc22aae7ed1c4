"""Lays the cells of a first maze whose one path is ruled: a straight line, or a zigzag."""

from itertools import pairwise

from mazebook.core.geometry import Box, Point, direction, distance, move_point, point_between
from mazebook.core.grids.trail.layout import EndPlaces, TrailLayout, end_clearings
from mazebook.core.rng import Rng

STEP = 170
"""The usual distance between two cells. Half of it must be room enough for the inside of a sharp corner."""
EDGE_MARGIN = 45
ZIGZAG_SHARE = 0.72
"""The share of the way between the two ends along which a zigzag has its corners."""
ZIGZAG_SWING = 0.85
"""How far a zigzag swings to each side, as a share of the headway from one corner to the next."""


def lay_ruled(box: Box, places: EndPlaces, rng: Rng, *, is_straight: bool) -> TrailLayout:
    """Return a single row of cells from the start to the finish."""
    if not any(places):  # The path crosses the page from near one corner to near the other.
        side = rng.below(2)
        places = (abs(side - 0.3 * rng.random()), 0), (abs(1 - side - 0.3 * rng.random()), 1)
    start, finish = end_clearings(box, places, rng, is_first=True)
    corners = [] if is_straight else _corners(box, start.centre, finish.centre, rng)
    bends = [start.centre, *corners, finish.centre]
    # The cells of a leg are counted from the rim of a clearing, and not from its centre.
    bends[0] = move_point(start.centre, direction(bends[0], bends[1]), start.radius - STEP / 3)
    bends[-1] = move_point(finish.centre, direction(bends[-1], bends[-2]), finish.radius - STEP / 3)
    between = [point for here, there in pairwise(bends) for point in _steps(here, there)][1:]
    points = [start.centre, *((round(x), round(y)) for x, y in between), finish.centre]
    addresses = [(0, column) for column in range(len(points))]
    return TrailLayout(
        centres=dict(zip(addresses, points)),
        neighbours={at: [other for other in addresses if abs(other[1] - at[1]) == 1] for at in addresses},
        ends={addresses[0]: start, addresses[-1]: finish},
    )


def _corners(box: Box, start: Point, finish: Point, rng: Rng) -> list[Point]:
    """Return a zigzag's corners, which lie on one side of the straight way and then on the other."""
    count = 2 + rng.below(3)
    x, y = direction(start, finish)
    swing = ZIGZAG_SWING * ZIGZAG_SHARE * distance(start, finish) / count
    sideways = (y, -x) if x > 0 else (-y, x)  # The first leg is the more level one, as figures look sideways.
    room = box.grown(-EDGE_MARGIN)
    corners = []
    for number in range(count):
        on_way = point_between(start, finish, 0.5 + ZIGZAG_SHARE * ((number + 0.5) / count - 0.5))
        across, down = move_point(on_way, sideways, -swing if number % 2 else swing)
        corners.append((min(max(across, room.left), room.right), min(max(down, room.top), room.bottom)))
    return corners


def _steps(here: Point, there: Point) -> list[Point]:
    """Return evenly spaced points from one point, up to but without another."""
    count = max(1, round(distance(here, there) / STEP))
    return [point_between(here, there, step / count) for step in range(count)]
