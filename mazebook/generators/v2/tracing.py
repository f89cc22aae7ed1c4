"""Traces the edge of a silhouette as smooth loops that keep their corners."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from operator import add, sub

from mazebook.core.geometry import Point, between, direction, distance, moved, turn
from mazebook.core.grids.fitted.posts import bend
from mazebook.generators.silhouette import Bitmap

FINENESS = 32
"""An outline's numbers count so many parts of a pixel."""
SIGHT, CORNER = 6, 0.8
"""A corner bends by more than this cosine within so many pixels, and hardly more within twice as many."""
BLUR, LEEWAY = 6, 0.48
TOLERANCE, STRAIGHT = 0.04, 0.85


def trace(bitmap: Bitmap) -> list[list[Point]]:
    loops = (
        [point for stretch in _stretches(loop) for point in _simplified(_smoothed(stretch))[:-1]]
        for loop in pixel_loops(bitmap)
        if len(loop) > 2 * SIGHT
    )
    return [[(round(x * FINENESS), round(y * FINENESS)) for x, y in loop] for loop in loops if len(loop) > 2]


def rounded(loop: list[Point]) -> list[Point]:
    """With its corners cut."""
    return [between(a, b, share) for a, b in pairwise([*loop, loop[0]]) for share in (0.25, 0.75)]


def pixel_loops(bitmap: Bitmap) -> Iterator[list[Point]]:
    """The middle of each side that parts ink from paper, with the ink on the right."""
    blank = bytes(len(bitmap[0]) + 2)
    rows = [blank, *(b"\0" + row + b"\0" for row in bitmap), blank]
    seen = set()
    for top, row in enumerate(rows):
        left = 0
        while left := row.find(b"\0\1", left) + 1:
            x, y, across, down = left, top + 1, 0, -1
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


def _stretches(loop: list[Point]) -> Iterator[list[Point]]:
    """From each corner to the next."""
    count, ring = len(loop), loop * 3

    corners: dict[int, Point] = {}
    headings = [*map(direction, loop, ring[SIGHT:])]
    cosines = (x * to_x + y * to_y for (x, y), (to_x, to_y) in zip(headings[-SIGHT:] + headings, headings))
    for cosine, at in sorted((cosine, at) for at, cosine in enumerate(cosines) if cosine <= CORNER):
        # On a curve, twice as far is twice the angle, and so about four times as much off the cosine.
        wider = bend(ring[at - 2 * SIGHT], ring[at], ring[at + 2 * SIGHT])
        is_sharp = cosine < 0.2 or 1 - wider < 2 * (1 - cosine)
        if is_sharp and not any((at + step) % count in corners for step in range(-SIGHT, SIGHT + 1)):
            corners[at] = _tip(*(ring[at + step] for step in (-SIGHT - 1, -2, 0, 2, SIGHT + 1)))
    stops = sorted(corners) or [0]
    for first, last in pairwise([*stops, stops[0] + count]):
        yield [
            corners.get(first, ring[first]),
            *ring[first + 1 : last],
            corners.get(last % count, ring[last]),
        ]


def _tip(a: Point, b: Point, blunt: Point, c: Point, d: Point) -> Point:
    """Where the lines on either side of a corner meet, if that is near."""
    heading = direction(a, b)
    closing = turn((0, 0), heading, direction(c, d))
    tip = moved(b, heading, turn(c, d, b) / distance(c, d) / closing) if closing else blunt
    return tip if distance(tip, blunt) < 1.2 else blunt


def _smoothed(points: list[Point]) -> list[Point]:
    first, last = points[0], points[-1]
    if first != last and max(abs(turn(first, last, at)) for at in points) < STRAIGHT * distance(first, last):
        return [first, last]
    axes = []
    for values in zip(*points):
        # Adding back the blurred remainder keeps curves from shrinking.
        blurred = _blurred(values)
        remainder = _blurred([*map(sub, values, blurred)])
        near = [
            at - LEEWAY if to < at - LEEWAY else at + LEEWAY if to > at + LEEWAY else to
            for at, to in zip(values, map(add, blurred, remainder))
        ]
        axes.append(_blurred(near, 1))
    return [first, *list(zip(*axes))[1:-1], last]


def _blurred(values: Sequence[float], reach: int = BLUR) -> list[float]:
    """Running means, for which the line is carried on past its ends so that these stay where they are."""
    reach, means = min(reach, len(values) // 6), list(values)
    span = 2 * reach + 1
    for _ in range(3):
        before = [2 * means[0] - value for value in means[reach:0:-1]]
        after = [2 * means[-1] - value for value in means[-2 : -reach - 2 : -1]]
        totals = list(accumulate(before + means + after, initial=0.0))
        means = [total / span for total in map(sub, totals[span:], totals)]
    return means


def _simplified(points: list[Point]) -> list[Point]:
    """Without the points that lie nearly on the line between two others."""
    first, last, half = points[0], points[-1], len(points) // 2
    allowed = TOLERANCE * distance(first, last)
    if len(points) < 3 or all(abs(turn(first, last, point)) < allowed for point in points):
        return [first, last]
    return _simplified(points[: half + 1])[:-1] + _simplified(points[half:])
