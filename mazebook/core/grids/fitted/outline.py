"""A shape's outline: as a recipe holds it, and as loops along which one can measure."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import ceil, sqrt

from mazebook.core.geometry import UNIT, Point, between, distance, turn

Outline = tuple[str, ...]
"""A string of whole numbers for each loop: x and y of its first point, then the steps to the others.

The outer loop runs clockwise and a hole the other way. A string of two points says where a word begins
and ends. One that begins with an emoji has two opposite corners of that picture's square, and then
points on the parts of it that lie outside the shape.
"""
MOST_POINTS = 20_000


def written(loops: Iterable[Sequence[Point]]) -> Outline:
    return tuple(
        " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise([(0, 0), *loop]))
        for loop in loops
    )


def emoji_of(text: str) -> str:
    return "" if text.isascii() else text.split()[0]


def points_of(text: str) -> list[Point]:
    numbers = list(map(int, text.removeprefix(emoji_of(text)).split()))
    return list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2])))


class Loop:
    """A closed line with the shape on its right. A place on it is a length from its first point."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [a for a, b in pairwise([*points, points[0]]) if a != b]
        self.sides = list(pairwise([*self.points, self.points[0]]))
        self._lengths = [distance(a, b) for a, b in self.sides]
        *self.places, self.length = accumulate(self._lengths, initial=0.0)

    def at(self, place: float) -> Point:
        place %= self.length
        index = bisect_right(self.places, place) - 1
        a, b = self.sides[index]
        return between(a, b, (place - self.places[index]) / self._lengths[index])

    def points_between(self, first: float, last: float) -> list[Point]:
        first, last = first % self.length, last % self.length
        start, stop = bisect_right(self.places, first), bisect_right(self.places, last)
        return self.points[start:stop] if first < last else self.points[start:] + self.points[:stop]

    def samples(self, spacing: float) -> list[Point]:
        count = ceil(self.length / spacing)
        return [self.at(self.length * index / count) for index in range(count)]


class Interior:
    """The spots that lie inside the loops."""

    def __init__(self, loops: Iterable[Loop]) -> None:
        self._rows: dict[float, list[tuple[Point, Point]]] = {}
        for a, b in (side for loop in loops for side in loop.sides):
            upper, lower = (a, b) if a[1] < b[1] else (b, a)
            for row in range(int(upper[1] // UNIT), int(lower[1] // UNIT) + 1):
                self._rows.setdefault(row, []).append((upper, lower))

    def __contains__(self, spot: Point) -> bool:
        sides = self._rows.get(spot[1] // UNIT, ())
        return sum(a[1] <= spot[1] < b[1] and turn(a, b, spot) > 0 for a, b in sides) % 2 == 1


class Crowd:
    """Points, filed so that those within `reach` of any spot are found at once."""

    def __init__(self, reach: float, points: Iterable[Point] = ()) -> None:
        self.reach, self._squares = reach, defaultdict[Point, list[Point]](list)
        for point in points:
            self.add(point)

    def add(self, point: Point) -> None:
        squares, column, row = self._squares, point[0] // self.reach, point[1] // self.reach
        for across in (column - 1, column, column + 1):
            squares[across, row - 1].append(point)
            squares[across, row].append(point)
            squares[across, row + 1].append(point)

    def near(self, spot: Point) -> Sequence[Point]:
        return self._squares.get((spot[0] // self.reach, spot[1] // self.reach), ())

    def clearance(self, spot: Point) -> float:
        """The distance to the nearest point, up to `reach`."""
        (x, y), least = spot, self.reach * self.reach
        for other_x, other_y in self.near(spot):
            if (far := (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y)) < least:
                least = far
        return sqrt(least)
