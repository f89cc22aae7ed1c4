"""Finds words that cannot be read on a finished page: cut, off the paper, hidden, or overprinted.

It works from the boxes of the page's objects, and paints pixels only where something looks amiss.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from math import cos, isclose, sin

from mazebook.core import Box
from mazebook.pdf.parts import UnreadableText
from mazebook.preflight.box_distances import clearance, overlap
from mazebook.preflight.pdf_page import PaintedPage, PaintedText, read_pages

OVERHANG_EMS = 0.15
"""How far an accent or a tail may stick out of its place, and a shadow may lie from its letters."""
INTERLOCK_EMS = 0.3
"""How far the tails of a closely set line may reach between the tall letters of the next."""


def find_unreadable_in_pdf(task: tuple[bytes, range]) -> list[UnreadableText]:
    """Return the first unreadable text of each page. A worker's `task` is a PDF and some page numbers."""
    return [text for number, page in read_pages(*task) for text in find_unreadable_on_page(page, number)]


def find_unreadable_on_page(page: PaintedPage, number: int) -> list[UnreadableText]:
    """Return at most one unreadable text, as one is enough to send the author to the page."""
    return [
        UnreadableText(number, page.words_of(text.handle), problem)
        for text, problem in islice(_problems(page), 1)
    ]


def _problems(page: PaintedPage) -> Iterator[tuple[PaintedText, str]]:
    """Yield each text that cannot be read, with the end of a sentence that says why."""
    for text in page.texts:
        core = text.box.grown(-min(OVERHANG_EMS * text.font_size, text.box.width / 3, text.box.height / 3))
        if clearance(core, page.box) < 0:
            yield text, "runs off the paper"
        if any(clearance(core, clip) < 0 for clip in text.clips):
            yield text, "is cut off"
        if any(order > text.order and clearance(core, box) >= 0 for order, box in page.opaque_rectangles):
            yield text, "is hidden"
        for art in page.artwork.values():
            # Words wholly on a picture were put there, as on a badge. No maze is a backdrop.
            is_backdrop = not art.is_maze and art.order < text.order and clearance(core, art.box) >= 0
            if not is_backdrop and overlap(art.box, core) > 0 and page.shows(art.handles, core):
                yield text, f"lies over a {'maze' if art.is_maze else 'picture'}"
    for one, other in combinations(page.texts, 2):
        if overlap(one.box, other.box) > 0 and _collide(one, other):
            yield one, "lies over other text"


def _collide(one: PaintedText, other: PaintedText) -> bool:
    """Return whether two texts overprint each other, other than as a text and its shadow do."""
    font_size = min(one.font_size, other.font_size)
    across, down = cos(one.angle), sin(one.angle)
    # Both are turned so that the first is level.
    first, second = (
        Box.around((x * across + y * down, y * across - x * down) for x, y in text.corners)
        for text in (one, other)
    )
    is_twin = isclose(first.width, second.width, abs_tol=0.05) and isclose(one.font_size, other.font_size)
    is_shadow = is_twin and all(abs(a - b) < OVERHANG_EMS * font_size for a, b in zip(first, second))
    return not is_shadow and overlap(first, second) > INTERLOCK_EMS * font_size
