"""The sides of cells, and how they are joined into long lines for drawing."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from math import hypot, sqrt
from typing import NamedTuple

from mazebook.core.geometry import Point, Run, Step, direction, distance, move_point, straighten_run


class Border(NamedTuple):
    """One side of a cell, from `start` to `end` going clockwise round the cell."""

    start: Point
    end: Point
    radius: float = 0  # The radius of its arc, as in a `Step`, or 0 if it is no arc.
    via: tuple[Point, ...] = ()  # The points between its ends, where it follows a shape's outline.

    @property
    def length(self) -> float:
        """The straight distance between the ends, even if the side is curved."""
        return hypot(self.end[0] - self.start[0], self.end[1] - self.start[1])

    @property
    def outward(self) -> Point:
        """The unit vector in which one leaves the cell through this side."""
        return (self.end[1] - self.start[1]) / self.length, (self.start[0] - self.end[0]) / self.length

    @property
    def middle(self) -> Point:
        """The point halfway along the side, following its curve."""
        if self.via:
            return _halfway_along((self.start, *self.via, self.end))
        x, y = (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2
        if not self.radius:
            return x, y
        bulge = self.radius * (1 - sqrt(1 - (self.length / 2 / self.radius) ** 2))
        return move_point((x, y), self.outward, bulge)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps that draw the side, for a pen that stands at its start."""
        return (*self.via, (self.radius, *self.end) if self.radius else self.end)


def _halfway_along(line: Sequence[Point]) -> Point:
    """Return the point halfway along a polyline."""
    lengths = list(accumulate(map(distance, line, line[1:])))
    at = bisect_left(lengths, lengths[-1] / 2)
    return move_point(line[at + 1], direction(line[at + 1], line[at]), lengths[at] - lengths[-1] / 2)


def chain_borders(borders: Sequence[Border]) -> list[Run]:
    """Join the borders end to end into few runs, which draw faster and have clean corners."""
    unused_at: defaultdict[Point, list[int]] = defaultdict(list)
    for index, (start, end, _, _) in enumerate(borders):
        unused_at[start].append(index)
        unused_at[end].append(index)
    runs = []
    # Loose ends and forks come first, as a run that starts there cannot cut another in two.
    for origin in sorted(unused_at, key=lambda point: len(unused_at[point]) % 2 == 0):
        while unused_at[origin]:
            here = origin
            steps: list[Step] = [origin]
            while unused_at[here]:
                index = unused_at[here].pop()
                start, end, radius, via = borders[index]
                steps += via if start == here else via[::-1]
                here, radius = (end, radius) if start == here else (start, -radius)
                unused_at[here].remove(index)
                steps.append((radius, *here) if radius else here)
            runs.append(straighten_run(steps))
    return runs
