"""A shape's outline, both as the text that a recipe holds and as loops along which one can measure."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, product
from math import ceil, sqrt

from mazebook.core.geometry import UNIT, Point, distance, point_between, sides_of, signed_double_area

Outline = tuple[str, ...]
"""A shape as strings of whole numbers: the x and y of a first point, then the steps to each next point.

Most strings are loops. The outer loop runs clockwise, and a hole runs the other way. A string of two points
says where a word begins and ends. A string that begins with a tag has two opposite corners of a box:

- `picture:NAME` places an emoji or a drawing, and `picture:` a user's file. Any further points lie on the
  parts of the picture that are outside the shape.
- A bare emoji does the same for OpenMoji's art, from which generator 2 cuts its shapes.
- `eye` marks a part of the picture that walls should keep off.

Because an outline names its picture, a stored recipe keeps the art that its shape was cut from.
"""
PICTURE_TAG = "picture:"
EYE_TAG = "eye"
MOST_POINTS = 20_000


def encode_outline(loops: Iterable[Sequence[Point]]) -> Outline:
    """Return lines of points as the strings of an `Outline`."""
    return tuple(
        " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise([(0, 0), *loop]))
        for loop in loops
    )


def tag_of(text: str) -> str:
    """Return the tag with which a string of an outline begins, or "" if it has only numbers."""
    first = text.partition(" ")[0]
    return "" if first.isascii() and first.lstrip("-").isdigit() else first


def points_of(text: str) -> list[Point]:
    """Return the points that one string of an outline stands for."""
    numbers = list(map(int, text.removeprefix(tag_of(text)).split()))
    return list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2])))


class Loop:
    """A closed line with the shape on its right. A place on it is a length along it from its first point."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [a for a, b in sides_of(points) if a != b]
        self.sides = list(sides_of(self.points))
        self._lengths = [distance(a, b) for a, b in self.sides]
        *self.places, self.length = accumulate(self._lengths, initial=0.0)

    def at(self, place: float) -> Point:
        """Return the point at a place, which may be negative or beyond the loop's length."""
        place %= self.length
        index = bisect_right(self.places, place) - 1
        a, b = self.sides[index]
        return point_between(a, b, (place - self.places[index]) / self._lengths[index])

    def points_between(self, first: float, last: float) -> list[Point]:
        """Return the loop's own points that are passed in going forward from one place to another."""
        first, last = first % self.length, last % self.length
        start, stop = bisect_right(self.places, first), bisect_right(self.places, last)
        return self.points[start:stop] if first < last else self.points[start:] + self.points[:stop]

    def samples(self, spacing: float) -> list[Point]:
        """Return points at even intervals round the loop, no more than `spacing` apart."""
        count = ceil(self.length / spacing)
        return [self.at(self.length * index / count) for index in range(count)]


class Interior:
    """The area inside some loops, for testing `point in interior`.

    A point is inside if a level ray from it crosses an odd number of sides. The sides are filed by row.
    """

    def __init__(self, loops: Iterable[Loop]) -> None:
        self._rows: dict[float, list[tuple[Point, Point]]] = {}
        for a, b in (side for loop in loops for side in loop.sides):
            upper, lower = (a, b) if a[1] < b[1] else (b, a)
            for row in range(int(upper[1] // UNIT), int(lower[1] // UNIT) + 1):
                self._rows.setdefault(row, []).append((upper, lower))

    def __contains__(self, spot: Point) -> bool:
        sides = self._rows.get(spot[1] // UNIT, ())
        return sum(a[1] <= spot[1] < b[1] and signed_double_area(a, b, spot) > 0 for a, b in sides) % 2 == 1


class PointIndex:
    """A spatial hash, which quickly finds the points that lie within `reach` of any spot.

    Each point is filed under its own square of the plane, and under the eight squares round that.
    """

    def __init__(self, reach: float, points: Iterable[Point] = ()) -> None:
        self.reach = reach
        self._buckets: defaultdict[Point, list[Point]] = defaultdict(list)
        for point in points:
            self.add(point)

    def add(self, point: Point) -> None:
        column, row = point[0] // self.reach, point[1] // self.reach
        for square in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            self._buckets[square].append(point)

    def near(self, spot: Point) -> Sequence[Point]:
        """Return all the points within `reach` of the spot, and some that are a little farther."""
        return self._buckets.get((spot[0] // self.reach, spot[1] // self.reach), ())

    def clearance(self, spot: Point) -> float:
        """Return the distance from the spot to the nearest point, or `reach` if that is less."""
        x, y = spot
        least = self.reach * self.reach
        for other_x, other_y in self.near(spot):
            squared = (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y)
            if squared < least:
                least = squared
        return sqrt(least)
