"""The size of the tiny solved maze that stands beside a prompt."""

from typing import NamedTuple

from mazebook.draw.drawing import Label
from mazebook.draw.ends import frame_of
from mazebook.draw.views import draw
from mazebook.layout.placed_art import MazeArt

HEIGHT, WIDTH = 6.4, 13
"""In ems: the box that it fills, unless its letters need more."""
GROWTH = 1.08


class WorkedExample(NamedTuple):
    image: str
    width: float
    height: float


def example_size(
    art: MazeArt, em: float, most_width: float, most_height: float
) -> tuple[float, float] | None:
    """None where there is no room for one that can be read."""
    frame = frame_of(art.maze, art.style)
    most = min(most_width / frame.width, most_height / frame.height)
    scale = min(HEIGHT * em / frame.height, WIDTH * em / frame.width, most)
    while not _is_legible(art, scale):
        if (scale := GROWTH * scale) > most:
            return None
    return scale * frame.width, scale * frame.height


def _is_legible(art: MazeArt, scale: float) -> bool:
    """Whether it has every letter that it would have at any size, and none is too small."""

    def type_sizes(scale: float) -> list[float]:
        layers = draw(art.maze, art.view, art.style, scale).layers.values()
        return [scale * mark.size for marks in layers for mark in marks if isinstance(mark, Label)]

    sizes = type_sizes(scale)
    return len(sizes) >= len(type_sizes(10 * scale)) and all(
        size > art.style.least_type - 0.005 for size in sizes
    )
