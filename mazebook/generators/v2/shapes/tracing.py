"""Traces the edge of a silhouette as smooth loops that keep their corners."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from operator import add, sub

from mazebook.core import (
    Point,
    bend,
    direction,
    distance,
    move_point,
    point_between,
    sides_of,
    signed_double_area,
)
from mazebook.generators.shared.bitmaps import Bitmap, add_margin

FINENESS = 32
"""An outline's numbers count so many parts of a pixel."""
CORNER_PIXELS = 6
CORNER_COSINE = 0.8
"""A corner bends by more than this within `CORNER_PIXELS`, and hardly more within twice as many."""
BLUR_PIXELS = 6
LEEWAY_PIXELS = 0.48  # How far smoothing may move a point, along each axis.
TOLERANCE_PIXELS = 0.04  # A point that is nearer than this to the line between two others is left out.
STRAIGHT_PIXELS = 0.85  # A stretch that keeps this near to a straight line becomes one.


def trace(bitmap: Bitmap) -> list[list[Point]]:
    """Return a loop round each island and hole of the bitmap, in `FINENESS` parts of a pixel."""
    loops = (
        [point for stretch in _split_at_corners(loop) for point in _simplify(_smooth(stretch))[:-1]]
        for loop in pixel_loops(bitmap)
        if len(loop) > 2 * CORNER_PIXELS
    )
    return [in_outline_numbers(loop) for loop in loops if len(loop) > 2]


def in_outline_numbers(points: Iterable[Point]) -> list[Point]:
    """Return points that are given in pixels as whole numbers of `FINENESS` parts of a pixel."""
    return [(round(x * FINENESS), round(y * FINENESS)) for x, y in points]


def cut_corners(loop: list[Point]) -> list[Point]:
    """Return the loop with each corner cut off, which is one round of Chaikin's algorithm."""
    return [point_between(a, b, share) for a, b in sides_of(loop) for share in (0.25, 0.75)]


def pixel_loops(bitmap: Bitmap) -> Iterator[list[Point]]:
    """Yield each boundary between ink and paper, as the middles of pixels' sides, with ink on the right.

    It walks from corner to corner of the pixels. It turns right if there is paper ahead on the right, and
    left if there is ink ahead on both sides.
    """
    rows = add_margin(bitmap)
    seen = set()
    for top, row in enumerate(rows):
        for ink_start in re.finditer(b"\0\1", row):
            x, y = ink_start.start() + 1, top + 1
            across, down = 0, -1
            loop: list[Point] = []
            while (middle := (x + across / 2 - 1, y + down / 2 - 1)) not in seen:
                seen.add(middle)
                loop.append(middle)
                x, y = x + across, y + down
                if not rows[y + (down + across - 1) // 2][x + (across - down - 1) // 2]:
                    across, down = -down, across
                elif rows[y + (down - across - 1) // 2][x + (across + down - 1) // 2]:
                    across, down = down, -across
            if loop:
                yield loop


def _split_at_corners(loop: list[Point]) -> Iterator[list[Point]]:
    """Yield the points of the loop from each corner to the next."""
    corners = _find_corners(loop)
    ring = loop * 2
    stops = sorted(corners) or [0]
    for first, last in pairwise([*stops, stops[0] + len(loop)]):
        yield [
            corners.get(first, ring[first]),
            *ring[first + 1 : last],
            corners.get(last % len(loop), ring[last]),
        ]


def _find_corners(loop: list[Point]) -> dict[int, Point]:
    """Return the index of each corner of the loop, with its sharpened point. The sharpest are found first."""
    reach = CORNER_PIXELS
    ring = loop * 3
    headings = [*map(direction, loop, ring[reach:])]
    cosines = (x * to_x + y * to_y for (x, y), (to_x, to_y) in zip(headings[-reach:] + headings, headings))
    corners: dict[int, Point] = {}
    for cosine, at in sorted((cosine, at) for at, cosine in enumerate(cosines) if cosine <= CORNER_COSINE):
        # On a curve, twice as far is twice the angle, and so about four times as much off the cosine.
        wider = bend(ring[at - 2 * reach], ring[at], ring[at + 2 * reach])
        is_sharp = cosine < 0.2 or 1 - wider < 2 * (1 - cosine)
        if is_sharp and not any((at + step) % len(loop) in corners for step in range(-reach, reach + 1)):
            corners[at] = _sharpen_corner(*(ring[at + step] for step in (-reach - 1, -2, 0, 2, reach + 1)))
    return corners


def _sharpen_corner(a: Point, b: Point, blunt: Point, c: Point, d: Point) -> Point:
    """Return where the line through `a` and `b` meets that through `c` and `d`, if it is near `blunt`."""
    heading = direction(a, b)
    closing = signed_double_area((0, 0), heading, direction(c, d))
    tip = move_point(b, heading, signed_double_area(c, d, b) / distance(c, d) / closing) if closing else blunt
    return tip if distance(tip, blunt) < 1.2 else blunt


def _smooth(points: list[Point]) -> list[Point]:
    """Return a stretch without the stairs of its pixels. Its two ends stay where they are."""
    if _is_straight(points, STRAIGHT_PIXELS):
        return [points[0], points[-1]]
    xs, ys = map(_smooth_axis, zip(*points))
    return [points[0], *zip(xs[1:-1], ys[1:-1]), points[-1]]


def _smooth_axis(values: Sequence[float]) -> list[float]:
    """Blur the x or the y of a line's points, but keep each within `LEEWAY_PIXELS` of where it was."""
    blurred = _blur(values)
    remainder = _blur([*map(sub, values, blurred)])  # Adding this back keeps curves from shrinking.
    moves = zip(values, map(add, blurred, remainder))
    return _blur([min(max(to, at - LEEWAY_PIXELS), at + LEEWAY_PIXELS) for at, to in moves], 1)


def _blur(values: Sequence[float], reach: int = BLUR_PIXELS) -> list[float]:
    """Return running means, taken three times. The line is mirrored past its ends, so that these stay put."""
    reach = min(reach, len(values) // 6)
    means = list(values)
    span = 2 * reach + 1
    for _ in range(3):
        before = [2 * means[0] - value for value in means[reach:0:-1]]
        after = [2 * means[-1] - value for value in means[-2 : -reach - 2 : -1]]
        totals = list(accumulate(before + means + after, initial=0.0))
        means = [total / span for total in map(sub, totals[span:], totals)]
    return means


def _simplify(points: list[Point]) -> list[Point]:
    """Return the line without the points that it hardly needs, by halving it until each part is straight."""
    if len(points) < 3 or _is_straight(points, TOLERANCE_PIXELS):
        return [points[0], points[-1]]
    half = len(points) // 2
    return _simplify(points[: half + 1])[:-1] + _simplify(points[half:])


def _is_straight(points: list[Point], tolerance: float) -> bool:
    """Return whether all the points are within `tolerance` of the line from the first to the last."""
    first, last = points[0], points[-1]
    allowed = tolerance * distance(first, last)
    return all(abs(signed_double_area(first, last, point)) < allowed for point in points)
