"""Defines a drawing, and the kinds of mark that every painter paints.

Lengths are in grid units. A square cell is 100 of them wide, whatever its size on paper.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mazebook.art import PICTURE_SIDE
from mazebook.art.path_data import transform_run
from mazebook.core import Box, Point, Run

BLACK = "#000000"
WHITE = "#ffffff"
MOTIF_PREFIX = "Motif"
"""The name of every motif begins with this, by which preflight knows one."""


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


@dataclass(frozen=True)
class Motif:
    """The fills and strokes of a picture, in a square of `PICTURE_SIDE`. A file stores each motif once.

    A stroke of no width takes the line width of the `Stamp` that places the motif.
    """

    name: str  # It comes from the marks, so that all painters agree.
    marks: tuple[Fill | Stroke, ...] = field(compare=False, repr=False)

    @classmethod
    def of(cls, marks: Iterable[Fill | Stroke]) -> "Motif":
        marks = tuple(marks)
        return cls(f"{MOTIF_PREFIX}{sha256(repr(marks).encode()).hexdigest()[:12]}", marks)


class Stamp(NamedTuple):
    """A mark that shows a motif in a square box."""

    motif: Motif
    box: Box
    line_width: float  # In the drawing's units.
    is_mirrored: bool = False  # Its left and right change places.
    is_turned: bool = False  # By a quarter turn clockwise, after any mirroring.

    @property
    def zoom(self) -> float:
        """The number of the drawing's units to one of the motif's."""
        return self.box.width / PICTURE_SIDE

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """The transformation from the motif's coordinates to the drawing's, as PDF and SVG write it."""
        left, top, right, bottom = self.box
        across = -self.zoom if self.is_mirrored else self.zoom
        if self.is_turned:
            return 0, across, -self.zoom, 0, right, bottom if self.is_mirrored else top
        return across, 0, 0, self.zoom, right if self.is_mirrored else left, top

    def placed_marks(self) -> Iterator[Fill | Stroke]:
        """Yield the motif's fills and strokes as they lie in the drawing."""
        for mark in self.motif.marks:
            runs = [transform_run(run, self.matrix) for run in mark.runs]
            if isinstance(mark, Stroke):
                yield mark._replace(runs=runs, width=mark.width * self.zoom or self.line_width)
            else:
                yield mark._replace(runs=runs)


class UserPicture(NamedTuple):
    """A mark that shows a user's picture file, cut out of its background and fitted into a box."""

    file: Path
    box: Box
    is_grey: bool
    is_turned: bool = False  # By a quarter turn clockwise.
    most_pixels: int = 900  # On its longer side, in print.


class Background(NamedTuple):
    """A mark that fills a box with a user's picture file, and cuts off what does not fit."""

    file: Path
    box: Box
    is_grey: bool


class Clipped(NamedTuple):
    """A mark that shows other marks only inside closed runs, by the non-zero rule."""

    runs: Sequence[Run]
    marks: Sequence["Mark"]


class Placed(NamedTuple):
    """A mark that shows other marks scaled and turned about (0, 0), and then moved to an origin."""

    marks: Sequence["Mark"]
    scale: float  # It applies to their lines and letters too.
    origin: Point
    degrees: float = 0  # Clockwise.


Mark = Fill | Stroke | Label | Stamp | UserPicture | Background | Clipped | Placed


class Drawing(NamedTuple):
    """Marks in named layers, such as `walls` and `route`, and the frame that holds them all."""

    frame: Box
    layers: dict[str, list[Mark]]  # They are painted in order, so the first lies lowest.

    @property
    def marks(self) -> list[Mark]:
        """The marks of all the layers, from the lowest up."""
        return [mark for layer in self.layers.values() for mark in layer]


class Spot(NamedTuple):
    """A round place in a drawing, in which a symbol or a picture stands."""

    centre: Point
    radius: float

    @property
    def box(self) -> Box:
        return Box(*self.centre, *self.centre).grown(self.radius)
