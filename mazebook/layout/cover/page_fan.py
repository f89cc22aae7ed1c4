"""Lays out the photographs of a few of a book's pages as a fan, for the back of its cover.

They are pictures of the typeset pages, so the cover shows just what is inside. Layout cannot take them, and
is handed a `PhotographPages` by `pdf/page_photographs.py`.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import Box
from mazebook.layout.cover.design import CoverDesign, CoverImage
from mazebook.layout.cover.shown_puzzles import puzzles_on_back
from mazebook.presets.papers import INCH
from mazebook.readers.pictures.embedded import EmbeddedPicture

PAGE_DPI = 360
"""More than printers ask for, as a maze's walls are very fine at this size."""
TILT_DEGREES = 5
TILT_ALLOWANCE = 0.05
"""How far the corner of a tilted page sticks out of its box, as a share of the page's longer side."""
LEAST_PAGE_SHARE = 0.15
"""A page that would be narrower than this share of the room is not worth showing."""

PhotographPages = Callable[[Sequence[Puzzle], int], Sequence[EmbeddedPicture]]
"""A function that returns each page that has any of these puzzles, as a picture so many pixels wide."""


class FannedPage(NamedTuple):
    """The picture of one page, and the angle by which it is turned clockwise about its middle."""

    image: CoverImage
    degrees: float


def place_page_fan(design: CoverDesign, photograph: PhotographPages, room: Box) -> list[FannedPage]:
    """Place pages from left to right. Where the room is high, the middle one drops and all grow."""
    puzzles = puzzles_on_back(design.page_context.document)
    paper = design.spec.keys.paper
    aspect = paper.height / paper.width
    width, drop = _width_and_drop(len(puzzles), aspect, room)
    if width < LEAST_PAGE_SHARE * room.width:
        return []
    height = aspect * width
    slack = TILT_ALLOWANCE * max(width, height)
    pictures = photograph(puzzles, ceil(width * PAGE_DPI / INCH))
    count = len(pictures)
    step = min(1.04 * width, (room.width - width - 2 * slack) / max(1, count - 1))
    x, y = room.at(0.5, 0.5)
    pages = []
    for index, picture in enumerate(pictures):
        side = index - (count - 1) / 2
        centre = x + side * step, y + (drop / 2 if side == 0 else -drop / 2)
        address = design.page_context.place_photo(picture, is_grey=design.spec.is_black)
        pages.append(FannedPage(CoverImage(Box.centred(centre, width, height), address), TILT_DEGREES * side))
    # The middle page lies on top.
    return sorted(pages, key=lambda page: -abs(page.degrees))


def _width_and_drop(count: int, aspect: float, room: Box) -> tuple[float, float]:
    """Return the width of a page, and how far the middle one lies below its neighbours."""
    slack = 2 * TILT_ALLOWANCE * max(1, aspect)
    if count < 3:
        return min(room.width / (2 + slack), room.height / (aspect + slack)), 0
    # In a row the pages overlap by little more than their margins. Staggered, they may overlap by more.
    in_row = min(room.width / (2.8 + slack), room.height / (aspect + slack))
    staggered = min(room.width / (2.25 + slack), room.height / (1.5 * aspect + slack))
    width = max(in_row, staggered)
    return width, min(0.6 * aspect * width, room.height - (aspect + slack) * width)
