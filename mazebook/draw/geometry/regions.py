"""Joins, cuts, grows and shrinks areas of a drawing, with the library Clipper.

Clipper is a native library, so it is kept for what cannot be drawn without it: generator 2's emoji shapes, a
road in a fitted shape, and shaded cells on roads and curved weaves. A browser uses its port to JavaScript.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, sqrt

from mazebook.core import Run, flatten_run, signed_area
from mazebook.draw.geometry.clipper import Clipper, NativeClipper, Polyline

STEPS_PER_UNIT = 20
"""Clipper's integers count in steps, of which so many make one unit of the grid."""
TOLERANCE_STEPS = 3
"""How far an edge may be from the true curve."""
LEAST_LINES_PER_CURVE = 8

clipper: Clipper = NativeClipper()
"""In a browser, the maker puts its own in this place."""


@dataclass(frozen=True)
class Region:
    """An area, which may have holes and several pieces. It takes `|`, `&` and `-`, and is false if empty."""

    rings: Sequence[Polyline] = ()

    @classmethod
    def inside(cls, runs: Iterable[Run]) -> "Region":
        """Return the area that a fill of these runs would cover."""
        return _unite(map(_to_polyline, runs))

    @classmethod
    def along(cls, runs: Iterable[Run], width: float) -> "Region":
        """Return the area that a round pen of this width would cover."""
        return _offset(list(map(_to_polyline, runs)), width / 2, is_closed=False)

    @classmethod
    def union(cls, regions: Iterable["Region"]) -> "Region":
        return _unite(ring for region in regions for ring in region.rings)

    def __bool__(self) -> bool:
        return bool(self.rings)

    def __or__(self, other: "Region") -> "Region":
        return Region.union((self, other))

    def __and__(self, other: "Region") -> "Region":
        return Region(clipper.combine("intersection", self.rings, other.rings) if self and other else ())

    def __sub__(self, other: "Region") -> "Region":
        return Region(clipper.combine("difference", self.rings, other.rings)) if self and other else self

    @property
    def area(self) -> float:
        """The region's area, in square units of the grid."""
        return sum(map(_area_of, self.rings)) / STEPS_PER_UNIT**2

    @property
    def runs(self) -> list[Run]:
        """The region's edges, each of which ends where it began."""
        return [_to_run([*ring, ring[0]]) for ring in self.rings]

    def grown(self, by: float) -> "Region":
        """Return the region grown on every side, or shrunk by a negative length."""
        return _offset(self.rings, by, is_closed=True)

    def opened(self, radius: float) -> "Region":
        """Return the region without the parts in which a round brush does not fit."""
        return self.grown(-radius).grown(radius)

    def closed(self, radius: float) -> "Region":
        """Return the region without the gaps in which a round brush does not fit."""
        return self.grown(radius).grown(-radius)

    def without_holes(self) -> "Region":
        return Region.union(Region([ring]) for ring in self.rings if _area_of(ring) >= 0)

    def pieces(self) -> Iterator["Region"]:
        """Yield each part of the region that touches no other, with its holes."""
        return map(Region, clipper.pieces(self.rings) if self else ())

    def lines_within(self, runs: Iterable[Run]) -> list[Run]:
        """Return the stretches of these lines that lie in the region."""
        # Clipper ignores a line of no length, which a round pen draws as a dot.
        lines = [[*line, (line[-1][0] + 1, line[-1][1])] for line in map(_to_polyline, runs)]
        if not (self and lines):
            return []
        return list(map(_to_run, clipper.lines_within(lines, self.rings)))


def _unite(rings: Iterable[Polyline]) -> Region:
    return Region(clipper.combine("union", list(rings), ()))


def _offset(lines: Sequence[Polyline], by: float, *, is_closed: bool) -> Region:
    rings = clipper.offset(lines, is_closed, by * STEPS_PER_UNIT, TOLERANCE_STEPS)
    return Region([ring for ring in rings if ring])


def _area_of(ring: Polyline) -> float:
    """Return a ring's area in square steps, which is negative for a hole."""
    return signed_area([(x, y) for x, y in ring])


def _to_polyline(run: Run) -> list[tuple[int, int]]:
    longest_curve = max((dist(a[-2:], b[-2:]) for a, b in pairwise(run) if len(b) > 2), default=0)
    # So many straight lines keep even half a circle within the tolerance.
    points = flatten_run(run, max(LEAST_LINES_PER_CURVE, round(2 * sqrt(longest_curve))))
    return [(round(x * STEPS_PER_UNIT), round(y * STEPS_PER_UNIT)) for x, y in points]


def _to_run(line: Polyline) -> Run:
    return tuple((x / STEPS_PER_UNIT, y / STEPS_PER_UNIT) for x, y in line)
