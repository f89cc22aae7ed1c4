"""Makes the soft outlines of a landscape: ridges, blobs and ellipses."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau

from mazebook.core import Point, Rng, Run

QUARTER_CIRCLE = 0.5523
"""How far the control points of a quarter circle lie from its ends, in radii."""


def smooth_line(points: Sequence[Point]) -> Run:
    """Return a curve through the points."""
    return _spline([points[0], *points, points[-1]])


def smooth_ring(points: Sequence[Point]) -> Run:
    """Return a closed curve through the points."""
    return _spline([points[-1], *points, *points[:2]])


def _spline(points: Sequence[Point]) -> Run:
    """Return the Catmull-Rom spline through all the points but the first and the last."""
    steps = (
        (bx + (cx - ax) / 6, by + (cy - ay) / 6, cx - (dx - bx) / 6, cy - (dy - by) / 6, cx, cy)
        for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(points, points[1:], points[2:], points[3:])
    )
    return (points[1], *steps)


def ellipse(centre: Point, across: float, down: float) -> Run:
    """Return an ellipse with these two radii."""
    x, y = centre
    near, low = QUARTER_CIRCLE * across, QUARTER_CIRCLE * down
    return (
        (x + across, y),
        (x + across, y + low, x + near, y + down, x, y + down),
        (x - near, y + down, x - across, y + low, x - across, y),
        (x - across, y - low, x - near, y - down, x, y - down),
        (x + near, y - down, x + across, y - low, x + across, y),
    )


def wobbles(rng: Rng, count: int = 9, depth: float = 0.2) -> list[float]:
    """Return the radii of an uneven ring, none of which is more than 1."""
    return [1 - depth * rng.random() * (1 + number % 2) for number in range(count)]


def blob(centre: Point, across: float, down: float, radii: Sequence[float]) -> Run:
    """Return an uneven ellipse. Blobs of the same `radii` nest inside each other."""
    turns = (tau * number / len(radii) for number in range(len(radii)))
    x, y = centre
    return smooth_ring(
        [(x + across * far * cos(turn), y + down * far * sin(turn)) for far, turn in zip(radii, turns)]
    )


def rolling(left: float, right: float, y: float, height: float, length: float, rng: Rng) -> list[Point]:
    """Return the crests and troughs of a line, about `length` apart, from beyond `left` to `right`."""
    x = left - length * (0.2 + rng.random())
    points: list[Point] = []
    sign = rng.pick((-1, 1))
    while not points or points[-1][0] < right:
        points.append((x, y + sign * height * (0.45 + 0.55 * rng.random())))
        x += length * (0.75 + 0.5 * rng.random())
        sign = -sign
    return points


def ridge(points: Sequence[Point]) -> Run:
    """Return a line through crests and troughs, which is level at each of them."""
    steps = (
        (x + 0.42 * (to_x - x), y, to_x - 0.42 * (to_x - x), to_y, to_x, to_y)
        for (x, y), (to_x, to_y) in pairwise(points)
    )
    return (points[0], *steps)


def down_to(line: Run, bottom: float) -> Run:
    """Return the outline of all that lies under a line, as far as `bottom`."""
    return (*line, (line[-1][-2], bottom), (line[0][0], bottom), line[0])
