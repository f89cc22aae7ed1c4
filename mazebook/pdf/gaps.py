"""The gaps that WeasyPrint leaves in a page for mazes and drawings, which are painted separately."""

import re
from typing import NamedTuple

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
        """Return the PDF comment that holds the place of the art among the page's operators."""
        return f"%gap {self.address} {self.scale}".encode()
