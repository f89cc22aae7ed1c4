"""Does the few operations on polygons that a `Region` needs, with the native library Clipper."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

Polyline = Sequence[Sequence[int]]
Polylines = Sequence[Polyline]
Operation = Literal["union", "intersection", "difference"]


class Clipper(Protocol):
    """Clipper in any language. Its points are integers, and it fills by the non-zero rule, as `Fill` does."""

    def combine(self, operation: Operation, rings: Polylines, other: Polylines) -> Polylines:
        """Return the rings of the area that an operation makes of two areas."""

    def pieces(self, rings: Polylines) -> Sequence[Polylines]:
        """Return each part of an area that touches no other: its outer ring, and then its holes."""

    def lines_within(self, lines: Polylines, rings: Polylines) -> Polylines:
        """Return the stretches of some open lines that lie in an area."""

    def offset(self, lines: Polylines, is_closed: bool, by: float, tolerance: float) -> Polylines:
        """Return the rings of what lies within a distance of an area, or of some open lines."""


class NativeClipper:
    """The `Clipper` of a build."""

    def combine(self, operation: Operation, rings: Polylines, other: Polylines) -> Polylines:
        try:
            clipper = _clipper_of(rings, other)
        except _pyclipper().ClipperException:
            # One of the two has rings but no area.
            return self.combine("union", rings, ()) if operation == "difference" else []
        return list(clipper.Execute(getattr(_pyclipper(), f"CT_{operation.upper()}"), *_non_zero()))

    def pieces(self, rings: Polylines) -> Sequence[Polylines]:
        outers = list(_clipper_of(rings).Execute2(_pyclipper().CT_UNION, *_non_zero()).Childs)
        for outer in outers:
            outers += [island for hole in outer.Childs for island in hole.Childs]
        return [[outer.Contour, *(hole.Contour for hole in outer.Childs)] for outer in outers]

    def lines_within(self, lines: Polylines, rings: Polylines) -> Polylines:
        tree = _clipper_of(lines, rings, is_closed=False).Execute2(_pyclipper().CT_INTERSECTION, *_non_zero())
        return list(_pyclipper().OpenPathsFromPolyTree(tree))

    def offset(self, lines: Polylines, is_closed: bool, by: float, tolerance: float) -> Polylines:
        pyclipper = _pyclipper()
        ends = pyclipper.ET_CLOSEDPOLYGON if is_closed else pyclipper.ET_OPENROUND
        offset = pyclipper.PyclipperOffset(arc_tolerance=tolerance)
        offset.AddPaths(lines, pyclipper.JT_ROUND, ends)
        # Each offset doubles the corners, most of which are then too slight to see.
        return list(pyclipper.CleanPolygons(offset.Execute(by), tolerance))


def _pyclipper() -> Any:
    """Import Clipper on first use, because most drawings need no region, and a browser has another."""
    import pyclipper

    return pyclipper


def _non_zero() -> tuple[int, int]:
    """Return the fill rules of an operation's two areas."""
    return _pyclipper().PFT_NONZERO, _pyclipper().PFT_NONZERO


def _clipper_of(subject: Polylines, clip: Polylines = (), is_closed: bool = True) -> Any:
    """Return a Clipper that is ready to cut the rings or open lines of `subject` with those of `clip`."""
    clipper = _pyclipper().Pyclipper()
    clipper.AddPaths(subject, _pyclipper().PT_SUBJECT, is_closed)
    if clip:
        clipper.AddPaths(clip, _pyclipper().PT_CLIP)
    return clipper
