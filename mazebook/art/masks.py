"""Holds an area of a drawing as the bits of one whole number, to measure it and to compare it with others.

`&`, `|` and `bit_count` then do in microseconds what would take polygons milliseconds. Masks only serve to
make choices: what is painted keeps its curves.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from mazebook.art.polygons import Ring, ring_of
from mazebook.core import Point, Run, distance, point_between, sides_of

Mask = int
PIXELS_PER_UNIT = 1.75
MARGIN = 16
"""The pixels round the drawing's square, which leave a mask room to grow."""
SIDE = 256
EVERYTHING: Mask = (1 << SIDE * SIDE) - 1


def _pixel_at(point: Point) -> int:
    """Return the number of the bit that stands for a point of the drawing."""
    return (
        int(point[1] * PIXELS_PER_UNIT + MARGIN) % SIDE * SIDE
        + int(point[0] * PIXELS_PER_UNIT + MARGIN) % SIDE
    )


def mask_of(runs: Iterable[Run], width: float = 0) -> Mask:
    """Return the mask of an area by the even-odd rule, or that of a line if it has a width."""
    rings = [ring_of(run, 3) for run in runs]
    return _along(rings, width) if width else _inside(rings)


def grown(mask: Mask, pixels: int = 1) -> Mask:
    """Return the mask with this many pixels added all round. Squares and diamonds take turns, as a circle."""
    for step in range(pixels):
        wider = mask | mask << 1 | mask >> 1
        source = wider if step % 2 else mask
        mask = wider | source << SIDE | source >> SIDE
    return mask


def shrunk(mask: Mask, pixels: int = 1) -> Mask:
    """Return the mask with this many pixels taken off all round."""
    for step in range(pixels):
        narrower = mask & mask << 1 & mask >> 1
        source = narrower if step % 2 else mask
        mask = narrower & source << SIDE & source >> SIDE
    return mask


def without(mask: Mask, other: Mask) -> Mask:
    """Return the pixels of the mask that are not in the other. It is quicker than `& ~`."""
    return mask ^ (mask & other)


def sample_points(mask: Mask, count: int = 40) -> Iterator[Point]:
    """Yield about this many points of the drawing, spread evenly over the mask."""
    rows = (mask & EVERYTHING).to_bytes(SIDE * SIDE // 8, "little")
    stride = 1
    while stride * stride * count < mask.bit_count():
        stride += 1
    for y in range(0, SIDE, stride):
        row = int.from_bytes(rows[y * SIDE // 8 : (y + 1) * SIDE // 8], "little")
        for x in range((row & -row).bit_length() // stride * stride, row.bit_length(), stride):
            if row >> x & 1:
                yield (x + 0.5 - MARGIN) / PIXELS_PER_UNIT, (y + 0.5 - MARGIN) / PIXELS_PER_UNIT


def _inside(rings: list[Ring]) -> Mask:
    """Mark where each column of pixels crosses an outline, and then fill down from mark to mark."""
    marks = bytearray(SIDE * SIDE // 8)
    shift = MARGIN + 0.5
    for ring in rings:
        pixels = [(x * PIXELS_PER_UNIT + shift, y * PIXELS_PER_UNIT + shift) for x, y in ring]
        for (ax, ay), (bx, by) in sides_of(pixels):
            if ax > bx:
                ax, ay, bx, by = bx, by, ax, ay
            first, last = int(ax) if ax > 0 else 0, int(bx) if bx < SIDE else SIDE
            if first < last:
                slope = (by - ay) / (bx - ax)
                y = ay + (first + 1 - ax) * slope
                for x in range(first, last):
                    if y < SIDE:
                        marks[(int(y) << 5 if y > 0 else 0) + (x >> 3)] ^= 1 << (x & 7)
                    y += slope
    mask = int.from_bytes(marks, "little")
    for rows in (1, 2, 4, 8, 16, 32, 64, 128):
        mask = (mask ^ mask << rows * SIDE) & EVERYTHING
    return mask


def _along(lines: list[Ring], width: float) -> Mask:
    marks = bytearray(SIDE * SIDE // 8)
    for line in lines:
        for a, b in pairwise(line):
            steps = int(distance(a, b) * PIXELS_PER_UNIT) + 1
            for step in range(steps + 1):
                pixel = _pixel_at(point_between(a, b, step / steps))
                marks[pixel >> 3] |= 1 << (pixel & 7)
    return grown(int.from_bytes(marks, "little"), int(width * PIXELS_PER_UNIT / 2))
