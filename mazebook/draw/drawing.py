"""Defines a drawing, and the four kinds of mark that every painter paints.

Lengths are in grid units. A square cell is 100 of them wide, whatever its size on paper.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazebook.core import Box, Point, Run

BLACK = "#000000"
WHITE = "#ffffff"


class Fill(NamedTuple):
    """A mark that fills the inside of closed runs with a colour, by the non-zero rule."""

    runs: Sequence[Run]
    colour: str
    spread: float = 0  # The width of an outline in the same colour, which hides the seams between fills.


class Stroke(NamedTuple):
    """A mark that draws a line along runs."""

    runs: Sequence[Run]
    colour: str
    width: float
    rounded: bool = True  # Its corners and tips are round, and not square.
    dashes: tuple[float, ...] = ()  # The lengths of a dash and a gap, or nothing for a solid line.


class Label(NamedTuple):
    """A mark that writes one line of text, centred on a point."""

    text: str
    centre: Point
    size: float
    colour: str = BLACK
    font: Path | None = None  # The built-in font is used if this is None, or lacks a letter.


class UserPicture(NamedTuple):
    """A mark that shows a user's picture file, fitted into a square box."""

    file: Path
    box: Box
    is_grey: bool


Mark = Fill | Stroke | Label | UserPicture


class Drawing(NamedTuple):
    """Marks in named layers, such as `walls` and `route`, and the frame that holds them all."""

    frame: Box
    layers: dict[str, list[Mark]]  # They are painted in order, so the first lies lowest.


class Spot(NamedTuple):
    """A round place in a drawing, in which a symbol or a picture stands."""

    centre: Point
    radius: float

    @property
    def box(self) -> Box:
        return Box(*self.centre, *self.centre).grown(self.radius)
