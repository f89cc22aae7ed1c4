"""Sizes a worked example: the tiny solved maze that stands beside a puzzle's prompt."""

from typing import NamedTuple

from mazebook.draw import Label, frame_of
from mazebook.layout.placed_art import MazeArt, draw_art

# An example fills a box of this size, unless its letters need more.
HEIGHT_EMS = 6.4
WIDTH_EMS = 13
GROWTH_STEP = 1.08


class WorkedExample(NamedTuple):
    """A worked example as a template knows it: the address for its `<img>`, and its size in points."""

    image: str
    width: float
    height: float


def example_size(
    art: MazeArt, em: float, most_width: float, most_height: float
) -> tuple[float, float] | None:
    """Return an example's width and height, or None if there is no room for one that can be read."""
    frame = frame_of(art.maze, art.style)
    most_scale = min(most_width / frame.width, most_height / frame.height)
    scale = min(HEIGHT_EMS * em / frame.height, WIDTH_EMS * em / frame.width, most_scale)
    while scale <= most_scale:
        if _is_legible(art, scale):
            return scale * frame.width, scale * frame.height
        scale *= GROWTH_STEP
    return None


def _is_legible(art: MazeArt, scale: float) -> bool:
    """Return whether an example has every letter that it would have at any size, and none is too small."""
    sizes = _letter_sizes(art, scale)
    # At ten times the scale no letter is left out for want of room. The 0.005 pt allows for rounding.
    has_every_letter = len(sizes) >= len(_letter_sizes(art, 10 * scale))
    return has_every_letter and all(size > art.style.least_type - 0.005 for size in sizes)


def _letter_sizes(art: MazeArt, scale: float) -> list[float]:
    return [scale * mark.size for mark in draw_art(art, scale).marks if isinstance(mark, Label)]
