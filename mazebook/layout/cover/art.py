"""The colours of a cover, and the drawings that its designs use."""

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
from mazebook.layout.decoration.page_drawings import bar_outlines

NIGHT = "#0b0d1a"
"""The blue-black with which the designs darken a colour."""
MODULE_PT = 0.936
"""The width of an EAN-13's narrowest bar at its nominal size, 0.33 mm."""
ISBN_TYPE_MODULES = 9.05 / MODULE_PT
"""An ISBN must be printed in 9 pt or more."""


class Colours(NamedTuple):
    """The colours of a cover, which its template finds in `colours`."""

    ground: str
    text: str
    bright: str  # Stands out on the ground.
    dark: str  # Stands out on the bright one.

    @property
    def lesser_text(self) -> str:
        """Return the colour of the subtitle and the like. On a light ground, `bright` is too faint."""
        return self.dark if self.text == BLACK else self.bright


def draw_confetti(sheet: Box, spacing: float, colours: Colours, keep_clear: Sequence[Box]) -> Drawing:
    """Draw stars and dots, scattered evenly over the sheet but for the boxes to keep clear."""
    rng = Rng(0)
    shapes = cycle(((STAR, 0.26), (DISC, 0.08), (STAR, 0.16), (DISC, 0.11), (DISC, 0.06)))
    spots = (
        ((column + 0.6 * rng.random()) * spacing, (row + 0.6 * rng.random()) * spacing)
        for row in range(int(sheet.height / spacing) + 1)
        for column in range(int(sheet.width / spacing) + 1)
    )
    avoided = [box.grown(0.3 * spacing) for box in keep_clear]
    runs = [
        placed(shape, size * spacing, (x, y))
        for (x, y), (shape, size) in zip(spots, shapes)
        if not any(box.left < x < box.right and box.top < y < box.bottom for box in avoided)
    ]
    return Drawing(sheet, {"confetti": [Fill(runs, mixed(colours.ground, WHITE, 0.16))]})


def draw_sticker(picture: str, colours: Colours) -> Drawing:
    """Draw one of the built-in pictures on a white disc with a dark rim."""
    middle = SIDE / 2, SIDE / 2
    radius = 0.76 * SIDE
    marks: list[Mark] = [
        Fill([placed(DISC, radius, middle)], colours.dark),
        Fill([placed(DISC, 0.93 * radius, middle)], WHITE),
    ]
    for runs, fill, stroke, width in read_picture(picture):
        if fill:
            marks.append(Fill(runs, fill))
        if stroke:
            marks.append(Stroke(runs, stroke, max(width, 0.03 * SIDE)))
    return Drawing(Box.centred(middle, 2 * radius, 2 * radius), {"sticker": marks})


def draw_badge(rim_colour: str, face_colour: str, *, is_burst: bool = False) -> Drawing:
    """Draw a blank badge with a rim: a disc or, if `is_burst`, a star with many tips."""
    rim, face = (
        _burst_outline(radius) if is_burst else placed(DISC, radius, (0, 0)) for radius in (500, 462)
    )
    return Drawing(Box(-500, -500, 500, 500), {"badge": [Fill([rim], rim_colour), Fill([face], face_colour)]})


def _burst_outline(radius: float) -> tuple[Point, ...]:
    corners = ((radius * (0.88 if index % 2 else 1), tau * index / 36) for index in range(36))
    return tuple((reach * sin(angle), reach * cos(angle)) for reach, angle in corners)


def ean_13(isbn: str) -> str:
    """Return the 95 modules of an ISBN's barcode, as 1 for a bar and 0 for a space."""
    from barcode import EAN13

    return str(EAN13(isbn.replace("-", "")).build()[0])


def barcode(isbn: str, zone: Box) -> Drawing:
    """Draw an ISBN's barcode in pure black, in the middle of a white zone.

    The drawing's unit is a module, and x counts from the first bar.
    """
    modules = bytes(map(int, ean_13(isbn)))
    width, height = zone.width / MODULE_PT, zone.height / MODULE_PT
    frame = Box((99 - width) / 2 - 4, 0, (99 + width) / 2 - 4, height)
    foot = height - 14
    # The guard bars at the ends and in the middle reach down between the digits.
    guards = bytes(bar and (at < 3 or 45 <= at < 50 or at >= 92) for at, bar in enumerate(modules))
    strips = [
        tuple((x, bottom if y else 15) for x, y in bar)
        for row, bottom in ((modules, foot), (guards, foot + 5))
        for bar in bar_outlines([row])
    ]
    places = (-5, *(6.5 + 7 * at for at in range(6)), *(53.5 + 7 * at for at in range(6)))
    return Drawing(
        frame,
        {
            "barcode": [
                Fill([frame.corners], WHITE),
                Fill(strips, BLACK),
                Label(f"ISBN {isbn}", (47.5, 8.5), ISBN_TYPE_MODULES),
                *(
                    Label(digit, (x, foot + 5.5), ISBN_TYPE_MODULES)
                    for digit, x in zip(isbn.replace("-", ""), places)
                ),
            ]
        },
    )
