"""The user's pictures, as opaque pixels that any printer accepts."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook.faults import Where, refusal
from mazebook.readers.pictures.limits import PictureError

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_PIXELS = 640
"""Enough for a start or finish picture of two inches at 300 dpi."""


def opaque_image(file: Path, *, is_grey: bool, most_pixels: int) -> "Image":
    """Upright, on white, and with no side longer than `most_pixels`."""
    return _opaque(file, is_grey, most_pixels, trim=False)


def end_picture(file: Path, *, is_grey: bool, most_pixels: int) -> "Image":
    """For a start or a finish, where an empty canvas would leave the drawing tiny."""
    return _opaque(file, is_grey, most_pixels, trim=True)


def encoded(image: "Image", kind: str = "PNG") -> bytes:
    image.save(data := BytesIO(), kind, compress_level=3, quality=95)
    return data.getvalue()


def _opaque(file: Path, is_grey: bool, most_pixels: int, *, trim: bool) -> "Image":
    try:
        return _flat(file.name, file.read_bytes(), most_pixels, trim).convert("L" if is_grey else "RGB")
    except (PictureError, OSError) as error:
        problem = error if isinstance(error, PictureError) else "cannot be read; check that it opens"
        raise refusal(Where(file), f"the picture {problem}") from error


@lru_cache(maxsize=4)
def _flat(name: str, data: bytes, most_pixels: int, trim: bool) -> "Image":
    from mazebook.readers.pictures.pixels import on_white, pixels, trimmed

    return on_white(trimmed(name, data, most_pixels) if trim else pixels(name, data, most_pixels))
