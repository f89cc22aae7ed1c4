"""Finds the line down the middle of a thin patch, such as a smile, a whisker or a crease."""

from bisect import bisect
from itertools import accumulate, pairwise

from mazebook.art.line_art.patches import Patch
from mazebook.art.masks import grown, mask_of, without
from mazebook.art.polygons import Ring, ring_of
from mazebook.core import Run, distance, point_between, squared_distance

STEP = 1.6
"""The length of each straight piece of the line, in the drawing's units."""


def centre_line_of(patch: Patch, reach: int) -> Run:
    """Return a line that passes within `reach` pixels of all of the patch, or () if it forks or is a ring."""
    if patch.centre_line or len(patch.runs) > 1:
        return patch.centre_line
    ring = ring_of(patch.runs[0])[:-1]
    length = sum(map(distance, ring, [*ring[1:], ring[0]]))
    count = max(4, int(length / STEP / 2))
    points = _spread([*ring, ring[0]], 2 * count)[:-1]
    # The tip is where the two sides stay closest, all the way to the tip that is half way round.
    stride = count // 8 + 1
    tip = min(
        range(count),
        key=lambda at: sum(squared_distance(points[at + n], points[at - n]) for n in range(1, count, stride)),
    )
    line = tuple(point_between(points[tip + n], points[tip - n], 0.5) for n in range(count + 1))
    along = mask_of([line], 0.1)
    is_faithful = not without(patch.mask, grown(along, reach + 1)) and not without(
        along, grown(patch.mask, 2)
    )
    return line if is_faithful else ()


def _spread(line: Ring, count: int) -> Ring:
    """Return the points that cut a line into this many equal lengths, with its two ends."""
    lengths = [0.0, *accumulate(distance(a, b) for a, b in pairwise(line))]
    points = []
    for number in range(count):
        length = lengths[-1] * number / count
        at = min(bisect(lengths, length), len(line) - 1)
        share = (length - lengths[at - 1]) / (lengths[at] - lengths[at - 1] or 1)
        points.append(point_between(line[at - 1], line[at], share))
    return [*points, line[-1]]
