"""What the typesetter is given, and what it hands back. Plain values, as they pass between processes."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mazebook.core.geometry import Box
from mazebook.core.maze_data import MazeData
from mazebook.draw.drawing import Drawing
from mazebook.draw.ends import frame_of
from mazebook.draw.pdf import PdfPainter
from mazebook.draw.style import Style, View
from mazebook.presets.fonts import Face
from mazebook.spec.prose import EmbeddedPicture

BASE_URL = "https://project.invalid/"
"""No such host can exist. What a page asks for under it comes from the job, or not at all."""
PAGE_SCHEME = "page:"
"""`page:12` links to a page of the finished file, which may lie in another part."""
PHOTO_PIXELS = 3600
GAP = re.compile(rb"%gap art/\d+ \S+")


class MazeArt(NamedTuple):
    """A maze that is drawn only when its printed size is known."""

    maze: MazeData
    view: View
    style: Style
    role: str = "Figure"  # Or Puzzle or Answer. With the number, it marks the maze in the PDF.
    number: int = 0


class Backing(NamedTuple):
    """A drawing that goes with a maze and is slow to make, so that it is left to the maze's painter."""

    frame: Box
    number: int
    draw: Callable[[], Drawing]


Art = MazeArt | Backing | Drawing


class Photo(NamedTuple):
    file: Path | EmbeddedPicture
    is_grey: bool
    most_pixels: int = PHOTO_PIXELS  # On its longer side.


class Gap(NamedTuple):
    """Where the typesetter has placed a piece of art, and left it for the painter."""

    address: str
    scale: float  # Points to a unit of the grid; 0 where that makes no difference.

    @property
    def mark(self) -> bytes:
        """A comment, which holds its place among the page's operators."""
        return f"%gap {self.address} {self.scale}".encode()


class Frame(NamedTuple):
    """All that the typesetter needs to know of a piece of art."""

    box: Box
    is_maze: bool = False
    is_turned: bool = False

    @classmethod
    def of(cls, art: Art) -> "Frame":
        if not isinstance(art, MazeArt):
            return cls(art.frame)
        return cls(frame_of(art.maze, art.style), True, art.style.is_turned)

    @property
    def size(self) -> tuple[float, float]:
        return (self.box.height, self.box.width) if self.is_turned else (self.box.width, self.box.height)

    def zoom(self, width: float, height: float) -> float:
        return min(width / self.size[0], height / self.size[1])

    def gap(self, address: str, scale: float) -> Gap:
        """Rounded, so that two ways of working out a scale agree."""
        return Gap(address, float(f"{scale:.7g}") if self.is_maze else 0)


@dataclass(frozen=True)
class Job:
    html: str
    art: Mapping[str, Art]  # By address, as are their frames and the files.
    frames: Mapping[str, Frame]
    files: Mapping[str, Path | Photo | Face]
    first_page: int = 1
    least_type: float = 0  # In points. Smaller type is raised to it.
    lengths: Sequence[int] = ()  # The pages of each `<section>`. Without them, every page is laid out.


class Placement(NamedTuple):
    role: str
    number: int
    scale: float  # Points to a unit of the grid.
    box: Box  # In points, with y upward as in the PDF.


class Mishap(NamedTuple):
    """Words that a reader will not get to read."""

    page: int
    words: str
    problem: str


class SetPages(NamedTuple):
    pdf: bytes  # With gaps for its art.
    pages: int
    gaps: list[tuple[Gap, Box]]  # Each with its place on its page.
    refused: list[str]  # Addresses that were asked for and not served.
    overflows: bool  # Whether any element marked `data-fits` is too low for what it holds.
    missing: list[Mishap]  # Words of the HTML that are on no page.


class Paintings(NamedTuple):
    operators: dict[bytes, bytes]  # By the mark of their gap.
    painter: PdfPainter  # Knows the letters and images that they need.


class Part(NamedTuple):
    set_pages: SetPages
    paintings: Paintings
    placements: list[Placement]
