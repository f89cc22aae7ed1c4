"""Opens the user's pictures as opaque pixels, which any printer accepts. Only that loads Pillow."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook.faults import Where, refusal
from mazebook.readers.pictures.limits import PictureError

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_PIXELS = 640
"""Enough pixels for a start or finish picture of two inches at 300 dpi."""


def opaque_image(file: Path, *, is_grey: bool, most_pixels: int, trim: bool = False) -> "Image":
    """Return the picture upright, on white, and with no side longer than `most_pixels`.

    With `trim`, its empty margins are cut off, which would leave it tiny at a start or a finish.
    """
    try:
        return _decode(file.name, file.read_bytes(), most_pixels, trim).convert("L" if is_grey else "RGB")
    except (PictureError, OSError) as error:
        problem = error if isinstance(error, PictureError) else "cannot be read; check that it opens"
        raise refusal(Where(file), f"the picture {problem}") from error


def encode_image(image: "Image", kind: str = "PNG") -> bytes:
    """Return the image as the bytes of a PNG or JPEG file."""
    data = BytesIO()
    image.save(data, kind, compress_level=3, quality=95)
    return data.getvalue()


@lru_cache(maxsize=4)
def _decode(name: str, data: bytes, most_pixels: int, trim: bool) -> "Image":
    from mazebook.readers.pictures.pixels import on_white, read_pixels, read_trimmed_pixels

    return on_white(
        read_trimmed_pixels(name, data, most_pixels) if trim else read_pixels(name, data, most_pixels)
    )
