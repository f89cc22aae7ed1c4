"""Finds words that cannot be read on a finished page: cut, off the paper, hidden, or overprinted."""

from collections.abc import Iterator
from contextlib import closing
from itertools import combinations
from math import cos, isclose, sin

import pypdfium2

from mazebook.core.geometry import Box
from mazebook.pdf.parts import Mishap
from mazebook.preflight.pdf_page import Line, Page

OVERHANG = 0.15
"""In ems: how far an accent or a tail may stick out of its place, and a shadow lie from its letters."""
INTERLOCK = 0.3
"""In ems: how far the tails of a closely set line may reach between the tall letters of the next."""


def mishaps_in(task: tuple[bytes, range]) -> list[Mishap]:
    """On these pages of a PDF. It paints only where something looks amiss."""
    (pdf, numbers), mishaps = task, []
    with pypdfium2.PdfDocument(pdf) as document:
        for number in numbers:
            with closing(document[number - 1]) as opened:
                mishaps += mishaps_on(Page(opened), number)
    return mishaps


def mishaps_on(page: Page, number: int) -> list[Mishap]:
    """The first that is found, if any: one is enough to send the author to this page."""
    for line, problem in _problems(page):
        return [Mishap(number, page.words_of(line), problem)]
    return []


def _problems(page: Page) -> Iterator[tuple[Line, str]]:
    for line in page.lines:
        core = line.box.grown(-min(OVERHANG * line.size, line.box.width / 3, line.box.height / 3))
        if not _holds(page.box, core):
            yield line, "runs off the paper"
        if not all(_holds(clip, core) for clip in line.clips):
            yield line, "is cut off"
        if any(order > line.order and _holds(box, core) for order, box in page.panels):
            yield line, "is hidden"
        for art in page.artwork:
            # Words wholly on a picture were put there, as on a badge. No maze is a backdrop.
            is_backdrop = not art.is_maze and art.order < line.order and _holds(art.box, core)
            if not is_backdrop and _overlap(art.box, core) > 0 and page.shows(art.things, core):
                yield line, f"lies over a {'maze' if art.is_maze else 'picture'}"
    for one, other in combinations(page.lines, 2):
        if _overlap(one.box, other.box) > 0 and _collide(one, other):
            yield one, "lies over other text"


def _collide(one: Line, other: Line) -> bool:
    size, across, down = min(one.size, other.size), cos(one.angle), sin(one.angle)
    first, second = (
        Box.around((x * across + y * down, y * across - x * down) for x, y in line.corners)
        for line in (one, other)
    )
    is_twin = isclose(first.width, second.width, abs_tol=0.05) and isclose(one.size, other.size)
    is_shadow = is_twin and all(abs(a - b) < OVERHANG * size for a, b in zip(first, second))
    return not is_shadow and _overlap(first, second) > INTERLOCK * size


def _overlap(a: Box, b: Box) -> float:
    """The shorter side of what they share."""
    return min(min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top))


def _holds(outer: Box, inner: Box) -> bool:
    return Box.around(outer.corners + inner.corners) == outer
