"""Defines small shapes, each about 1 in radius round (0, 0). No built-in font has a star or an arrow."""

from itertools import cycle, pairwise
from math import cos, sin, tau

from mazebook.core import Box, Point, Run, Step, move_point

DIGIT_WIDTH_EM = 0.58
"""The width of a digit in the built-in font, in ems."""
DIGIT_HEIGHT_EM = 0.72
"""The height of a digit in the built-in font, in ems."""
RAYS = 14
DISC: Run = ((0, -1), (1, 1, 0), (1, 0, 1), (1, -1, 0), (1, 0, -1))
STAR: Run = tuple(
    (radius * sin(tau * corner / 10), 0.06 - radius * cos(tau * corner / 10))
    for corner, radius in enumerate((1, 0.46) * 5)
)
WAVES: tuple[Run, ...] = tuple(
    ((-1, y), (-0.65, y - 0.45, -0.35, y - 0.45, 0, y), (0.35, y + 0.45, 0.65, y + 0.45, 1, y))
    for y in (-0.45, 0.45)
)


def arrow(heading: Point) -> Run:
    """Return the outline of an arrow with a shaft, which points along the heading."""
    return _point_along(
        heading, (-1, -0.22), (0, -0.22), (0, -0.72), (1, 0), (0, 0.72), (0, 0.22), (-1, 0.22)
    )


def arrowhead(heading: Point) -> Run:
    """Return a triangle that points along the heading."""
    return _point_along(heading, (1.1, 0), (-0.9, 1), (-0.9, -1))


def _point_along(heading: Point, *corners: Point) -> Run:
    """Turn a shape that points to the right, so that it points along the heading."""
    across, down = heading
    return tuple((x * across - y * down, x * down + y * across) for x, y in corners)


def rounded_box(box: Box, *radii: float) -> Run:
    """Return a box's outline, with one radius for all its corners, or four, clockwise from the top left."""
    steps: list[Step] = []
    headings = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    for corner, radius, (before, after) in zip(box.corners, cycle(radii), pairwise(headings)):
        steps.append(move_point(corner, before, -radius))
        if radius:
            steps.append((radius, *move_point(corner, after, radius)))
    return (*steps, steps[0])


def star_outline(radius: float, tips: int = 5, depth: float = 0.4) -> Run:
    """Return the corners of a star round (0, 0). `depth` is the share of the radius that its notches cut."""
    return tuple(
        (reach * sin(tau * corner / tips / 2), -reach * cos(tau * corner / tips / 2))
        for corner, reach in enumerate([radius, radius * (1 - depth)] * tips)
    )


def ray_runs(centre: Point, reach: float) -> list[Run]:
    """Return every other slice of a disc, like the rays of the sun."""
    x, y = centre
    angles = ((tau * (ray + 0.1) / RAYS, tau * (ray + 0.6) / RAYS) for ray in range(RAYS))
    return [(centre, *((x + reach * cos(at), y + reach * sin(at)) for at in pair)) for pair in angles]
