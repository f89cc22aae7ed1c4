"""Paves a trail with its landscape's material. Patterns are pale, so that none is taken for a wall."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazebook.core import Run
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through, evenly_along


class Dashes(NamedTuple):
    """Round dashes along a path. All its measures are shares of the path's width."""

    colour: str
    width: float
    length: float
    gap: float
    offset: float = 0  # To the left of the middle.


class Bars(NamedTuple):
    """Short lines across a path. All its measures are shares of the path's width."""

    colour: str
    width: float
    spacing: float
    reaches: Sequence[tuple[float, float]] = ((-0.36, 0.36),)  # From where to where. They take turns.
    slant: float = 0


class Material(NamedTuple):
    """What a path is made of."""

    colour: str
    kerb: str
    patterns: Sequence[Dashes | Bars] = ()


MATERIALS = {
    "sand": Material(
        "#fff3cf",
        "#93692c",
        [Dashes("#ecd49a", 0.075, 0, 0.83, 0.3), Dashes("#ecd49a", 0.06, 0, 0.59, -0.29)],
    ),
    "earth": Material(
        "#f6e2bd",
        "#80562f",
        [Dashes("#e6c998", 0.07, 0.7, 0.5, 0.24), Dashes("#e6c998", 0.07, 0.45, 0.6, -0.24)],
    ),
    "cobbles": Material(
        "#faf6ee",
        "#75695c",
        [Dashes("#e9e1d2", 0.3, 0.16, 0.44, 0.2), Dashes("#eee7da", 0.3, 0.06, 0.42, -0.2)],
    ),
    "bricks": Material(
        "#fff0ad",
        "#966612",
        [Dashes("#f0d476", 0.035, 1, 0), Bars("#f0d476", 0.035, 0.3, ((0, 0.42), (-0.42, 0)))],
    ),
    "planks": Material("#fbe9c6", "#7d532b", [Bars("#e8c995", 0.04, 0.36, ((-0.46, 0.46),))]),
    "road": Material("#dfe2e7", "#4f5560", [Dashes("#ffffff", 0.09, 0.42, 0.5)]),
    "rails": Material(
        "#f5eee2",
        "#7a6a57",
        [
            Bars("#e6cfab", 0.13, 0.36),
            Dashes("#b9bfc9", 0.05, 1, 0, 0.23),
            Dashes("#b9bfc9", 0.05, 1, 0, -0.23),
        ],
    ),
    "stream": Material(
        "#e2f7fe",
        "#2678ad",
        [Dashes("#b4e4f7", 0.06, 0.55, 0.9, 0.2), Dashes("#b4e4f7", 0.06, 0.35, 0.8, -0.2)],
    ),
    "ice": Material("#e9f9ff", "#3674a6", [Bars("#c6eafa", 0.06, 0.55, ((-0.25, 0.2), (-0.05, 0.25)), 1)]),
    "snow": Material(
        "#ffffff",
        "#4a70a0",
        [Dashes("#dde9f7", 0.13, 0.1, 0.62, 0.14), Dashes("#dde9f7", 0.13, 0.1, 0.59, -0.14)],
    ),
    "stardust": Material(
        "#fffadd", "#a06a10", [Dashes("#ffdf7a", 0.1, 0, 0.91, 0.26), Dashes("#f5cdf2", 0.08, 0, 0.67, -0.24)]
    ),
    "candy": Material("#fffafa", "#bd3554", [Bars("#ffd9e0", 0.22, 0.62, ((-0.33, 0.33),), 0.6)]),
}


def pattern_marks(
    pattern: Dashes | Bars, lines: Sequence[Sequence[Pose]], width: float, least_line: float
) -> Iterator[Mark]:
    """Yield a pattern along the middle of each line of a path that is this wide."""
    weight = max(pattern.width * width, least_line)
    if isinstance(pattern, Dashes):
        runs = [curve_through(*(pose.left(pattern.offset * width) for pose in line)) for line in lines]
        dashes = (pattern.length * width, pattern.gap * width) if pattern.gap else ()
        yield Stroke(runs, pattern.colour, weight, dashes=dashes)
    else:
        yield Stroke([bar for line in lines for bar in _bars(pattern, line, width)], pattern.colour, weight)


def _bars(pattern: Bars, line: Sequence[Pose], width: float) -> Iterator[Run]:
    for number, pose in enumerate(evenly_along(curve_through(*line), pattern.spacing * width)):
        reach = pattern.reaches[number % len(pattern.reaches)]
        yield tuple(pose.left(far * width).ahead(far * width * pattern.slant).at for far in reach)
