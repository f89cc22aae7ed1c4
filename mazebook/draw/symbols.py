"""Small shapes, each about 1 in radius round (0, 0). No font here has a star or an arrow."""

from math import cos, sin, tau

from mazebook.core.geometry import Point, Run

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
