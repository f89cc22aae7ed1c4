"""The user's pictures, as opaque pixels that any printer accepts."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from warnings import catch_warnings

from mazebook import libraries
from mazebook.spec.faults import Where, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_PIXELS = 640
"""Enough for a start or finish picture of two inches at 300 dpi."""


def opaque_image(file: Path, *, is_grey: bool, most_pixels: int) -> "Image":
    """Upright, on white, and with no side longer than `most_pixels`."""
    from PIL import Image, ImageOps

    try:
        with catch_warnings(action="ignore"), Image.open(_pixels_of(file, most_pixels)) as opened:
            opened.thumbnail((most_pixels, most_pixels))
            image = ImageOps.exif_transpose(opened)
    except (OSError, ValueError, SyntaxError, RecursionError) as error:
        raise refusal(
            Where(file), "the picture is damaged; save it again as PNG, JPEG or plain SVG"
        ) from error
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256)
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return flat.convert("L" if is_grey else "RGB")


def encoded(image: "Image", kind: str = "PNG") -> bytes:
    image.save(data := BytesIO(), kind, compress_level=3, quality=95)
    return data.getvalue()


def _pixels_of(file: Path, most_pixels: int) -> Path | BytesIO:
    if file.suffix.lower() != ".svg":
        return file
    # Given bytes, CairoSVG reads no other file and makes no request.
    render, data = libraries.cairosvg().svg2png, file.read_bytes()
    from PIL import Image

    trial = Image.open(BytesIO(render(bytestring=data, output_width=64)))
    side = "output_width" if trial.width >= trial.height else "output_height"
    return BytesIO(render(bytestring=data, **{side: most_pixels}))
