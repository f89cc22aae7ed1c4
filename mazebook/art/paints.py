"""Defines the colours and gradients of an SVG drawing, and how they mix."""

from colorsys import rgb_to_hsv
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from mazebook.art.path_data import Matrix, numbers_in
from mazebook.core import Point

NAMED_COLOURS = {
    "black": "#000",
    "currentColor": "#000",
    "gray": "#808080",
    "orange": "#ffa500",
    "red": "#f00",
    "silver": "#c0c0c0",
    "white": "#fff",
}


class Colour(NamedTuple):
    """Red, green and blue from 0 to 255, and an opacity from 0 to 1."""

    red: float
    green: float
    blue: float
    opacity: float = 1

    @classmethod
    def parse(cls, text: str, opacity: float = 1) -> "Colour":
        """Return the colour that is written as `#rgb`, `#rrggbb`, `rgba()`, or a name that Noto uses."""
        if text.startswith("rgba"):
            *channels, alpha = numbers_in(text)
            return cls._make([*channels, alpha * opacity])
        digits = NAMED_COLOURS.get(text, text)[1:]
        red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * one for one in digits))
        return cls(red, green, blue, opacity)

    @property
    def hex(self) -> str:
        return f"#{round(self.red):02x}{round(self.green):02x}{round(self.blue):02x}"

    @property
    def lightness(self) -> float:
        """How light the colour looks, from 0 to 255."""
        return 0.3 * self.red + 0.59 * self.green + 0.11 * self.blue

    @property
    def chroma(self) -> float:
        """How far the colour is from grey, from 0 to 255."""
        return max(self[:3]) - min(self[:3])

    def hue_difference(self, other: "Colour") -> float:
        """Return the degrees between two hues, scaled down as either colour nears grey."""
        turn = abs(rgb_to_hsv(*self[:3])[0] - rgb_to_hsv(*other[:3])[0])
        return 360 * min(turn, 1 - turn) * min(1, self.chroma / 120, other.chroma / 120)

    def towards(self, other: "Colour", share: float) -> "Colour":
        """Return the colour that lies this share of the way to the other."""
        return Colour(*[a + (b - a) * share for a, b in zip(self, other)])

    def over(self, below: "Colour") -> "Colour":
        """Return the opaque colour that is seen when this one is laid over an opaque one."""
        return below.towards(self, self.opacity)._replace(opacity=1)

    def difference(self, other: "Colour") -> float:
        """Return the greatest difference between the two colours in red, green or blue."""
        return max(abs(self.red - other.red), abs(self.green - other.green), abs(self.blue - other.blue))


PAPER = Colour(255, 255, 255)


class Gradient(NamedTuple):
    """A gradient. In its own space, the offset is x, or the distance from (0, 0) if it is radial."""

    is_radial: bool
    to_own_space: Matrix
    stops: tuple[tuple[float, Colour], ...]

    def offset_at(self, point: Point) -> float:
        """Return how far along the gradient a point of the drawing lies."""
        a, b, c, d, e, f = self.to_own_space
        x, y = a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f
        return sqrt(x * x + y * y) if self.is_radial else x

    def colour_at(self, offset: float) -> Colour:
        """Return the colour at an offset. Beyond the first and last stops, it stays the same."""
        if offset <= self.stops[0][0]:
            return self.stops[0][1]
        for (start, colour), (end, next_colour) in pairwise(self.stops):
            if offset <= end:
                return colour.towards(next_colour, (offset - start) / (end - start))
        return self.stops[-1][1]
