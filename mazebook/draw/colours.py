"""Colours as `#rrggbb`, which every painter reads alike."""

from functools import lru_cache
from math import floor

from mazebook.draw.drawing import BLACK, WHITE

DARKEST_TINT = 0.38
"""A copier still turns this grey into white, so black lines stay clear on it."""


@lru_cache(maxsize=4096)
def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def mixed(base: str, other: str, share: float) -> str:
    return "#" + bytes(int(a + (b - a) * share) for a, b in zip(channels(base), channels(other))).hex()


def tint(share: float) -> str:
    """Rounded toward black, so that it keeps to a printer's minimum."""
    return mixed(WHITE, BLACK, share)


def luminance(colour: str) -> float:
    red, green, blue = ((channel / 255) ** 2.2 for channel in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def legible_on(colour: str) -> str:
    """Black or white, whichever has more contrast."""
    return BLACK if luminance(colour) > 0.179 else WHITE


def greyed(colour: str, least_tint: float) -> str:
    """A light colour as a grey that a printer can hold and a copier will drop. Dark ones become black."""
    darkness = 1 - luminance(colour) ** (1 / 2.2)
    if darkness < 0.04 or darkness > 0.7:
        return WHITE if darkness < 0.04 else BLACK
    return tint(min(max(darkness, least_tint), DARKEST_TINT))


@lru_cache(maxsize=16)
def gradient(stops: tuple[str, ...], farthest: int) -> list[str]:
    """The colour of each distance from 0 to `farthest`."""
    backward, spans = stops[::-1], len(stops) - 1
    colours = []
    for distance in range(farthest + 1):
        position = (farthest - distance) / farthest * spans if farthest else spans
        span = min(floor(position), spans - 1)
        colours.append(mixed(backward[span], backward[span + 1], position - span))
    return colours
