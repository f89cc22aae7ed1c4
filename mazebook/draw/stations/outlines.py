"""Describes a picture's outline by a few boxes, so that a figure can stand close to a sloping wall."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mazebook.art import facing_of
from mazebook.core import Box, Point
from mazebook.draw.landscape import figure_outlines
from mazebook.draw.pictures import aspect_of, image_to_measure

BANDS_AS_ONE = 3
"""So many of the bands of a `FigureOutline` make one box, which is close enough and quicker to test."""


class Outline(NamedTuple):
    """The shape of a picture's ink."""

    aspect: float  # Its width, divided by its height.
    facing: int = 0  # As from `facing_of`.
    bands: tuple[Box, ...] = (Box(0, 0, 1, 1),)  # They cover it, in shares of its width and its height.

    def boxes_in(self, box: Box, facing: int) -> list[Box]:
        """Return boxes that cover the ink, where the picture fills this box and looks this way."""
        is_mirrored = facing * self.facing < 0
        return [
            Box.around(box.at(1 - x if is_mirrored else x, y) for x, y in band.corners[::2])
            for band in self.bands
        ]


def outline_of(picture: str | Path) -> Outline:
    """Return a picture's outline. That of a user's file is one box."""
    return Outline(aspect_of(picture)) if isinstance(picture, Path) else _built_in_outline(picture)


def ink_corners(picture: str | Path) -> list[Point]:
    """Return points that enclose a picture's ink, in shares of its width and its height."""
    if isinstance(picture, str):
        return [corner for band in outline_of(picture).bands for corner in band.corners]
    image = image_to_measure(picture)
    width, height = image.size
    return [(x / width, (y + 0.5) / height) for y, ends in image.row_ends() for x in ends]


@lru_cache(maxsize=256)
def _built_in_outline(picture: str) -> Outline:
    outline = figure_outlines.outline_of(picture, False)
    ink = outline.box
    count = len(outline.extents)
    bands = []
    for first in range(0, count, BANDS_AS_ONE):
        lefts, rights = zip(*outline.extents[first : first + BANDS_AS_ONE])
        left, right = ((x - ink.left) / (ink.width or 1) for x in (min(lefts), max(rights)))
        # The outline's bands do not begin just where the ink does, so each of these overlaps the next.
        top, bottom = max(0, (first - 0.5) / count), min(1, (first + BANDS_AS_ONE + 0.5) / count)
        bands.append(Box(left, top, right, bottom))
    return Outline(aspect_of(picture), facing_of(picture), tuple(bands))
