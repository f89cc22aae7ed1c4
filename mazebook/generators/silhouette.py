"""A silhouette: a shape as a small picture, divided into its islands and holes."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mazebook.core import Box, MazeError, UnionFind
from mazebook.generators.shared.bitmaps import Bitmap, add_margin

SPECK = 0.003
"""An island or a hole with less than this share of the shape's area is dirt."""
OUTSIDE = 0


Stretch = tuple[int, int, int]
"""The x at which a stretch of a row starts and ends, and the number of the part that it belongs to."""


class ShapePicture(NamedTuple):
    """The picture that a silhouette was cut from, and where it lies among the silhouette's pixels."""

    name: str  # An emoji or one of mazebook's drawings, or "" for a user's file.
    box: Box
    eyes: tuple[Box, ...] = ()


@dataclass(frozen=True)
class Silhouette:
    """The shape that a maze is to fill, as rows of pixels that are divided into numbered parts.

    An island of ink has a positive number, and a hole a negative one. All else is `OUTSIDE`.
    """

    width: int
    rows: tuple[tuple[Stretch, ...], ...]
    text: str = ""  # What it spells, if it is lettering. A fitted grid sets that afresh.
    emoji: str = ""  # The emoji that it was made from, if any. A fitted grid cuts that afresh.
    may_simplify: bool = False  # Whether it is a picture, whose detail may go where a size cannot show it.
    looks_inside_out: bool = False
    warning: str = ""  # What the user should know about how its file was read.
    picture: ShapePicture | None = None  # What generator 3 shows under the walls.
    file: Path | None = field(default=None, compare=False)  # Where that picture is, if it is the user's.
    sheet: Box = field(default=Box(0, 0, 0, 0), compare=False)  # The bitmap from which it was cropped.

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def fullness(self) -> float:
        """The share of its box that its islands and holes cover."""
        return sum(end - start for row in self.rows for start, end, _ in row) / (self.width * self.height)

    @property
    def parts(self) -> set[int]:
        """The numbers of all its islands and holes."""
        return {part for row in self.rows for _, _, part in row}

    def part_at(self, x: float, y: float) -> int:
        """Return the number of the island or hole at a point, or `OUTSIDE`."""
        if 0 <= y < len(self.rows):
            for start, end, part in self.rows[int(y)]:
                if start <= x < end:
                    return part
        return OUTSIDE


def silhouette_of(bitmap: Bitmap, speck: float = SPECK) -> Silhouette:
    """Return the bitmap's shape, cropped to its ink, without islands or holes under `speck` of its area."""
    spans, regions = _find_regions(add_margin(bitmap))
    areas: Counter[int] = Counter()
    for (_, start, end, _), region in zip(spans, regions):
        areas[region] += end - start
    island_areas = [area for region, area in areas.items() if spans[region][3]]
    if not island_areas:
        raise MazeError("the shape is blank; use a dark shape on a light or transparent ground", "shape")
    least = min(speck * sum(island_areas), max(island_areas))
    # The first region is the margin and all that it touches, which gets the number of `OUTSIDE`.
    numbers = {region: n for n, region in enumerate(areas) if n == OUTSIDE or areas[region] >= least}

    rows: dict[int, list[Stretch]] = {}
    part = OUTSIDE
    for (y, start, end, ink), region in zip(spans, regions):
        if region in numbers:  # Otherwise it is a speck, and takes the part of whatever lies to its left.
            part = numbers[region] if ink else -numbers[region]
        if part != OUTSIDE:
            rows.setdefault(y, []).append((start, end, part))
    left, right = min(row[0][0] for row in rows.values()), max(row[-1][1] for row in rows.values())
    cropped = (
        tuple((start - left, end - left, part) for start, end, part in rows.get(y, ()))
        for y in range(min(rows), max(rows) + 1)
    )
    x, y = 1 - left, 1 - min(rows)  # The regions were found with a margin of one pixel.
    return Silhouette(right - left, tuple(cropped), sheet=Box(x, y, x + len(bitmap[0]), y + len(bitmap)))


def _find_regions(bitmap: Bitmap) -> tuple[list[tuple[int, int, int, int]], list[int]]:
    """Cut the rows into spans of one colour, and find which spans are connected.

    Return each span as `(y, start, end, ink)`, and for each span the index of one that stands for its region.
    Ink that touches only at a corner, as in text art, is not connected.
    """
    spans: list[tuple[int, int, int, int]] = []
    indices_by_row = []
    for y, row in enumerate(bitmap):
        found = [(y, *match.span(), row[match.start()]) for match in re.finditer(rb"\x00+|\x01+", row)]
        indices_by_row.append(range(len(spans), len(spans) + len(found)))
        spans += found
    regions = UnionFind(len(spans))
    for upper, lower in pairwise(indices_by_row):
        a, b = upper.start, lower.start
        while a in upper and b in lower:
            (_, _, a_end, a_ink), (_, _, b_end, b_ink) = spans[a], spans[b]
            if a_ink == b_ink:
                regions.join_without_loops([(a, b)])
            a, b = a + (a_end <= b_end), b + (b_end <= a_end)  # Leave whichever span ends first, or both.
    return spans, list(map(regions.find, range(len(spans))))
