"""Decodes PNG, JPEG, GIF, WebP, AVIF and HEIC."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from warnings import catch_warnings

from PIL import Image, ImageOps
from pillow_heif.as_plugin import register_heif_opener

from mazebook.readers.pictures.limits import MAX_PIXELS, PictureError

FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "HEIF"]

register_heif_opener()


@contextmanager
def open_image(data: bytes) -> Iterator[Image.Image]:
    """Open a picture, reading only its header. Turn any failure in the `with` block into a `PictureError`."""
    try:
        # Pillow warns of odd EXIF data, and of sizes a little under our own limit.
        with (
            catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=FORMATS) as image,
        ):
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise PictureError(f"is over the limit of {MAX_PIXELS // 10**6} megapixels; scale it down") from error
    except Exception as error:  # Decoders raise all sorts.
        raise PictureError("is damaged or no picture; save it again as PNG, JPEG or SVG") from error


def decode(data: bytes, max_side_px: int) -> Image.Image:
    """Return a picture upright, in RGBA, and with no side longer than `max_side_px`."""
    with open_image(data) as image:
        image.draft(None, (max_side_px, max_side_px))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Converting 16 bits to 8 would clip them, where they need scaling.
            # 257 is the largest 16-bit value divided by the largest 8-bit one.
            image = image.point(lambda value: value / 257).convert("L")
        if image.mode not in ("L", "RGB", "RGBA") or "transparency" in image.info:
            image = image.convert("RGBA")
        image.thumbnail((max_side_px, max_side_px))
        return image.convert("RGBA")
