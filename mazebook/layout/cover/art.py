"""Defines the colours of a cover, and the drawings that its designs use."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from mazebook.core import Box, Rng, place_run
from mazebook.draw import (
    BLACK,
    DISC,
    STAR,
    WHITE,
    Drawing,
    Fill,
    mix_colours,
)
from mazebook.draw.geometry.symbols import star_outline

NIGHT = "#0b0d1a"
"""The blue-black with which the designs darken a colour."""


class Colours(NamedTuple):
    """The colours of a cover, which its template finds in `colours`."""

    ground: str
    text: str
    bright: str  # Stands out on the ground.
    dark: str  # Stands out on the bright one.

    @property
    def lesser_text(self) -> str:
        """The colour of the subtitle and the like. On a light ground, `bright` is too faint."""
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
        place_run(shape, size * spacing, (x, y))
        for (x, y), (shape, size) in zip(spots, shapes)
        if not any(box.left < x < box.right and box.top < y < box.bottom for box in avoided)
    ]
    return Drawing(sheet, {"confetti": [Fill(runs, mix_colours(colours.ground, WHITE, 0.16))]})


def draw_badge(rim_colour: str, face_colour: str, *, is_burst: bool = False) -> Drawing:
    """Draw a blank badge with a rim: a disc or, if `is_burst`, a star with many tips."""
    rim, face = (
        star_outline(radius, tips=18, depth=0.12) if is_burst else place_run(DISC, radius, (0, 0))
        for radius in (500, 462)
    )
    return Drawing(Box(-500, -500, 500, 500), {"badge": [Fill([rim], rim_colour), Fill([face], face_colour)]})
