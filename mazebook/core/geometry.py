"""Points, runs of line and boxes. The y axis points down."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import atan2, cos, hypot, pi, sin, sqrt, tan
from typing import NamedTuple

UNIT = 100
"""The width of a square cell. Other grids are scaled so that their corridors feel as wide."""

Point = tuple[float, float]
Step = tuple[float, ...]
"""`(x, y)` is a line, `(radius, x, y)` an arc (clockwise if positive), `(x1, y1, x2, y2, x, y)` a curve."""
Run = tuple[Step, ...]
"""A point, then the steps that a pen takes from it."""


class Border(NamedTuple):
    """One side of a cell, going clockwise round it."""

    start: Point
    end: Point
    radius: float = 0

    @property
    def length(self) -> float:
        return hypot(self.end[0] - self.start[0], self.end[1] - self.start[1])

    @property
    def outward(self) -> Point:
        """The direction in which one leaves the cell through this side."""
        length = self.length
        return (self.end[1] - self.start[1]) / length, (self.start[0] - self.end[0]) / length

    @property
    def middle(self) -> Point:
        x, y = (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2
        if not self.radius:
            return x, y
        bulge = self.radius * (1 - sqrt(1 - (self.length / 2 / self.radius) ** 2))
        return moved((x, y), self.outward, bulge)

    @property
    def step(self) -> Step:
        return (self.radius, *self.end) if self.radius else self.end


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.left + across * self.width, self.top + down * self.height

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


def moved(point: Point, direction: Point, by: float) -> Point:
    return point[0] + direction[0] * by, point[1] + direction[1] * by


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def squared_distance(a: Point, b: Point) -> float:
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down


def straightened(steps: Iterable[Step]) -> Run:
    """The same run without the points that lie in the middle of a straight stretch."""
    run: list[Step] = []
    for step in steps:
        if len(run) > 1 and len(step) == len(run[-1]) == 2:
            (ax, ay), (bx, by), (x, y) = run[-2][-2:], run[-1], step
            if (bx - ax) * (y - by) == (by - ay) * (x - bx):
                run.pop()
        run.append(step)
    return tuple(run)


def chained(borders: Sequence[Border]) -> list[Run]:
    """The borders joined end to end into few runs, which draw faster and join cleanly."""
    meeting: defaultdict[Point, list[int]] = defaultdict(list)
    for index, (start, end, _) in enumerate(borders):
        meeting[start].append(index)
        meeting[end].append(index)
    runs = []
    # A run that starts at a loose end or a fork cannot cut another in two.
    for origin in sorted(meeting, key=lambda point: len(meeting[point]) % 2 == 0):
        while meeting[origin]:
            here = origin
            steps: list[Step] = [origin]
            while meeting[here]:
                index = meeting[here].pop()
                start, end, radius = borders[index]
                here, radius = (end, radius) if start == here else (start, -radius)
                meeting[here].remove(index)
                steps.append((radius, *here) if radius else here)
            runs.append(straightened(steps))
    return runs


def arc_as_curve(start: Point, arc: Step) -> Step:
    """The cubic curve that stands in for an arc of up to a quarter turn."""
    radius, x, y = arc
    across, down = x - start[0], y - start[1]
    chord = hypot(across, down)
    half_turn = atan2(chord / 2, sqrt(max(0, radius * radius - chord * chord / 4)))
    reach = 4 / 3 * tan(half_turn / 2) * abs(radius)
    heading, lean = atan2(down, across), half_turn if radius > 0 else -half_turn
    leaving, arriving = heading - lean, heading + lean + pi
    first = moved(start, (cos(leaving), sin(leaving)), reach)
    return (*first, *moved((x, y), (cos(arriving), sin(arriving)), reach), x, y)


def flattened(run: Run, pieces: int = 12) -> Iterator[Point]:
    """The run as a polyline."""
    here = (run[0][0], run[0][1])
    for step in run:
        if len(step) > 2:
            x1, y1, x2, y2, x3, y3 = arc_as_curve(here, step) if len(step) == 3 else step
            for piece in range(1, pieces):
                t = piece / pieces
                s = 1 - t
                a, b, c, d = s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t
                yield a * here[0] + b * x1 + c * x2 + d * x3, a * here[1] + b * y1 + c * y2 + d * y3
        here = (step[-2], step[-1])
        yield here


def placed(run: Run, scale: float, origin: Point) -> Run:
    """The run scaled about (0, 0), then moved so that (0, 0) lies at `origin`."""
    return tuple(
        (step[0] * scale, *moved(origin, (step[1], step[2]), scale))
        if len(step) == 3
        else tuple(origin[axis % 2] + value * scale for axis, value in enumerate(step))
        for step in run
    )
