"""Small shapes, each about 1 in radius round (0, 0). No font here has a star or an arrow."""

from itertools import cycle, pairwise
from math import cos, sin, tau

from mazebook.core.geometry import Box, Point, Run, Step, moved

DIGIT_WIDTH, DIGIT_HEIGHT = 0.58, 0.72  # In ems.
DISC: Run = ((0, -1), (1, 1, 0), (1, 0, 1), (1, -1, 0), (1, 0, -1))
STAR: Run = tuple(
    ((0.46 if tip % 2 else 1) * sin(tau * tip / 10), 0.06 - (0.46 if tip % 2 else 1) * cos(tau * tip / 10))
    for tip in range(10)
)
WAVES: tuple[Run, ...] = tuple(
    ((-1, y), (-0.65, y - 0.45, -0.35, y - 0.45, 0, y), (0.35, y + 0.45, 0.65, y + 0.45, 1, y))
    for y in (-0.45, 0.45)
)
_ARROW = ((-1, -0.22), (0, -0.22), (0, -0.72), (1, 0), (0, 0.72), (0, 0.22), (-1, 0.22))


def arrow(direction: Point) -> Run:
    across, down = direction
    return tuple((x * across - y * down, x * down + y * across) for x, y in _ARROW)


def arrowhead(direction: Point) -> Run:
    across, down = direction
    return tuple((x * across - y * down, x * down + y * across) for x, y in ((1.1, 0), (-0.9, 1), (-0.9, -1)))


def rounded_box(box: Box, *radii: float) -> Run:
    """With one radius for all its corners, or one for each, clockwise from the top left."""
    steps: list[Step] = []
    headings = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    for corner, radius, (before, after) in zip(box.corners, cycle(radii), pairwise(headings)):
        steps.append(moved(corner, before, -radius))
        steps += [(radius, *moved(corner, after, radius))] if radius else []
    return (*steps, steps[0])
