"""Defines the stage on which a landscape is painted, which gives every part its measures and colours."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from mazebook.core import Box, Point, Rng, derive_seed
from mazebook.draw.colours import colour_of, hue_lightness_saturation, luminance, tint
from mazebook.draw.drawing import WHITE
from mazebook.draw.geometry.curves import Pose
from mazebook.draw.landscape.room import Patch, Room, disc_spans
from mazebook.draw.style import Style
from mazebook.presets.landscapes import Landscape

SQUARES_ACROSS = 140
"""The room is measured in squares, of which so many make up the stage's `size`."""
GROUND_TINT = 0.13
"""The grey of the ground in black ink. It shows the white paths, and still takes a crayon."""
GREY_STEP = 0.055
SPARED_STEPS = 2
"""Where ink is spared, greys are so many steps paler, and the ground itself is white."""
DARK_LUMINANCE = 0.2
LINE_PT = 1
BRIM_SHARE = 0.012
"""Pictures keep this far inside the frame, as a share of the stage's size."""


@dataclass
class Stage:
    """The box that a landscape fills, and all that its painters share. Lengths are in the drawing's units."""

    landscape: Landscape
    style: Style
    scale: float  # Points on paper to a unit.
    frame: Box
    size: float  # Pictures and features are measured in shares of this. It is about the width of a page.
    horizon: float  # Where the ground begins.
    skyline: float  # Hills and whatever stands on the horizon stay below this. Above it there may be words.
    seed: int
    nooks: Sequence[Pose] = ()  # The ends of wrong turns, at which something should wait.
    picture_size: float = 1  # A factor on the usual size of pictures, to suit the hero.
    has_signs: bool = False  # The paths hold pictures that belong to the puzzle.
    fullness: float = 1  # A factor on the usual amount of scenery.
    water: Patch = field(default=0, init=False)  # Nothing stands here, but things may swim.
    landmark_room: Patch = field(default=0, init=False)  # No pond or crater has its middle here.

    @cached_property
    def room(self) -> Room:
        return Room(self.frame.grown(-BRIM_SHARE * self.size), self.size / SQUARES_ACROSS)

    @cached_property
    def land(self) -> Box:
        """The part of the frame that has ground."""
        return self.frame._replace(top=self.horizon) if self.has_sky else self.frame

    @property
    def has_sky(self) -> bool:
        return self.landscape.horizon != "none"

    @property
    def is_under_water(self) -> bool:
        return "sea-bed" in self.landscape.features

    @property
    def line(self) -> float:
        """The width of a fine line."""
        return max(self.style.least_line, min(LINE_PT, 0.002 * self.size * self.scale)) / self.scale

    def rng(self, part: str) -> Rng:
        """Return the random numbers for one part of the landscape, which no other part disturbs."""
        return Rng(derive_seed(self.seed, part))

    def ink(self, colour: str, grey_steps: float | None) -> str:
        """Return a colour or, in black ink, a grey so many steps darker than the ground. None is white."""
        if not self.style.is_black:
            return colour
        if grey_steps is not None and self.style.spares_ink:
            grey_steps = grey_steps - SPARED_STEPS if grey_steps >= SPARED_STEPS else None
        if grey_steps is None:
            return WHITE
        return tint(max(GROUND_TINT, self.style.least_tint) + GREY_STEP * max(0, grey_steps))

    def ground(self, steps: float = 0) -> str:
        """Return the ground's colour, so many steps deeper, or paler if negative."""
        return self.ink(deepened(self.landscape.ground, steps), steps)

    def open_place(self, radius: float, rng: Rng) -> tuple[Point, float] | None:
        """Return the centre and radius of the largest free disc on dry land, up to this radius."""
        dry = self.room.patch_of(self.land) & ~self.water & ~self.landmark_room
        for share in (1, 0.85, 0.7, 0.55, 0.42):
            spans = disc_spans(share * radius, self.room)
            for x, y in self.room.places(spans, dry).some(1, rng):
                middle = len(spans) // 2 * self.room.square
                return (x + middle, y + middle), share * radius
        return None


def is_dark(colour: str) -> bool:
    return luminance(colour) < DARK_LUMINANCE


def deepened(colour: str, steps: float) -> str:
    """Return a deeper shade of the same hue, or a paler one for negative steps. It does not turn grey."""
    hue, lightness, saturation = hue_lightness_saturation(colour)
    lightness = min(max(lightness - 0.042 * steps, 0), 1)
    saturation *= 1 - 0.03 * max(0, steps)
    return colour_of(hue, lightness, saturation)
