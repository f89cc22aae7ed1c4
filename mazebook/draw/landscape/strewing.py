"""Strews the small marks that give the ground its texture, such as tufts of grass, pebbles and stars."""

from collections.abc import Iterator, Sequence
from math import cos, dist, sin, tau
from typing import NamedTuple

from mazebook.core import Point, Rng, Run, place_run
from mazebook.draw.colours import luminance
from mazebook.draw.drawing import WHITE, Fill, Mark, Stroke
from mazebook.draw.landscape.outlines import ellipse
from mazebook.draw.landscape.room import Patch, disc_spans
from mazebook.draw.landscape.stage import Stage, is_dark

# Each lies within a circle of radius 1.
RIPPLE: Run = ((-1, 0), (-0.75, 0.35, -0.25, 0.35, 0, 0), (0.25, 0.35, 0.75, 0.35, 1, 0))
SPARKLE: Run = (
    *((0, -1), (0.12, -0.25, 0.25, -0.12, 1, 0), (0.25, 0.12, 0.12, 0.25, 0, 1)),
    *((-0.12, 0.25, -0.25, 0.12, -1, 0), (-0.25, -0.12, -0.12, -0.25, 0, -1)),
)
TUFT: Run = (
    *((-0.5, 0.6), (-0.55, 0.2, -0.7, -0.1, -1, -0.3), (-0.6, -0.25, -0.35, 0, -0.22, 0.25)),
    *((-0.22, -0.2, -0.12, -0.6, 0.1, -0.9), (0.22, -0.5, 0.24, -0.1, 0.22, 0.25)),
    *((0.4, 0, 0.65, -0.15, 1, -0.15), (0.7, 0.05, 0.55, 0.3, 0.5, 0.6), (-0.5, 0.6)),
)
PEBBLES = (ellipse((-0.35, 0), 0.55, 0.36), ellipse((0.62, 0.3), 0.3, 0.2))
CRACK: Sequence[Run] = (((-1, -0.2), (-0.4, 0.1), (0.05, -0.15), (1, 0.15)), ((-0.4, 0.1), (-0.25, 0.5)))
LEAF: Run = ((-0.8, 0.4), (-0.7, -0.4, 0.1, -0.6, 0.8, -0.4), (0.6, 0.4, -0.1, 0.65, -0.8, 0.4))
BUBBLE: Sequence[Run] = (
    ellipse((0, 0), 0.9, 0.9),
    ((-0.48, -0.05), (-0.45, -0.3, -0.3, -0.45, -0.05, -0.48)),
)
FLAKE = tuple(
    ((cos(turn), sin(turn)), (-cos(turn), -sin(turn))) for turn in (tau / 12, tau / 4, 5 * tau / 12)
)

RADIUS_SHARE = 0.012
SPACING_SHARE = 0.062
PLACES_TRIED = 260
STAR_COLOUR = "#fff2b3"


class Texture(NamedTuple):
    """A small mark, and how it is painted."""

    runs: Sequence[Run]
    is_filled: bool
    depth: float  # How many steps deeper than the ground its colour is.
    bright: str | None = None  # Its colour instead, where the ground is deep enough to show it.


TEXTURES = {
    "grass": Texture([TUFT], True, 3.6),
    "pebbles": Texture(PEBBLES, True, 3.4),
    "cracks": Texture(CRACK, False, 4.5),
    "leaves": Texture([LEAF], True, 3.6),
    "ripples": Texture([RIPPLE], False, 3.2),
    "bubbles": Texture(BUBBLE, False, 3, WHITE),
    "stars": Texture([SPARKLE], True, 3, STAR_COLOUR),
    "snowflakes": Texture(FLAKE, False, 4, WHITE),
}
PALEST_GROUND_FOR_BRIGHT = 0.68
"""The luminance of the palest ground on which a bright mark shows."""


def strewn_marks(stage: Stage) -> Iterator[Mark]:
    """Yield the landscape's textures, which share out whatever dry ground is still free."""
    textures = [TEXTURES[name] for name in stage.landscape.features if name in TEXTURES]
    rng, radius = stage.rng("strewing"), RADIUS_SHARE * stage.size
    dry = stage.room.patch_of(stage.land) & ~stage.water
    places = spread_out(stage, dry, 0.8 * radius, SPACING_SHARE * stage.size, rng) if textures else []
    for number, texture in enumerate(textures):
        sized = ((at, radius * (0.6 + 0.5 * rng.random())) for at in places[number :: len(textures)])
        runs = [place_run(run, size, at) for at, size in sized for run in texture.runs]
        colour = _colour(stage, texture)
        yield Fill(runs, colour) if texture.is_filled else Stroke(runs, colour, 1.2 * stage.line)


def _colour(stage: Stage, texture: Texture) -> str:
    ground = stage.landscape.ground
    if texture.bright and luminance(ground) < PALEST_GROUND_FOR_BRIGHT:
        return stage.ink(texture.bright, 5)
    return stage.ink(stage.ground(-texture.depth if is_dark(ground) else texture.depth), 5)


def spread_out(stage: Stage, within: Patch, radius: float, spacing: float, rng: Rng) -> list[Point]:
    """Return free places in a patch for marks of this radius, no two of them nearer than `spacing`."""
    spans = disc_spans(radius, stage.room)
    middle = len(spans) // 2 * stage.room.square
    chosen: list[Point] = []
    for x, y in stage.room.places(spans, within).some(PLACES_TRIED, rng):
        place = x + middle, y + middle
        if all(dist(place, other) > spacing for other in chosen):
            chosen.append(place)
    return chosen
