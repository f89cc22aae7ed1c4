"""Describes a picture's outline by a few boxes, so that a figure can stand close to a sloping wall."""

from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mazebook.art import box_of, facing_of, read_picture
from mazebook.core import Box, flatten_run
from mazebook.draw.pictures import aspect_of

BAND_COUNT = 8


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


@lru_cache(maxsize=256)
def _built_in_outline(picture: str) -> Outline:
    ink = box_of(picture)
    reached: dict[int, list[float]] = {}  # By band.
    for path in read_picture(picture):
        for run in path.runs:
            for (x, y), (next_x, next_y) in pairwise(flatten_run(run, 3)):
                first, last = sorted(int(BAND_COUNT * (at - ink.top) / ink.height) for at in (y, next_y))
                ends = min(x, next_x) - path.width / 2, max(x, next_x) + path.width / 2
                for band in range(max(first, 0), min(last + 1, BAND_COUNT)):
                    reached.setdefault(band, []).extend((at - ink.left) / ink.width for at in ends)
    bands = (
        Box(min(shares), band / BAND_COUNT, max(shares), (band + 1) / BAND_COUNT)
        for band, shares in reached.items()
    )
    return Outline(aspect_of(picture), facing_of(picture), tuple(bands))
