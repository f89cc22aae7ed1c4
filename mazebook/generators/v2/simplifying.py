"""Bolder and bolder versions of a picture's shape, for sizes that cannot show its detail."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from mazebook.generators.silhouette import Bitmap, Silhouette, silhouette_of

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE = 400
STEPS = ((3, 0.02, 225), (6, 0.1, 225), (6, 1, 225), (12, 1, 225), (20, 1, 225), (16, 1, 127))
"""The reach of the brush in pixels; the share of the shape that a hole needs to stay; and how much of
the spread is taken back, from 127 for none to 255 for all."""
SCRAP = 0.02
"""An island with less than this share of the shape is left out."""


def versions_of(shape: Silhouette) -> Iterator[Silhouette]:
    """The shape itself comes first."""
    yield shape
    if shape.may_simplify:
        yield from (_simplified(shape, *step) for step in STEPS)


def bitmap_of(image: "Image") -> Bitmap:
    pixels = image.point(lambda value: int(value > 127)).tobytes()
    return [pixels[start : start + image.width] for start in range(0, len(pixels), image.width)]


@lru_cache(maxsize=64)
def _simplified(shape: Silhouette, reach: int, least_hole: float, taken_back: int) -> Silhouette:
    """Spreading the ink closes gaps. Most of it is then taken back, which leaves thin parts bolder."""
    from PIL import Image, ImageFilter, ImageOps

    def brushed(image: Image.Image, reach: int, least: int) -> Image.Image:
        blur = ImageFilter.BoxBlur(reach)
        return image.filter(blur).filter(blur).point(lambda value: 255 * (value > least))

    longest = max(shape.width, shape.height)
    size = max(1, shape.width * SIDE // longest), max(1, shape.height * SIDE // longest)
    image = _painted(shape, 0).resize(size, Image.Resampling.BOX).point(lambda value: 255 * (value > 0))
    spread = silhouette_of(bitmap_of(brushed(ImageOps.expand(image, 2 * reach), reach, 4)))
    image = brushed(ImageOps.expand(_painted(spread, least_hole), 2 * reach), reach, taken_back)
    return silhouette_of(bitmap_of(image), SCRAP) if image.getbbox() else spread


def _painted(shape: Silhouette, least_hole: float) -> "Image":
    from PIL import Image

    areas: Counter[int] = Counter()
    for row in shape.rows:
        for start, end, part in row:
            areas[part] += end - start
    least, pixels = least_hole * areas.total(), bytearray(shape.width * shape.height)
    for y, row in enumerate(shape.rows):
        for start, end, part in row:
            if part > 0 or areas[part] < least:
                pixels[y * shape.width + start : y * shape.width + end] = b"\xff" * (end - start)
    return Image.frombytes("L", (shape.width, shape.height), bytes(pixels))
