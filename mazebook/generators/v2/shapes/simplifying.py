"""Makes bolder and bolder versions of a picture's shape, for sizes that cannot show its detail."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from mazebook.generators.shared.bitmaps import bitmap_of
from mazebook.generators.silhouette import Silhouette, silhouette_of

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE_PIXELS = 400
STEPS = ((3, 0.02, 225), (6, 0.1, 225), (6, 1, 225), (12, 1, 225), (20, 1, 225), (16, 1, 127))
"""The arguments of `_simplify` for each version, from the mildest to the boldest."""
SCRAP = 0.02
"""An island with less than this share of the shape is left out."""


def versions_of(shape: Silhouette) -> Iterator[Silhouette]:
    """Yield the shape itself and then ever bolder versions of it."""
    yield shape
    yield from (_simplify(shape, *step) for step in STEPS)


@lru_cache(maxsize=64)
def _simplify(shape: Silhouette, reach: int, least_hole: float, taken_back: int) -> Silhouette:
    """Return the shape with its gaps closed and its thin parts bolder, by spreading ink and taking most back.

    `reach` is that of the brush, in pixels. A hole stays if it has `least_hole` of the shape's area.
    `taken_back` runs from 127 for none of the spread to 255 for all of it.
    """
    from PIL import Image, ImageFilter, ImageOps

    def brush(image: Image.Image, reach: int, least: int) -> Image.Image:
        blur = ImageFilter.BoxBlur(reach)
        return image.filter(blur).filter(blur).point(lambda value: 255 * (value > least))

    longest = max(shape.width, shape.height)
    size = max(1, shape.width * SIDE_PIXELS // longest), max(1, shape.height * SIDE_PIXELS // longest)
    image = _paint(shape, 0).resize(size, Image.Resampling.BOX).point(lambda value: 255 * (value > 0))
    spread = silhouette_of(bitmap_of(brush(ImageOps.expand(image, 2 * reach), reach, 4)))
    image = brush(ImageOps.expand(_paint(spread, least_hole), 2 * reach), reach, taken_back)
    return silhouette_of(bitmap_of(image), SCRAP) if image.getbbox() else spread


def _paint(shape: Silhouette, least_hole: float) -> "Image":
    """Return the shape as a mask, with each hole filled that has less than `least_hole` of its area."""
    from PIL import Image

    areas: Counter[int] = Counter()
    for row in shape.rows:
        for start, end, part in row:
            areas[part] += end - start
    least = least_hole * areas.total()
    pixels = bytearray(shape.width * shape.height)
    for y, row in enumerate(shape.rows):
        for start, end, part in row:
            if part > 0 or areas[part] < least:
                pixels[y * shape.width + start : y * shape.width + end] = b"\xff" * (end - start)
    return Image.frombytes("L", (shape.width, shape.height), bytes(pixels))
