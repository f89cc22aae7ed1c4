"""Plane geometry: points, boxes, and runs of lines, arcs and curves. The y axis points down."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, cos, fsum, hypot, pi, sin, sqrt, tan
from typing import NamedTuple

UNIT = 100
"""The width of a square cell. Other grids are scaled so that their corridors feel as wide."""

Point = tuple[float, float]
Step = tuple[float, ...]
"""One stroke of a pen, which ends at `(x, y)`.

`(x, y)` is a straight line, `(radius, x, y)` an arc (clockwise if the radius is positive), and `(x1, y1, x2,
y2, x, y)` a cubic Bézier curve.
"""
Run = tuple[Step, ...]
"""An unbroken line: a starting point, then the steps that a pen takes from it."""


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        """Return the smallest box that contains all the points."""
        xs, ys = zip(*points)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, boxes: Iterable["Box"]) -> "Box":
        """Return the smallest box that contains all the boxes."""
        lefts, tops, rights, bottoms = zip(*boxes)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, ...]:
        """The four corners, clockwise from the top left."""
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def at(self, across: float, down: float) -> Point:
        """Return the point at these shares of the width and the height: (0.5, 0.5) is the middle."""
        return self.left + across * self.width, self.top + down * self.height

    def grown(self, by: float) -> "Box":
        """Return the box with each side moved outward by this length."""
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


def move_point(point: Point, direction: Point, by: float) -> Point:
    """Return the point plus `by` times the vector `direction`."""
    return point[0] + direction[0] * by, point[1] + direction[1] * by


def point_between(a: Point, b: Point, share: float) -> Point:
    """Return the point that lies this share of the way from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def squared_distance(a: Point, b: Point) -> float:
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down


def distance(a: Point, b: Point) -> float:
    """Return the distance between two points. Unlike `hypot`, it is exactly the same on every platform."""
    return sqrt(squared_distance(a, b))


def direction(a: Point, b: Point) -> Point:
    """Return the unit vector from `a` toward `b`, or (1, 0) if they are the same point."""
    across, down = b[0] - a[0], b[1] - a[1]
    length = sqrt(across * across + down * down)
    return (across / length, down / length) if length else (1, 0)


def signed_double_area(a: Point, b: Point, c: Point) -> float:
    """Return twice the signed area of the triangle, which is positive if `a`, `b`, `c` turn clockwise."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def signed_area(ring: Sequence[Point]) -> float:
    """Return the signed area of a polygon, which is positive if its corners run clockwise."""
    return fsum(signed_double_area(ring[0], a, b) for a, b in pairwise(ring[1:])) / 2


def sides_of(ring: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Yield the two ends of each side of a polygon, including the side that closes it."""
    return pairwise([*ring, ring[0]])


def centroid(ring: Sequence[Point]) -> Point:
    """Return the centre of gravity of a polygon, which must have some area."""
    x = y = 0.0
    for (ax, ay), (bx, by) in sides_of(ring):
        weight = ax * by - ay * bx
        x, y = x + (ax + bx) * weight, y + (ay + by) * weight
    scale = 6 * signed_area(ring)
    return x / scale, y / scale


def bend(a: Point, b: Point, c: Point) -> float:
    """Return the cosine of the change of direction at `b`: 1 is straight on, and 0 a right angle."""
    x, y = direction(a, b)
    next_x, next_y = direction(b, c)
    return x * next_x + y * next_y


def straighten_run(steps: Iterable[Step]) -> Run:
    """Return the steps as a run, without the points that lie in the middle of a straight stretch."""
    run: list[Step] = []
    for step in steps:
        if len(run) > 1 and len(step) == len(run[-1]) == 2:
            (ax, ay), (bx, by), (x, y) = run[-2][-2:], run[-1], step  # The last three points.
            turns_back = (bx - ax) * (x - bx) + (by - ay) * (y - by) < 0
            if (bx - ax) * (y - by) == (by - ay) * (x - bx) and not turns_back:
                run.pop()
        run.append(step)
    return tuple(run)


def arc_as_curve(start: Point, arc: Step) -> Step:
    """Return the cubic curve that approximates an arc of up to a quarter turn from `start`."""
    radius, x, y = arc
    across, down = x - start[0], y - start[1]
    chord = hypot(across, down)
    half_turn = atan2(chord / 2, sqrt(max(0, radius * radius - chord * chord / 4)))
    reach = 4 / 3 * tan(half_turn / 2) * abs(radius)
    lean = half_turn if radius > 0 else -half_turn
    leaving = atan2(down, across) - lean
    arriving = atan2(down, across) + lean + pi
    return (
        *move_point(start, (cos(leaving), sin(leaving)), reach),
        *move_point((x, y), (cos(arriving), sin(arriving)), reach),
        x,
        y,
    )


def flatten_run(run: Run, pieces: int = 12) -> Iterator[Point]:
    """Yield the points of a polyline that follows the run, with each arc or curve cut into `pieces`."""
    here = (run[0][0], run[0][1])
    for step in run:
        if len(step) > 2:
            x1, y1, x2, y2, x3, y3 = arc_as_curve(here, step) if len(step) == 3 else step
            for piece in range(1, pieces):
                t = piece / pieces
                s = 1 - t
                a, b, c, d = s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t  # The Bézier weights.
                yield a * here[0] + b * x1 + c * x2 + d * x3, a * here[1] + b * y1 + c * y2 + d * y3
        here = (step[-2], step[-1])
        yield here


def place_run(run: Run, scale: float, origin: Point) -> Run:
    """Return the run scaled about (0, 0), and then moved so that (0, 0) lies at `origin`."""
    x, y = origin

    def place(step: Step) -> Step:
        if len(step) == 2:
            return x + step[0] * scale, y + step[1] * scale
        if len(step) == 3:
            return step[0] * scale, x + step[1] * scale, y + step[2] * scale
        return tuple([start + value * scale for start, value in zip((x, y, x, y, x, y), step)])

    return tuple(map(place, run))


def encloses(ring: Sequence[Point], point: Point) -> bool:
    """Tell whether a point is inside a polygon, by counting the sides that lie to its right."""
    x, y = point
    crossings = (
        ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides_of(ring) if (ay > y) != (by > y)
    )
    return sum(crossing > x for crossing in crossings) % 2 == 1
