"""What the typesetter is given, and what it hands back. Plain values, as they pass between processes."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mazebook.core.layout import Layout
from mazebook.draw.drawing import Drawing
from mazebook.draw.style import Style, View

BASE_URL = "https://project.invalid/"
"""No such host can exist. What a page asks for under it comes from the job, or not at all."""
PAGE_SCHEME = "page:"
"""`page:12` links to a page of the finished file, which may lie in another part."""


class MazeArt(NamedTuple):
    """A maze that is drawn only when its printed size is known."""

    layout: Layout
    view: View
    style: Style
    role: str = "Figure"  # Or Puzzle or Answer. With the number, it marks the maze in the PDF.
    number: int = 0


class Photo(NamedTuple):
    file: Path
    is_grey: bool
    most_pixels: int = 3600


@dataclass(frozen=True)
class Job:
    html: str
    art: Mapping[str, MazeArt | Drawing]  # By address, as are the files.
    files: Mapping[str, Path | Photo]
    first_page: int = 1


class Placement(NamedTuple):
    role: str
    number: int
    scale: float  # Points to a unit of the grid.


class Part(NamedTuple):
    pdf: bytes
    pages: int
    placements: list[Placement]
    refused: list[str]  # Addresses that were asked for and not served.
    overflows: bool  # Whether any element marked `data-fits` is too low for what it holds.
