"""Measures the outline of a picture, so that it can stand close to a winding path without touching it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, floor, hypot
from pathlib import Path

from mazebook.art import PICTURE_SIDE, read_picture
from mazebook.core import Box, flatten_run
from mazebook.draw.colours import channels, luminance
from mazebook.draw.landscape.room import Span, row_extents

BANDS = 24
PALE_LUMINANCE = 0.58
PALE_CHANNEL = 150
"""A light colour with a lower channel than this is vivid, as yellow is, and shows well enough."""
MANY_STEPS = 14
"""The curves of a run with so many steps are short enough to count as straight."""


@dataclass(frozen=True)
class FigureOutline:
    """How far a picture reaches to the left and right in each of its bands, as shares of its square."""

    first_band: int
    extents: Sequence[tuple[float, float]]

    @cached_property
    def box(self) -> Box:
        lefts, rights = zip(*self.extents)
        return Box(min(lefts), self.first_band / BANDS, max(rights), (self.first_band + len(lefts)) / BANDS)

    @cached_property
    def area(self) -> float:
        """The share of its square that lies within the picture's outline."""
        return max(0.01, sum(right - left for left, right in self.extents) / BANDS)

    @property
    def radius(self) -> float:
        """The distance from the middle of the square to the picture's farthest part."""
        bands = enumerate(self.extents, self.first_band)
        return max(hypot(x - 0.5, (band + 0.5) / BANDS - 0.5) for band, extent in bands for x in extent)


@lru_cache(maxsize=1024)
def outline_of(picture: str | Path, is_mirrored: bool) -> FigureOutline:
    """Return a picture's outline. A user's file is taken to fill its square."""
    if isinstance(picture, Path):
        return FigureOutline(0, [(0, 1)] * BANDS)
    if is_mirrored:
        plain = outline_of(picture, False)
        return FigureOutline(plain.first_band, [(1 - right, 1 - left) for left, right in plain.extents])
    zoom = BANDS / PICTURE_SIDE
    runs = (run for path in read_picture(picture) for run in path.runs)
    extents = row_extents(
        [(x / PICTURE_SIDE, y * zoom) for x, y in flatten_run(run, 1 if len(run) > MANY_STEPS else 3)]
        for run in runs
    )
    bands = range(max(0, min(extents)), min(BANDS - 1, max(extents)) + 1)
    return FigureOutline(bands[0], [extents.get(band, (0.5, 0.5)) for band in bands])


@lru_cache(maxsize=4096)
def spans_of(picture: str | Path, is_mirrored: bool, side: int) -> Sequence[Span]:
    """Return the squares that a picture covers in each row from its top, at a side of so many squares."""
    outline = outline_of(picture, is_mirrored)
    spans = []
    for row in range(ceil(side * len(outline.extents) / BANDS)):
        lefts, rights = zip(*outline.extents[floor(row * BANDS / side) : ceil((row + 1) * BANDS / side)])
        first = floor(side * (min(lefts) - outline.box.left))
        spans.append((first, max(first + 1, ceil(side * (max(rights) - outline.box.left)))))
    return spans


@lru_cache(maxsize=512)
def pale_colour_of(picture: str | Path) -> str | None:
    """Return the main colour of a picture, if most of it is so light that it would be lost on a pale path."""
    if isinstance(picture, Path):
        return None
    areas = [(path.area(2), path.fill) for path in read_picture(picture) if path.fill]
    pale = [
        (area, fill)
        for area, fill in areas
        if luminance(fill) > PALE_LUMINANCE and min(channels(fill)) > PALE_CHANNEL
    ]
    is_mostly_pale = sum(area for area, _ in pale) > sum(area for area, _ in areas) / 2
    return max(pale)[1] if is_mostly_pale else None
