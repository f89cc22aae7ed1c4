"""What typesetting and painting make of the parts of a file. These values pass between processes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.core import Box
from mazebook.draw.painters.pdf import PdfPainter
from mazebook.layout.laid_out_pages import LaidOutPages, MazeScales
from mazebook.layout.placed_art import ArtFrame

GAP_MARK = re.compile(rb"%gap art/\d+ \S+")


class Gap(NamedTuple):
    """A piece of art that the typesetter has placed at some scale, and left for the painter."""

    address: str
    scale: float  # Points to a unit of the grid. It is 0 for art that is drawn alike at every size.

    @classmethod
    def of(cls, address: str, frame: ArtFrame, scale: float) -> "Gap":
        """Return the gap with its scale rounded, so that two ways of working out a scale agree."""
        return cls(address, float(f"{scale:.7g}") if frame.is_maze else 0)

    @property
    def mark(self) -> bytes:
        """The PDF comment that holds the place of the art among the page's operators."""
        return f"%gap {self.address} {self.scale}".encode()


class Paintings(NamedTuple):
    """The PDF operators that fill some gaps."""

    operators: dict[bytes, bytes]  # By the mark of their gap.
    painter: PdfPainter  # Knows the letters and images that the operators need.


class MazePlacement(NamedTuple):
    """Where on its page a maze was set, and how large."""

    role: str  # Puzzle, Answer or Figure.
    number: int
    scale: float  # Points to a unit of the grid.
    box: Box  # In points, with y upward as in the PDF.


class UnreadableText(NamedTuple):
    """Words that a reader will not get to read, as they are missing, cut off or covered."""

    page: int
    words: str
    problem: str  # Completes a sentence about the words, as "is cut short" does.


class TypesetPart(NamedTuple):
    """What WeasyPrint made of one `HtmlPart`: a PDF with gaps for the art, and what went wrong in it."""

    pdf: bytes
    page_count: int
    gaps: list[tuple[Gap, Box]]  # Each with its place on its page.
    refused: list[str]  # Addresses that were asked for and not served.
    overflows: bool  # Whether any element marked `data-fits` is too low for what it holds.
    missing: list[UnreadableText]  # Words of the HTML that are on no page.


class PaintedPart(NamedTuple):
    """A typeset part, together with the art that fills its gaps."""

    typeset: TypesetPart
    paintings: Paintings
    placements: list[MazePlacement]


@dataclass(frozen=True)
class PdfPages(LaidOutPages):
    """Laid-out pages, each part of which has been typeset and painted."""

    painted_parts: Sequence[PaintedPart] = field(kw_only=True)

    @property
    def placements(self) -> list[MazePlacement]:
        return [placement for part in self.painted_parts for placement in part.placements]

    @property
    def scales(self) -> MazeScales:
        return {(role, number): scale for role, number, scale, _ in self.placements}

    @property
    def has_pixels(self) -> bool:
        """Whether any of the art holds a photograph or another picture that can print blurred."""
        return any(part.paintings.painter.images for part in self.painted_parts)

    @property
    def missing(self) -> list[UnreadableText]:
        """The words of the HTML that are on no page."""
        return [words for part in self.painted_parts for words in part.typeset.missing]
