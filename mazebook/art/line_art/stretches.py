"""Finds the stretches of a run that lie on a mask, and cuts them out with their curves."""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from mazebook.art.masks import EVERYTHING, MARGIN, PIXELS_PER_UNIT, SIDE, Mask
from mazebook.core import Point, Run, Step, point_between

SAMPLE_STEP = 1
"""A run is tested at points about this far apart, in the drawing's units."""
LONGEST_GAP_SAMPLES = 2
LONGEST_STUB_SAMPLES = 2


class Stretch(NamedTuple):
    """A part of a run."""

    run: Run
    is_stub: bool  # It is so short that the run may merely cross the mask.


def stretches_on(run: Run, mask: Mask) -> Iterator[Stretch]:
    """Yield the stretches of a run that lie on the mask. Short gaps are bridged."""
    bits = (mask & EVERYTHING).to_bytes(SIDE * SIDE // 8, "little")
    is_on: list[int] = []
    firsts = [0]  # The index of each step's first sample, and then the count of them all.
    for before, step in pairwise(run):
        is_on += [bits[pixel >> 3] >> (pixel & 7) & 1 for pixel in _pixels_along(before[-2:], step)]
        firsts.append(len(is_on))
    if all(is_on):
        yield Stretch(run, is_stub=False)
        return

    def place(sample: int, beyond: int) -> tuple[int, float]:
        number = bisect(firsts, sample)
        return number, (sample + beyond - firsts[number - 1]) / (firsts[number] - firsts[number - 1])

    for first, last in _spans(is_on):
        yield Stretch(_part(run, place(first, 0), place(last, 1)), last - first < LONGEST_STUB_SAMPLES)


def _pixels_along(start: Step, step: Step) -> list[int]:
    """Return the pixels of evenly spread samples of a line or a curve."""
    x, y = start
    if len(step) == 6:
        x1, y1, x2, y2, x3, y3 = step
        bx, by, cx, cy = 3 * (x1 - x), 3 * (y1 - y), 3 * (x2 - 2 * x1 + x), 3 * (y2 - 2 * y1 + y)
    else:
        x1, y1 = x3, y3 = step
        bx, by, cx, cy = x3 - x, y3 - y, 0, 0
    dx, dy = x3 - x - bx - cx, y3 - y - by - cy
    count = int((abs(x1 - x) + abs(y1 - y) + abs(x3 - x1) + abs(y3 - y1)) / SAMPLE_STEP) + 1
    return [
        int((y + t * (by + t * (cy + t * dy))) * PIXELS_PER_UNIT + MARGIN) % SIDE * SIDE
        + int((x + t * (bx + t * (cx + t * dx))) * PIXELS_PER_UNIT + MARGIN) % SIDE
        for t in _middles(count)
    ]


@cache
def _middles(count: int) -> list[float]:
    return [(piece + 0.5) / count for piece in range(count)]


def _spans(is_on: list[int]) -> list[list[int]]:
    """Return the first and the last index of each stretch of ones."""
    spans: list[list[int]] = []
    index = 0
    for value, group in groupby(is_on):
        length = len(list(group))
        if value and spans and index - spans[-1][1] <= LONGEST_GAP_SAMPLES + 1:
            spans[-1][1] = index + length - 1
        elif value:
            spans.append([index, index + length - 1])
        index += length
    return spans


def _part(run: Run, start: tuple[int, float], end: tuple[int, float]) -> Run:
    """Return a run from one place to another, each given as the number of a step and a share of it."""
    (first, since), (last, until) = start, end
    ending = _split(_control_points(run, last), until)[0]
    if first == last:
        points = _split(ending, since / until)[1]
        return points[0], sum(points[1:], ())
    points = _split(_control_points(run, first), since)[1]
    return points[0], sum(points[1:], ()), *run[first + 1 : last], sum(ending[1:], ())


def _control_points(run: Run, number: int) -> list[Point]:
    return [(run[number - 1][-2], run[number - 1][-1]), *zip(run[number][::2], run[number][1::2])]


def _split(points: list[Point], share: float) -> tuple[list[Point], list[Point]]:
    """Return the control points of the two parts of a line or a curve, by de Casteljau's construction."""
    before, after = [], []
    while points:
        before.append(points[0])
        after.append(points[-1])
        points = [point_between(a, b, share) for a, b in pairwise(points)]
    return before, after[::-1]
