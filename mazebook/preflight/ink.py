"""Where a page has ink, and how much, by its pixels."""

from collections.abc import Iterator
from math import ceil, floor

from PIL import ImageChops, ImageStat
from PIL.Image import Image

from mazebook.core.geometry import Box
from mazebook.preflight.pdf_page import Page

PIXELS_PER_POINT = 2
FIRST_STRIP = 3  # In points.


def ink_box(page: Page) -> Box | None:
    """Sought from each side inward, so that the middle of a page, which is most of it, is never painted."""
    if not (bounds := _bounds(page)):
        return None
    found = []
    for side in Box._fields:
        inked = (_ink_in(page, strip) for strip in _strips(bounds, side))
        if not (outermost := next(filter(None, inked), None)):
            return None
        found.append(outermost)
    return Box.holding(found)


def coverage_of(page: Page) -> float:
    return 1 - ImageStat.Stat(page.pixels(page.box, PIXELS_PER_POINT).reduce(4)).mean[0] / 255


def _bounds(page: Page) -> Box | None:
    """Of all that is painted on the paper, in whole pixels."""
    left, top, right, bottom = page.bounds.grown(1)
    width, height = (round(side * PIXELS_PER_POINT) / PIXELS_PER_POINT for side in page.box[2:])
    box = Box(max(0, floor(left)), max(0, floor(top)), min(width, ceil(right)), min(height, ceil(bottom)))
    return box if box.width > 0 and box.height > 0 else None


def _strips(box: Box, side: str) -> Iterator[Box]:
    """From one side of the box to the other, each twice as wide as the last."""
    depth = FIRST_STRIP
    while box.width and box.height:
        left, top, right, bottom = box
        facing, cut = {
            "left": ("right", min(left + depth, right)),
            "top": ("bottom", min(top + depth, bottom)),
            "right": ("left", max(right - depth, left)),
            "bottom": ("top", max(bottom - depth, top)),
        }[side]
        yield box._replace(**{facing: cut})
        box, depth = box._replace(**{side: cut}), 2 * depth


def _ink_in(page: Page, box: Box) -> Box | None:
    if not (edges := _ink(page, box).getbbox()):
        return None
    return Box(*(origin + edge / PIXELS_PER_POINT for origin, edge in zip(2 * box[:2], edges)))


def _ink(page: Page, box: Box) -> Image:
    return ImageChops.invert(page.pixels(box, PIXELS_PER_POINT))
