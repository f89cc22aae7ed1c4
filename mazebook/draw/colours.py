"""Mixes and measures colours. A colour is written `#rrggbb`, which every painter reads alike."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from math import floor

from mazebook.draw.drawing import BLACK, WHITE

DARKEST_TINT = 0.38
"""The darkest grey for an area. A copier still turns it into white, so black lines stay clear on it."""
LINE_TINT = 0.55
"""The grey of a line that must be paler than black. A copier keeps a grey of more than half."""
LEAST_CHROMA = 40
"""A colour whose channels differ by no more than this counts as a grey."""


@lru_cache(maxsize=4096)
def channels(colour: str) -> tuple[int, ...]:
    """Return the colour's red, green and blue, each from 0 to 255."""
    return tuple(bytes.fromhex(colour[1:]))


def hue_lightness_saturation(colour: str) -> tuple[float, float, float]:
    """Return these three measures of a colour, each from 0 to 1."""
    return rgb_to_hls(*(channel / 255 for channel in channels(colour)))


def colour_of(hue: float, lightness: float, saturation: float) -> str:
    """Return the colour that has these measures."""
    return "#" + bytes(round(255 * channel) for channel in hls_to_rgb(hue, lightness, saturation)).hex()


def is_colourful(colour: str) -> bool:
    return max(channels(colour)) - min(channels(colour)) > LEAST_CHROMA


def mix_colours(base: str, other: str, share: float) -> str:
    """Return the colour that lies `share` of the way from `base` to `other`."""
    return "#" + bytes(int(a + (b - a) * share) for a, b in zip(channels(base), channels(other))).hex()


def tint(share: float) -> str:
    """Return the grey with this share of black, rounded toward black so as to keep to a printer's minimum."""
    return mix_colours(WHITE, BLACK, share)


def luminance(colour: str) -> float:
    """Return how much light the colour gives, from 0 for black to 1 for white."""
    # 2.2 is the gamma of a screen, and the weights are those of sRGB.
    red, green, blue = ((channel / 255) ** 2.2 for channel in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@lru_cache(maxsize=1024)
def darkness_of(colour: str) -> float:
    """Return how dark a colour looks, from 0 for white to 1 for black."""
    return max(0, 1 - float(luminance(colour) ** (1 / 2.2)))


def legible_on(colour: str) -> str:
    """Return black or white, whichever has more contrast with the colour."""
    return BLACK if luminance(colour) > 0.179 else WHITE  # At 0.179, the two contrast equally.


def to_printable_grey(colour: str, least_tint: float) -> str:
    """Return a light colour as a grey that a printer can hold and a copier drops, and a dark one as black."""
    darkness = darkness_of(colour)
    if darkness < 0.04:
        return WHITE
    return BLACK if darkness > 0.7 else tint(min(max(darkness, least_tint), DARKEST_TINT))


@lru_cache(maxsize=16)
def gradient(stops: tuple[str, ...], farthest: int) -> list[str]:
    """Return a colour for each distance from 0 to `farthest`, evenly from the first stop to the last."""
    spans = len(stops) - 1
    colours = []
    for distance in range(farthest + 1):
        # Positions count back from the last stop.
        position = (farthest - distance) / farthest * spans if farthest else spans
        span = min(floor(position), spans - 1)
        colours.append(mix_colours(stops[-1 - span], stops[-2 - span], position - span))
    return colours
