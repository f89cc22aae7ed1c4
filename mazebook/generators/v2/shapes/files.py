"""Reads generator 2's silhouettes from the user's pictures and text art."""

import unicodedata
from dataclasses import replace

from mazebook.core import MazeError
from mazebook.generators.shared.bitmaps import Bitmap, bitmap_of, bitmap_of_text_art
from mazebook.generators.silhouette import Silhouette, silhouette_of
from mazebook.generators.v2.shapes.outlines import RESOLUTION
from mazebook.readers.pictures.limits import PictureError

WORKING_SIZE = 2 * RESOLUTION
MARGIN = 0.05  # The share of background that is kept round a picture's drawing.
MOST_DRAWN_PARTS = 100
"""Text art with more islands and holes than this is a picture made of letters, and not a plan of cells."""


def file_shape(name: str, data: bytes, invert: bool) -> Silhouette:
    """Return the shape in a file, given its name and contents. With `invert`, the shape is the background."""
    is_text = name.lower().endswith(".txt")
    try:
        bitmap = _read_text_art(name, data) if is_text else _read_picture(name, data, invert)
        if is_text and invert:
            bitmap = [bytes(not ink for ink in row) for row in bitmap]
        if not any(1 in row for row in bitmap):
            remedy = "remove `invert`" if invert else "draw it dark on a light or transparent ground"
            raise PictureError(f"is blank; {remedy}")
    except PictureError as error:
        raise MazeError(f"the shape `{name}` {error}", "shape") from error
    shape = silhouette_of(bitmap)
    is_picture = not is_text or len(shape.parts) > MOST_DRAWN_PARTS or max(shape.width, shape.height) > 100
    return replace(shape, may_simplify=is_picture, looks_inside_out=_looks_inside_out(bitmap, shape))


def _read_text_art(name: str, data: bytes) -> Bitmap:
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if text is None or "\0" in str(text):
        raise PictureError("is not text; save it again as plain text, with the encoding UTF-8")
    return bitmap_of_text_art(
        name, unicodedata.normalize("NFC", str(text)).expandtabs().rstrip().splitlines()
    )


def _read_picture(name: str, data: bytes, invert: bool) -> Bitmap:
    from PIL import Image, ImageChops

    from mazebook.generators.v2.shapes.ink import ink_in
    from mazebook.readers.pictures.pixels import read_trimmed_pixels

    # The machine's fonts would give another maze on another machine.
    ink = ink_in(read_trimmed_pixels(name, data, WORKING_SIZE, MARGIN, system_fonts=False))
    if invert:
        ink = ImageChops.invert(ink)
        ink = ink.crop(ink.getbbox())
    ink.thumbnail((RESOLUTION, RESOLUTION), Image.Resampling.BOX)
    return bitmap_of(ink)


def _looks_inside_out(bitmap: Bitmap, shape: Silhouette) -> bool:
    """Return whether the ink seems to be the background, and not the figure.

    It then fills all four corners: as scraps round a light figure, or as a ground with a figure cut from it.
    """
    if not all(bitmap[y][x] for y in (0, -1) for x in (0, -1)):
        return False
    light = sum(row.count(0) for row in bitmap) / (len(bitmap) * len(bitmap[0]))
    rim = [*bitmap[0], *bitmap[-1], *(row[x] for row in bitmap for x in (0, -1))]
    is_plain_frame = len(set(map(bytes, bitmap))) <= 2
    is_ground = sum(rim) > 0.9 * len(rim) and light > 0.1 and not is_plain_frame
    is_scraps = sum(rim) > 0.08 * len(rim) and light > 0.5 and sum(part > 0 for part in shape.parts) > 1
    return is_ground or is_scraps
