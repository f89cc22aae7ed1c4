"""Points, runs of line and boxes. The y axis points down."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import atan2, cos, fsum, hypot, pi, sin, sqrt, tan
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
    via: tuple[Point, ...] = ()  # The points between its ends, where it follows a shape's outline.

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
        if self.via:
            return _halfway((self.start, *self.via, self.end))
        x, y = (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2
        if not self.radius:
            return x, y
        bulge = self.radius * (1 - sqrt(1 - (self.length / 2 / self.radius) ** 2))
        return moved((x, y), self.outward, bulge)

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.via, (self.radius, *self.end) if self.radius else self.end)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, boxes: Iterable["Box"]) -> "Box":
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


def distance(a: Point, b: Point) -> float:
    """Unlike `hypot`, the same to the last digit on every platform."""
    across, down = a[0] - b[0], a[1] - b[1]
    return sqrt(across * across + down * down)


def direction(a: Point, b: Point) -> Point:
    across, down = b[0] - a[0], b[1] - a[1]
    length = sqrt(across * across + down * down)
    return (across / length, down / length) if length else (1, 0)


def turn(a: Point, b: Point, c: Point) -> float:
    """Twice the area of the triangle: positive if it runs clockwise."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def area(ring: Sequence[Point]) -> float:
    """Positive if it runs clockwise."""
    return fsum(turn(ring[0], a, b) for a, b in pairwise(ring[1:])) / 2


def _halfway(line: Sequence[Point]) -> Point:
    lengths = list(accumulate(map(distance, line, line[1:])))
    at = bisect_left(lengths, lengths[-1] / 2)
    beyond = lengths[at] - lengths[-1] / 2
    return moved(line[at + 1], direction(line[at + 1], line[at]), beyond)


def straightened(steps: Iterable[Step]) -> Run:
    """The same run without the points that lie in the middle of a straight stretch."""
    run: list[Step] = []
    for step in steps:
        if len(run) > 1 and len(step) == len(run[-1]) == 2:
            (ax, ay), (bx, by), (x, y) = run[-2][-2:], run[-1], step
            turns_back = (bx - ax) * (x - bx) + (by - ay) * (y - by) < 0
            if (bx - ax) * (y - by) == (by - ay) * (x - bx) and not turns_back:
                run.pop()
        run.append(step)
    return tuple(run)


def chained(borders: Sequence[Border]) -> list[Run]:
    """The borders joined end to end into few runs, which draw faster and join cleanly."""
    meeting: defaultdict[Point, list[int]] = defaultdict(list)
    for index, (start, end, _, _) in enumerate(borders):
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
                start, end, radius, via = borders[index]
                steps += via if start == here else via[::-1]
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


def quarter_turned(run: Run) -> Run:
    """Clockwise about (0, 0)."""

    def turned(step: Step) -> Step:
        radius, points = step[: len(step) % 2], step[len(step) % 2 :]
        return *radius, *(value for x, y in zip(points[::2], points[1::2]) for value in (-y, x))

    return tuple(map(turned, run))


def placed(run: Run, scale: float, origin: Point) -> Run:
    """The run scaled about (0, 0), then moved so that (0, 0) lies at `origin`."""
    x, y = origin

    def place(step: Step) -> Step:
        if len(step) == 2:
            return x + step[0] * scale, y + step[1] * scale
        if len(step) == 3:
            return step[0] * scale, x + step[1] * scale, y + step[2] * scale
        return tuple([start + value * scale for start, value in zip((x, y, x, y, x, y), step)])

    return tuple(map(place, run))
