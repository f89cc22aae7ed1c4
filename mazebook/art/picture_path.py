"""Defines the path, of which every built-in picture and emoji is made."""

from typing import NamedTuple

from mazebook.core import Run, flatten_run, signed_area

PICTURE_SIDE = 1000
"""The side of the square in which every picture lies."""
BLACK = "#000000"
WHITE = "#ffffff"


class PicturePath(NamedTuple):
    """One filled or stroked path of a picture. Its colours are `#rrggbb`, or None for no paint."""

    runs: tuple[Run, ...]  # A closed run ends on its first point.
    fill: str | None  # It follows the non-zero rule. In a shape, white cuts out.
    stroke: str | None  # It has round joins and caps.
    width: float  # The width of the stroke.

    def area(self, pieces: int) -> float:
        """Return the area within the path, less its holes, with each curve cut into so many `pieces`."""
        return abs(sum(signed_area(list(flatten_run(run, pieces))) for run in self.runs))


def is_dark(colour: str | None) -> bool:
    """Tell whether a colour is so near to black that line art keeps it as black."""
    return bool(colour and max(bytes.fromhex(colour[1:])) < 80)
