"""Pages that have been typeset and painted, and are ready to be bound into a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.core.geometry import Box
from mazebook.layout.laid_out_pages import LaidOutPages
from mazebook.pdf.gaps import Gap
from mazebook.pdf.painting import Paintings


class Placement(NamedTuple):
    """Where on its page a maze was set, and how large."""

    role: str  # Puzzle, Answer or Figure.
    number: int
    scale: float  # Points to a unit of the grid.
    box: Box  # In points, with y upward as in the PDF.


class Mishap(NamedTuple):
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
    missing: list[Mishap]  # Words of the HTML that are on no page.


class PaintedPart(NamedTuple):
    """A typeset part, together with the art that fills its gaps."""

    typeset: TypesetPart
    paintings: Paintings
    placements: list[Placement]


@dataclass(frozen=True)
class Pages(LaidOutPages):
    """Laid-out pages, each part of which has been typeset and painted."""

    painted_parts: Sequence[PaintedPart] = field(kw_only=True)

    @property
    def placements(self) -> list[Placement]:
        return [placement for part in self.painted_parts for placement in part.placements]

    @property
    def missing(self) -> list[Mishap]:
        """Return the words of the HTML that are on no page."""
        return [words for part in self.painted_parts for words in part.typeset.missing]
