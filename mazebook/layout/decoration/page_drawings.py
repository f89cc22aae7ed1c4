"""Draws the small things on a page: a level's meter, a logo, a QR code and a border."""

import re
from collections.abc import Iterable, Iterator
from itertools import cycle
from math import sqrt
from pathlib import Path

from mazebook.core import LEVELS, Box, Point, Run, place_run, point_between
from mazebook.draw import (
    BLACK,
    DISC,
    STAR,
    WHITE,
    Drawing,
    Fill,
    Mark,
    Spot,
    Style,
    mix_colours,
    picture_marks,
    rounded_box,
    tint,
)
from mazebook.draw.pictures import aspect_of, figure_marks
from mazebook.presets.scenes import Scene

INNER_RADIUS_PT = 14  # Of a border's corners.
STAR_SPACING_PT = 27
PICTURE_SPACING_PT = 34


def draw_level_meter(level: int, colour: str) -> Drawing:
    """Draw a dot for each level: large up to this level, and small beyond it."""
    dots = [place_run(DISC, 36 if step <= level else 13, (100 * step - 64, 36)) for step in LEVELS]
    return Drawing(Box(0, 0, 100 * len(LEVELS) - 28, 72), {"meter": [Fill(dots, colour)]})


def draw_logo(file: Path, style: Style, width: float, height: float) -> Drawing:
    """Draw a user's picture, cut out of its background, as large as fits a space of so many points."""
    height = min(height, width / aspect_of(file))
    box = Box(0, 0, aspect_of(file) * height, height)
    return Drawing(box, {"logo": list(figure_marks(file, box, 0, style, style.least_line))})


def draw_qr_code(address: str) -> Drawing:
    """Draw a QR code for a web address, without a margin."""
    import segno

    rows = segno.make_qr(address, error="m").matrix
    return Drawing(Box(0, 0, len(rows), len(rows)), {"code": [Fill(bar_outlines(map(bytes, rows)), BLACK)]})


def bar_outlines(rows: Iterable[bytes]) -> list[Run]:
    """Return a rectangle, one unit high, for each stretch of ones in rows of zeros and ones."""
    stretches = ((y, found.span()) for y, row in enumerate(rows) for found in re.finditer(b"\1+", row))
    return [Box(start, y, end, y + 1).corners for y, (start, end) in stretches]


def draw_border(outer: Box, inner: Box, style: Style, scene: Scene | None = None, *, bleeds: bool) -> Drawing:
    """Draw a band of stars, or of a scene's pictures, between two boxes.

    If it `bleeds`, its outer corners are square, as they are cut off.
    """
    pictures = scene.border if scene and not style.is_black else ()  # Line art this small would be a blot.
    accent = (scene and scene.accent) or style.accent
    colour = tint(max(0.2, style.least_tint)) if style.is_black else mix_colours(WHITE, accent, 0.3)
    width = min(inner.top - outer.top, 26)
    spots = [*_spots_round(inner, width, PICTURE_SPACING_PT if pictures else STAR_SPACING_PT, bleeds=bleeds)]
    # Every other spot has a small dot. The rest have a star, or a disc for a picture to lie on.
    shapes = cycle([(DISC, 0.44) if pictures else (STAR, 0.34), (DISC, 0.12)])
    white_shapes = [place_run(shape, size * width, spot) for spot, (shape, size) in zip(spots, shapes)]
    marks: list[Mark] = [
        Fill([outer.corners if bleeds else rounded_box(outer, INNER_RADIUS_PT + width)], colour),
        Fill([rounded_box(inner, INNER_RADIUS_PT), *white_shapes], WHITE),
    ]
    for spot, picture in zip(spots[::2], cycle(pictures)):
        marks += picture_marks(picture, Spot(spot, 0.36 * width), style, style.least_line)
    return Drawing(outer, {"border": marks})


def _spots_round(inner: Box, width: float, spacing: float, *, bleeds: bool) -> Iterator[Point]:
    """Yield points along the middle of a band round a box: an even number to a side, from its corner."""
    track = inner.grown(width / 2 - (1.5 if bleeds else 0))
    # A corner's star keeps to the middle of the band, which a rounded corner draws inward.
    corners = track.grown(
        -0.16 * width if bleeds else (sqrt(0.5) - 1) * (INNER_RADIUS_PT + width / 2)
    ).corners
    for corner, start, end in zip(corners, track.corners, (*track.corners[1:], track.corners[0])):
        steps = 2 * round((abs(end[0] - start[0]) + abs(end[1] - start[1])) / spacing / 2)
        yield from (corner, *(point_between(start, end, step / steps) for step in range(1, steps)))
