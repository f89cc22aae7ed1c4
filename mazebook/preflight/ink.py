"""Finds from its pixels where a page has ink, and how much."""

from collections.abc import Iterator
from math import ceil, floor

from PIL import ImageChops, ImageStat

from mazebook.core import Box
from mazebook.preflight.pdf_page import PaintedPage

PIXELS_PER_POINT = 2
FIRST_STRIP_PT = 3


def ink_box(page: PaintedPage) -> Box | None:
    """Return the box round all the page's ink, or None if the page is blank.

    The ink is sought from each side inward, so the middle of the page, which is most of it, is never painted.
    """
    found = []
    for side in Box._fields:
        inked = (_ink_box_within(page, strip) for strip in _strips(_search_area(page), side))
        outermost = next(filter(None, inked), None)
        if not outermost:
            return None
        found.append(outermost)
    return Box.holding(found)


def coverage_of(page: PaintedPage) -> float:
    """Return the share of the page that is inked, from 0 for white to 1 for black."""
    return 1 - ImageStat.Stat(page.pixels(page.box, PIXELS_PER_POINT).reduce(4)).mean[0] / 255


def _search_area(page: PaintedPage) -> Box:
    """Return the part of the paper, in whole pixels, on which the page has any objects."""
    left, top, right, bottom = page.bounds.grown(1)
    width, height = (
        round(side * PIXELS_PER_POINT) / PIXELS_PER_POINT for side in (page.box.width, page.box.height)
    )
    return Box(max(0, floor(left)), max(0, floor(top)), min(width, ceil(right)), min(height, ceil(bottom)))


def _strips(box: Box, side: str) -> Iterator[Box]:
    """Cut the box into strips, beginning at the named side. Each is twice as deep as the last."""
    depth = FIRST_STRIP_PT
    while box.width > 0 and box.height > 0:
        left, top, right, bottom = box
        facing, cut = {
            "left": ("right", min(left + depth, right)),
            "top": ("bottom", min(top + depth, bottom)),
            "right": ("left", max(right - depth, left)),
            "bottom": ("top", max(bottom - depth, top)),
        }[side]
        yield box._replace(**{facing: cut})
        box = box._replace(**{side: cut})
        depth *= 2


def _ink_box_within(page: PaintedPage, box: Box) -> Box | None:
    edges = ImageChops.invert(page.pixels(box, PIXELS_PER_POINT)).getbbox()
    origins = (box.left, box.top, box.left, box.top)
    return Box(*(origin + edge / PIXELS_PER_POINT for origin, edge in zip(origins, edges))) if edges else None
