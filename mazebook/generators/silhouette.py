"""A shape as a small picture, parted into its islands and holes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from mazebook.core.errors import MazeError
from mazebook.core.geometry import Box, Point, Run, flattened
from mazebook.core.graph import UnionFind

RESOLUTION = 400
SPECK = 0.003
"""An island or a hole with less than this share of the shape's area is dirt."""
OUTSIDE = 0

Bitmap = Sequence[bytes | bytearray]
"""Rows of bytes: 1 for ink, 0 for none."""
Stretch = tuple[int, int, int]
"""Where a stretch of a row starts and ends, and its part: islands count up from 1, holes down from -1."""


@dataclass(frozen=True)
class Silhouette:
    width: int
    rows: tuple[tuple[Stretch, ...], ...]
    text: str = ""  # What it spells, if it is lettering. A fitted grid sets that afresh.
    emoji: str = ""  # The one that it is the shadow of. A fitted grid cuts that afresh.
    may_simplify: bool = False  # Whether it is a picture, whose detail may go where a size cannot show it.
    looks_inside_out: bool = False
    warning: str = ""  # About the reading of its file.

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def parts(self) -> set[int]:
        return {part for row in self.rows for _, _, part in row}

    def part_at(self, x: float, y: float) -> int:
        if 0 <= y < len(self.rows):
            for start, end, part in self.rows[int(y)]:
                if start <= x < end:
                    return part
        return OUTSIDE


def silhouette_of(bitmap: Bitmap, speck: float = SPECK) -> Silhouette:
    """The bitmap without specks or pinholes, and cropped to its ink."""
    blank = bytes(len(bitmap[0]) + 2 if bitmap else 2)
    padded = [blank, *(b"\0" + row + b"\0" for row in bitmap), blank]
    stretches: list[tuple[int, int, int, int]] = []
    by_row = []
    for y, row in enumerate(padded):
        found = [(y, *match.span(), row[match.start()]) for match in re.finditer(rb"\x00+|\x01+", row)]
        by_row.append(range(len(stretches), len(stretches) + len(found)))
        stretches += found
    regions = UnionFind(len(stretches))
    for upper, lower in pairwise(by_row):
        a, b = upper.start, lower.start
        while a in upper and b in lower:
            (_, _, a_end, a_ink), (_, _, b_end, b_ink) = stretches[a], stretches[b]
            if a_ink == b_ink:
                regions.joining([(a, b)])
            # Ink that touches only at a corner, as text art does, counts as an island of its own.
            a, b = a + (a_end <= b_end), b + (b_end <= a_end)

    areas: Counter[int] = Counter()
    for index, (_, start, end, _) in enumerate(stretches):
        areas[regions.find(index)] += end - start
    inked = [area for region, area in areas.items() if stretches[region][3]]
    if not inked:
        raise MazeError("the shape is blank; use a dark shape on a light or transparent ground", "shape")
    least = min(speck * sum(inked), max(inked))
    parts = {region: number for number, region in enumerate(areas) if number and areas[region] >= least}

    rows: list[list[Stretch]] = [[] for _ in padded]
    part = OUTSIDE
    for index, (y, start, end, ink) in enumerate(stretches):
        region = regions.find(index)
        if region in parts:
            part = parts[region] if ink else -parts[region]
        elif region == regions.find(0):
            part = OUTSIDE
        # Otherwise it is a speck, and takes the part of whatever lies to its left.
        if part != OUTSIDE:
            rows[y].append((start, end, part))
    used = [y for y, row in enumerate(rows) if row]
    left, right = min(rows[y][0][0] for y in used), max(rows[y][-1][1] for y in used)
    cropped = (
        tuple((a - left, b - left, part) for a, b, part in row) for row in rows[used[0] : used[-1] + 1]
    )
    return Silhouette(right - left, tuple(cropped))


def fill_outlines(layers: Iterable[tuple[Sequence[Run], bool]], resolution: int = RESOLUTION) -> Bitmap:
    """Paint outlines, each set as ink or as an eraser. Plain arithmetic, so that all platforms agree."""
    polygons = [([list(flattened(run)) for run in runs], ink) for runs, ink in layers]
    box = Box.around(point for contours, _ in polygons for contour in contours for point in contour)
    scale = resolution / max(box.width, box.height)
    bitmap = [bytearray(ceil(box.width * scale) + 1) for _ in range(ceil(box.height * scale) + 1)]
    for contours, ink in polygons:
        crossings: dict[int, list[tuple[float, int]]] = {}
        for contour in contours:
            points: list[Point] = [((x - box.left) * scale, (y - box.top) * scale) for x, y in contour]
            for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
                for y in range(ceil(min(ay, by) - 0.5), ceil(max(ay, by) - 0.5)):
                    x = ax + (y + 0.5 - ay) * (bx - ax) / (by - ay)
                    crossings.setdefault(y, []).append((x, 1 if by > ay else -1))
        for y, row in crossings.items():
            winding = 0
            for (left, turn), (right, _) in pairwise(sorted(row)):
                if winding := winding + turn:
                    bitmap[y][round(left) : round(right)] = bytes([ink]) * (round(right) - round(left))
    return bitmap
