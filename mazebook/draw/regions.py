"""Areas of the page that can be joined, cut, grown and shrunk. Clipper does the geometry, in integers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import pairwise
from math import dist, sqrt
from types import ModuleType

from mazebook.core.geometry import Run, flattened

STEPS_PER_UNIT = 20
TOLERANCE = 3  # In steps: how far an edge may be from the true curve.
LEAST_PIECES = 8  # Of a curve, when it is turned into straight lines.

Polyline = Sequence[Sequence[int]]


@dataclass(frozen=True)
class Region:
    """An area, which may have holes and several pieces. An empty one is false."""

    rings: Sequence[Polyline] = ()

    @classmethod
    def inside(cls, runs: Iterable[Run]) -> "Region":
        """Return the area that a fill of these runs would cover."""
        return _united(map(_polyline, runs))

    @classmethod
    def along(cls, runs: Iterable[Run], width: float) -> "Region":
        """Return the area that a round pen of this width would cover."""
        return _offset(list(map(_polyline, runs)), _pyclipper().ET_OPENROUND, width / 2)

    @classmethod
    def union(cls, regions: Iterable["Region"]) -> "Region":
        return _united(ring for region in regions for ring in region.rings)

    def __bool__(self) -> bool:
        return bool(self.rings)

    def __or__(self, other: "Region") -> "Region":
        return Region.union((self, other))

    def __and__(self, other: "Region") -> "Region":
        return self._clipped(_pyclipper().CT_INTERSECTION, other) if self and other else Region()

    def __sub__(self, other: "Region") -> "Region":
        return self._clipped(_pyclipper().CT_DIFFERENCE, other) if self and other else self

    @property
    def area(self) -> float:
        return float(sum(map(_pyclipper().Area, self.rings))) / STEPS_PER_UNIT**2

    @property
    def runs(self) -> list[Run]:
        """Its edges, each of which ends where it began."""
        return [_run([*ring, ring[0]]) for ring in self.rings]

    def grown(self, by: float) -> "Region":
        return _offset(self.rings, _pyclipper().ET_CLOSEDPOLYGON, by)

    def opened(self, radius: float) -> "Region":
        """Return it without the parts in which a round brush does not fit."""
        return self.grown(-radius).grown(radius)

    def closed(self, radius: float) -> "Region":
        """Return it without the gaps in which a round brush does not fit."""
        return self.grown(radius).grown(-radius)

    def without_holes(self) -> "Region":
        return Region.union(Region([ring]) for ring in self.rings if _pyclipper().Orientation(ring))

    def pieces(self) -> Iterator["Region"]:
        """Yield each part that touches no other, with its holes."""
        if not self:
            return
        clipper = _pyclipper().Pyclipper()
        clipper.AddPaths(self.rings, _pyclipper().PT_SUBJECT)
        outers = list(
            clipper.Execute2(_pyclipper().CT_UNION, _pyclipper().PFT_NONZERO, _pyclipper().PFT_NONZERO).Childs
        )
        for outer in outers:
            yield Region([outer.Contour, *(hole.Contour for hole in outer.Childs)])
            outers += [island for hole in outer.Childs for island in hole.Childs]

    def lines_within(self, runs: Iterable[Run]) -> list[Run]:
        """Return the stretches of these lines that lie in the region."""
        # Clipper ignores a line of no length, which a round pen draws as a dot.
        lines = [[*line, (line[-1][0] + 1, line[-1][1])] for line in map(_polyline, runs)]
        if not (self and lines):
            return []
        clipper = _pyclipper().Pyclipper()
        clipper.AddPaths(lines, _pyclipper().PT_SUBJECT, False)
        clipper.AddPaths(self.rings, _pyclipper().PT_CLIP)
        tree = clipper.Execute2(
            _pyclipper().CT_INTERSECTION, _pyclipper().PFT_NONZERO, _pyclipper().PFT_NONZERO
        )
        return list(map(_run, _pyclipper().OpenPathsFromPolyTree(tree)))

    def _clipped(self, operation: int, other: "Region") -> "Region":
        clipper = _pyclipper().Pyclipper()
        clipper.AddPaths(self.rings, _pyclipper().PT_SUBJECT)
        clipper.AddPaths(other.rings, _pyclipper().PT_CLIP)
        return Region(clipper.Execute(operation, _pyclipper().PFT_NONZERO, _pyclipper().PFT_NONZERO))


@cache
def _pyclipper() -> ModuleType:
    """Import Clipper on first use, because it is a native library and most drawings need no region."""
    return import_module("pyclipper")


def _united(rings: Iterable[Polyline]) -> Region:
    clipper = _pyclipper().Pyclipper()
    try:
        clipper.AddPaths(list(rings), _pyclipper().PT_SUBJECT)
    except _pyclipper().ClipperException:
        return Region()  # None of them has any area.
    return Region(clipper.Execute(_pyclipper().CT_UNION, _pyclipper().PFT_NONZERO, _pyclipper().PFT_NONZERO))


def _offset(lines: Sequence[Polyline], ending: int, by: float) -> Region:
    offset = _pyclipper().PyclipperOffset(arc_tolerance=TOLERANCE)
    offset.AddPaths(lines, _pyclipper().JT_ROUND, ending)
    # Each offset doubles the corners, most of which are then too slight to see.
    rings = _pyclipper().CleanPolygons(offset.Execute(by * STEPS_PER_UNIT), TOLERANCE)
    return Region([ring for ring in rings if ring])


def _polyline(run: Run) -> list[tuple[int, int]]:
    longest = max((dist(a[-2:], b[-2:]) for a, b in pairwise(run) if len(b) > 2), default=0)
    # So many pieces keep even half a circle within the tolerance.
    points = flattened(run, max(LEAST_PIECES, round(2 * sqrt(longest))))
    return [(round(x * STEPS_PER_UNIT), round(y * STEPS_PER_UNIT)) for x, y in points]


def _run(line: Polyline) -> Run:
    return tuple((x / STEPS_PER_UNIT, y / STEPS_PER_UNIT) for x, y in line)
