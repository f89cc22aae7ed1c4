"""The small drawings on a page: a level's meter, a QR code and a border."""

import re
from itertools import cycle
from math import sqrt

from mazebook.core.difficulty import LEVELS
from mazebook.core.geometry import Box, Point, Run, between, placed
from mazebook.draw.colours import mixed, tint
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Mark
from mazebook.draw.ends import Spot, picture_marks
from mazebook.draw.style import Style
from mazebook.draw.symbols import DISC, STAR
from mazebook.presets.scenes import Scene

CORNER = 14  # The radius of a border's inner corners.
CONFETTI_SPACING, PICTURE_SPACING = 27, 34


def level_meter(level: int, style: Style) -> Drawing:
    """A dot for each level, full up to this one."""
    dots = [placed(DISC, 36 if step <= level else 13, (100 * step - 64, 36)) for step in LEVELS]
    return Drawing(Box(0, 0, 100 * len(LEVELS) - 28, 72), {"meter": [Fill(dots, style.highlight)]})


def qr_code(address: str) -> Drawing:
    import segno

    rows = segno.make_qr(address, error="m").matrix
    modules = bars([bytes(row) for row in rows])
    return Drawing(Box(0, 0, len(rows), len(rows)), {"code": [Fill(modules, BLACK)]})


def bars(rows: list[bytes]) -> list[Run]:
    """A rectangle for each stretch of ones."""
    stretches = ((y, found.span()) for y, row in enumerate(rows) for found in re.finditer(b"\1+", row))
    return [Box(start, y, end, y + 1).corners for y, (start, end) in stretches]


def border(outer: Box, inner: Box, style: Style, scene: Scene | None = None, *, bleeds: bool) -> Drawing:
    """A band of stars or a scene's pictures, between two boxes. One that bleeds has square corners."""
    pictures, accent = (scene.border, scene.accent or style.accent) if scene else ((), style.accent)
    spacing = PICTURE_SPACING if pictures else CONFETTI_SPACING
    band = tint(max(0.2, style.least_tint)) if style.is_black else mixed(WHITE, accent, 0.3)
    width = min(inner.top - outer.top, 26)
    track = inner.grown(width / 2 - 1.5 * bleeds)
    # A corner's star keeps to the middle of the band, which a rounded corner draws inward.
    corners = track.grown(-0.16 * width if bleeds else (sqrt(0.5) - 1) * (CORNER + width / 2)).corners
    spots = list[Point]()
    for corner, start, end in zip(corners, track.corners, (*track.corners[1:], track.corners[0])):
        steps = 2 * round((abs(end[0] - start[0]) + abs(end[1] - start[1])) / spacing / 2)
        spots += [corner, *(between(start, end, step / steps) for step in range(1, steps))]
    confetti = [
        placed(shape, size * width, spot)
        for spot, (shape, size) in zip(
            spots, cycle(((DISC, 0.44) if pictures else (STAR, 0.34), (DISC, 0.12)))
        )
    ]
    marks: list[Mark] = [
        Fill([outer.corners if bleeds else _rounded(outer, CORNER + width)], band),
        Fill([_rounded(inner, CORNER), *confetti], WHITE),
    ]
    for spot, picture in zip(spots[::2], cycle(pictures)):
        marks += picture_marks(picture, Spot(spot, 0.36 * width), style, style.least_line)
    return Drawing(outer, {"border": marks})


def _rounded(box: Box, radius: float) -> Run:
    left, top, right, bottom = box
    return (
        *((left + radius, top), (right - radius, top), (radius, right, top + radius)),
        *((right, bottom - radius), (radius, right - radius, bottom), (left + radius, bottom)),
        *((radius, left, bottom - radius), (left, top + radius), (radius, left + radius, top)),
    )
