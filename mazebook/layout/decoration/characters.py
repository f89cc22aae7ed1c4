"""Draws a large character like a sticker, with a white rim, for a cover or a title page."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from mazebook.art import PICTURE_SIDE, box_of, facing_of, read_picture
from mazebook.art.path_data import transform_run
from mazebook.core import Box, Point, Run
from mazebook.draw import WHITE, Mark, Placed, Spot, Stroke, Style, picture_marks

RIM_SHARE = 0.022
"""The width of a character's white rim, as a share of its side."""
LEAST_LINE_PT = 0.8
MIRRORING = (-1, 0, 0, 1, PICTURE_SIDE, 0)


def character_marks(picture: str | Path, spot: Spot, style: Style, facing: int = 0) -> list[Mark]:
    """Return a picture in a spot. If it can turn, it looks to the left for -1 and to the right for 1."""
    least_line = max(style.least_line, LEAST_LINE_PT)
    style = replace(style, least_line=least_line)  # The two are equal, as the spot is in points.
    is_mirrored = facing * facing_of(picture) < 0
    marks = list(picture_marks(picture, spot, style, least_line, is_mirrored=is_mirrored))
    if isinstance(picture, Path):
        return marks
    scale = spot.box.width / PICTURE_SIDE
    width = max(2 * RIM_SHARE * PICTURE_SIDE, least_line / scale)
    rim = Stroke(_outlines(picture, is_mirrored), WHITE, width)
    return [Placed([rim], scale, spot.box.at(0, 0)), *marks]


def standing(picture: str | Path, foot: Point, size: float) -> Spot:
    """Return the spot in which a picture stands on a point. A slim or flat one grows, to weigh as much."""
    whole = Box(0, 0, PICTURE_SIDE, PICTURE_SIDE)
    box = whole if isinstance(picture, Path) else box_of(picture)
    size *= min(1.15, (whole.width * whole.height / (box.width * box.height)) ** 0.25)
    x, y = foot
    return Spot((x, y - size * box.height / whole.height / 2), size / 2)


@lru_cache(maxsize=16)
def _outlines(picture: str, is_mirrored: bool) -> list[Run]:
    runs = [run for path in read_picture(picture) for run in path.runs]
    return [transform_run(run, MIRRORING) for run in runs] if is_mirrored else runs
