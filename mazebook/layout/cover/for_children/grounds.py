"""Draws the plain forms of which children's covers are made, such as rays, waves and ribbons."""

from collections.abc import Sequence

from mazebook.core import Box, Run, Step, place_run
from mazebook.draw import (
    DISC,
    WHITE,
    Clipped,
    Fill,
    Mark,
    Stroke,
    luminance,
    mix_colours,
    rounded_box,
)
from mazebook.draw.colours import colour_of, hue_lightness_saturation

SUNSHINE = "#ffd93b"
POSTER_COLOURS = (
    ("#e8412f", "#f7673a"),
    ("#ff9416", "#ffb52e"),
    ("#45b03f", "#72c94b"),
    ("#169fe6", "#4dbcf5"),
    ("#4a45c4", "#6663dc"),
    ("#8a3fcf", "#a45fe0"),
    ("#e2479f", "#f06fb6"),
)
"""Loud grounds that a press can print, each with a lighter colour for its pattern."""
LEAST_HUE_GAP = 0.16
LEAST_LETTER_LUMINANCE = 0.3
"""A darker colour would be lost inside the dark edge of a title's letters."""
LEAST_COLOURS_FOR_MOTLEY = 5


def poster_colour(accent: str, hero_colour: str | None) -> tuple[str, str]:
    """Return the pair of `POSTER_COLOURS` that is nearest to the accent, but unlike the hero's colour."""
    unlike = (
        pair for pair in POSTER_COLOURS if not hero_colour or _hue_gap(pair[0], hero_colour) > LEAST_HUE_GAP
    )
    return min(unlike, key=lambda pair: _hue_gap(pair[0], accent))


def pastel(colour: str) -> str:
    """Return a light, clear colour of the same hue, on which dark walls stand out."""
    hue, lightness, saturation = hue_lightness_saturation(colour)
    return colour_of(hue, max(0.74, lightness), min(1, 1.3 * saturation))


def richer(mark: Mark) -> Mark:
    """Return a mark in stronger colours. Those of a page are pale, for the sake of the pencil."""
    if isinstance(mark, Clipped):
        return mark._replace(marks=list(map(richer, mark.marks)))
    if not isinstance(mark, Fill | Stroke):
        return mark
    hue, lightness, saturation = hue_lightness_saturation(mark.colour)
    deeper = lightness - 2.2 * max(0, lightness - 0.5) * (1 - lightness)
    return mark._replace(colour=colour_of(hue, deeper, min(1, 1.1 * saturation)))


def deep_shade(colour: str) -> str:
    """Return a colour of the same hue that is nearly as dark as black, for edges and walls."""
    hue, _, saturation = hue_lightness_saturation(colour)
    return colour_of(hue, 0.15, min(0.65, saturation))


def title_colours(palette: Sequence[str]) -> list[list[str]]:
    """Return the colours of a title's lines in turn: all of a bright palette, or else yellow and white."""
    bright = [colour for colour in palette if luminance(colour) > LEAST_LETTER_LUMINANCE]
    return [bright, [WHITE]] if len(bright) >= LEAST_COLOURS_FOR_MOTLEY else [[SUNSHINE], [WHITE]]


def dot_runs(box: Box, spacing: float) -> list[Run]:
    """Return polka dots that cover a box."""
    return [
        place_run(
            DISC,
            0.24 * spacing,
            (box.left + (column + row % 2 / 2) * spacing, box.top + 0.85 * row * spacing),
        )
        for row in range(int(box.height / spacing / 0.85) + 2)
        for column in range(int(box.width / spacing) + 2)
    ]


def wave_below(box: Box, level: float, height: float, waves: int) -> Run:
    """Return the part of a box below a wavy line, whose crests rise `height` above the level."""
    step = box.width / (2 * waves)
    steps: list[Step] = [(box.left, level + height)]
    for half in range(2 * waves):
        x = box.left + half * step
        before, after = (level - height, level + height) if half % 2 else (level + height, level - height)
        steps.append((x + 0.4 * step, before, x + 0.6 * step, after, x + step, after))
    return (*steps, box.at(1, 1), box.at(0, 1))


def ribbon_marks(box: Box, em: float, colour: str, tail_colour: str) -> list[Mark]:
    """Return a ribbon that fills the box, with a notched tail behind each end."""
    top, bottom = box.top + 0.5 * em, box.bottom + 0.5 * em
    tails = [
        (
            (x - side * em, top),
            (x + side * 2 * em, top),
            (x + side * 1.1 * em, (top + bottom) / 2),
            (x + side * 2 * em, bottom),
            (x - side * em, bottom),
        )
        for x, side in ((box.left, -1), (box.right, 1))
    ]
    face = rounded_box(box, 0.3 * em)
    return [
        Fill([*tails, face], WHITE, spread=0.4 * em),
        Fill(tails, mix_colours(tail_colour, colour, 0.4)),
        Fill([face], colour),
    ]


def _hue_gap(one: str, other: str) -> float:
    """Return how far apart two hues are, as a share of the whole wheel of colours."""
    gap = abs(hue_lightness_saturation(one)[0] - hue_lightness_saturation(other)[0])
    return min(gap, 1 - gap)
