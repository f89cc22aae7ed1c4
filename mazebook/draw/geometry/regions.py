"""Joins, cuts, grows and shrinks areas of a drawing, with the native library Clipper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, sqrt
from typing import Any

from mazebook.core import Run, flatten_run

STEPS_PER_UNIT = 20
"""Clipper's integers count in steps, of which so many make one unit of the grid."""
TOLERANCE_STEPS = 3
"""How far an edge may be from the true curve."""
LEAST_LINES_PER_CURVE = 8

Polyline = Sequence[Sequence[int]]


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
        return _offset(list(map(_to_polyline, runs)), _pyclipper().ET_OPENROUND, width / 2)

    @classmethod
    def union(cls, regions: Iterable["Region"]) -> "Region":
        return _unite(ring for region in regions for ring in region.rings)

    def __bool__(self) -> bool:
        return bool(self.rings)

    def __or__(self, other: "Region") -> "Region":
        return Region.union((self, other))

    def __and__(self, other: "Region") -> "Region":
        return self._clip(_pyclipper().CT_INTERSECTION, other) if self and other else Region()

    def __sub__(self, other: "Region") -> "Region":
        return self._clip(_pyclipper().CT_DIFFERENCE, other) if self and other else self

    @property
    def area(self) -> float:
        """The region's area, in square units of the grid."""
        return float(sum(map(_pyclipper().Area, self.rings))) / STEPS_PER_UNIT**2

    @property
    def runs(self) -> list[Run]:
        """The region's edges, each of which ends where it began."""
        return [_to_run([*ring, ring[0]]) for ring in self.rings]

    def grown(self, by: float) -> "Region":
        """Return the region grown on every side, or shrunk by a negative length."""
        return _offset(self.rings, _pyclipper().ET_CLOSEDPOLYGON, by)

    def opened(self, radius: float) -> "Region":
        """Return the region without the parts in which a round brush does not fit."""
        return self.grown(-radius).grown(radius)

    def closed(self, radius: float) -> "Region":
        """Return the region without the gaps in which a round brush does not fit."""
        return self.grown(radius).grown(-radius)

    def without_holes(self) -> "Region":
        return Region.union(Region([ring]) for ring in self.rings if _pyclipper().Orientation(ring))

    def pieces(self) -> Iterator["Region"]:
        """Yield each part of the region that touches no other, with its holes."""
        if not self:
            return
        outers = list(_clipper_of(self.rings).Execute2(_pyclipper().CT_UNION, *_non_zero()).Childs)
        for outer in outers:
            yield Region([outer.Contour, *(hole.Contour for hole in outer.Childs)])
            outers += [island for hole in outer.Childs for island in hole.Childs]

    def lines_within(self, runs: Iterable[Run]) -> list[Run]:
        """Return the stretches of these lines that lie in the region."""
        # Clipper ignores a line of no length, which a round pen draws as a dot.
        lines = [[*line, (line[-1][0] + 1, line[-1][1])] for line in map(_to_polyline, runs)]
        if not (self and lines):
            return []
        clipper = _clipper_of(lines, clip=self.rings, is_closed=False)
        tree = clipper.Execute2(_pyclipper().CT_INTERSECTION, *_non_zero())
        return list(map(_to_run, _pyclipper().OpenPathsFromPolyTree(tree)))

    def _clip(self, operation: int, other: "Region") -> "Region":
        return Region(_clipper_of(self.rings, clip=other.rings).Execute(operation, *_non_zero()))


def _pyclipper() -> Any:
    """Import Clipper on first use, because it is a native library and most drawings need no region."""
    import pyclipper

    return pyclipper


def _non_zero() -> tuple[int, int]:
    """Return the fill rules of an operation's two areas. Both are the non-zero rule, as in a `Fill`."""
    return _pyclipper().PFT_NONZERO, _pyclipper().PFT_NONZERO


def _clipper_of(subject: Sequence[Polyline], clip: Sequence[Polyline] = (), is_closed: bool = True) -> Any:
    """Return a Clipper that is ready to cut the rings or open lines of `subject` with those of `clip`."""
    clipper = _pyclipper().Pyclipper()
    clipper.AddPaths(subject, _pyclipper().PT_SUBJECT, is_closed)
    if clip:
        clipper.AddPaths(clip, _pyclipper().PT_CLIP)
    return clipper


def _unite(rings: Iterable[Polyline]) -> Region:
    try:
        return Region(_clipper_of(list(rings)).Execute(_pyclipper().CT_UNION, *_non_zero()))
    except _pyclipper().ClipperException:
        return Region()  # None of the rings has any area.


def _offset(lines: Sequence[Polyline], end_type: int, by: float) -> Region:
    offset = _pyclipper().PyclipperOffset(arc_tolerance=TOLERANCE_STEPS)
    offset.AddPaths(lines, _pyclipper().JT_ROUND, end_type)
    # Each offset doubles the corners, most of which are then too slight to see.
    rings = _pyclipper().CleanPolygons(offset.Execute(by * STEPS_PER_UNIT), TOLERANCE_STEPS)
    return Region([ring for ring in rings if ring])


def _to_polyline(run: Run) -> list[tuple[int, int]]:
    longest_curve = max((dist(a[-2:], b[-2:]) for a, b in pairwise(run) if len(b) > 2), default=0)
    # So many straight lines keep even half a circle within the tolerance.
    points = flatten_run(run, max(LEAST_LINES_PER_CURVE, round(2 * sqrt(longest_curve))))
    return [(round(x * STEPS_PER_UNIT), round(y * STEPS_PER_UNIT)) for x, y in points]


def _to_run(line: Polyline) -> Run:
    return tuple((x / STEPS_PER_UNIT, y / STEPS_PER_UNIT) for x, y in line)
