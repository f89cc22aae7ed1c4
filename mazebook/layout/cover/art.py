"""The colours and drawings of a cover. Their lengths are in points."""

from collections.abc import Sequence
from itertools import cycle
from math import cos, sin, tau
from typing import NamedTuple

from mazebook.art import SIDE, read_picture
from mazebook.core.geometry import Box, Point, placed
from mazebook.core.rng import Rng
from mazebook.draw.colours import mixed
from mazebook.draw.drawing import BLACK, WHITE, Drawing, Fill, Label, Mark, Stroke
from mazebook.draw.symbols import DISC, STAR
from mazebook.layout.decoration.page_drawings import bars

NIGHT, SUNSHINE = "#0b0d1a", "#ffd93b"
MODULE = 0.936
"""The width of an EAN-13's narrowest bar at its nominal size, 0.33 mm."""
ISBN_TYPE = 9.05 / MODULE
"""In modules. An ISBN is printed in 9 pt or more."""


class Colours(NamedTuple):
    ground: str
    text: str
    bright: str  # Stands out on the ground.
    dark: str  # Stands out on the bright one.

    @property
    def lesser_text(self) -> str:
        """For the subtitle and the like. On a light ground, the bright colour is too faint to read."""
        return self.dark if self.text == BLACK else self.bright


def confetti(sheet: Box, spacing: float, colours: Colours, clear: Sequence[Box]) -> Drawing:
    """Stars and dots, scattered evenly over all but the boxes to keep clear."""
    rng, shapes = Rng(0), cycle(((STAR, 0.26), (DISC, 0.08), (STAR, 0.16), (DISC, 0.11), (DISC, 0.06)))
    spots = (
        ((column + 0.6 * rng.random()) * spacing, (row + 0.6 * rng.random()) * spacing)
        for row in range(int(sheet.height / spacing) + 1)
        for column in range(int(sheet.width / spacing) + 1)
    )
    shunned = [box.grown(0.3 * spacing) for box in clear]
    runs = [
        placed(shape, size * spacing, (x, y))
        for (x, y), (shape, size) in zip(spots, shapes)
        if not any(box.left < x < box.right and box.top < y < box.bottom for box in shunned)
    ]
    return Drawing(sheet, {"confetti": [Fill(runs, mixed(colours.ground, WHITE, 0.16))]})


def sticker(picture: str, colours: Colours) -> Drawing:
    """One of the built-in pictures on a disc."""
    middle, radius = (SIDE / 2, SIDE / 2), 0.76 * SIDE
    marks: list[Mark] = [
        Fill([placed(DISC, radius, middle)], colours.dark),
        Fill([placed(DISC, 0.93 * radius, middle)], WHITE),
    ]
    for runs, fill, stroke, width in read_picture(picture):
        marks += [Fill(runs, fill)] if fill else []
        marks += [Stroke(runs, stroke, max(width, 0.03 * SIDE))] if stroke else []
    return Drawing(Box.centred(middle, 2 * radius, 2 * radius), {"sticker": marks})


def badge(rim_colour: str, face_colour: str, *, is_burst: bool = False) -> Drawing:
    def outline(radius: float) -> tuple[Point, ...]:
        tips = ((radius * (0.88 if tip % 2 else 1), tau * tip / 36) for tip in range(36))
        return tuple((far * sin(angle), far * cos(angle)) for far, angle in tips)

    rim, face = (outline(radius) if is_burst else placed(DISC, radius, (0, 0)) for radius in (500, 462))
    fills: list[Mark] = [Fill([rim], rim_colour), Fill([face], face_colour)]
    return Drawing(Box(-500, -500, 500, 500), {"badge": fills})


def ean_13(isbn: str) -> str:
    """Its 95 modules, with 1 for a bar."""
    from barcode import EAN13

    return str(EAN13(isbn.replace("-", "")).build()[0])


def barcode(isbn: str, zone: Box) -> Drawing:
    """In pure black on white, with quiet zones, and in modules from the first bar."""
    modules = bytes(map(int, ean_13(isbn)))
    width, height = zone.width / MODULE, zone.height / MODULE
    frame, foot = Box((99 - width) / 2 - 4, 0, (99 + width) / 2 - 4, height), height - 14
    guards = bytes(bar and (at < 3 or 45 <= at < 50 or at >= 92) for at, bar in enumerate(modules))
    strips = [
        tuple((x, bottom if y else 15) for x, y in bar)
        for row, bottom in ((modules, foot), (guards, foot + 5))
        for bar in bars([row])
    ]
    places = (-5, *(6.5 + 7 * at for at in range(6)), *(53.5 + 7 * at for at in range(6)))
    digits = [Label(digit, (x, foot + 5.5), ISBN_TYPE) for digit, x in zip(isbn.replace("-", ""), places)]
    marks: list[Mark] = [
        Fill([frame.corners], WHITE),
        Fill(strips, BLACK),
        Label(f"ISBN {isbn}", (47.5, 8.5), ISBN_TYPE),
        *digits,
    ]
    return Drawing(frame, {"barcode": marks})
