"""Silhouettes from the user's files."""

import unicodedata
from dataclasses import replace

from mazebook.core.errors import MazeError
from mazebook.generators.silhouette import Bitmap, Silhouette, silhouette_of
from mazebook.generators.v2.outlines import RESOLUTION
from mazebook.generators.v2.simplifying import bitmap_of
from mazebook.readers.pictures.limits import PictureError

MAX_TEXT_ART = 1000  # Lines, and characters to a line.
WORKING_SIZE, MARGIN = 2 * RESOLUTION, 0.05
MOST_DRAWN_PARTS = 100
"""Text art with more islands and holes than this is a picture made of letters, and not a plan of cells."""


def file_shape(name: str, data: bytes, invert: bool) -> Silhouette:
    is_text = name.lower().endswith(".txt")
    try:
        bitmap = _text_art(data) if is_text else _picture(name, data, invert)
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


def _text_art(data: bytes) -> Bitmap:
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if text is None or "\0" in str(text):
        raise PictureError("is not text; save it again as plain text, with the encoding UTF-8")
    lines = unicodedata.normalize("NFC", str(text)).expandtabs().rstrip().splitlines()
    width = max(map(len, lines), default=0)
    if max(width, len(lines)) > MAX_TEXT_ART:
        raise PictureError(f"is over the limit of {MAX_TEXT_ART:,} lines or columns; draw it smaller")
    return [bytes(not (mark.isspace() or mark in ".·") for mark in line.ljust(width)) for line in lines]


def _picture(name: str, data: bytes, invert: bool) -> Bitmap:
    from PIL import Image, ImageChops

    from mazebook.generators.v2.ink import ink_in
    from mazebook.readers.pictures.pixels import trimmed

    # The machine's fonts would give another maze on another machine.
    ink = ink_in(trimmed(name, data, WORKING_SIZE, MARGIN, system_fonts=False))
    if invert:
        ink = ImageChops.invert(ink)
        ink = ink.crop(ink.getbbox())
    ink.thumbnail((RESOLUTION, RESOLUTION), Image.Resampling.BOX)
    return bitmap_of(ink)


def _looks_inside_out(bitmap: Bitmap, shape: Silhouette) -> bool:
    """Ink in all four corners: as scraps round a light figure, or as a ground with a figure cut from it."""
    if not all(bitmap[y][x] for y in (0, -1) for x in (0, -1)):
        return False
    light = sum(row.count(0) for row in bitmap) / (len(bitmap) * len(bitmap[0]))
    rim = [*bitmap[0], *bitmap[-1], *(row[x] for row in bitmap for x in (0, -1))]
    is_plain_frame = len(set(map(bytes, bitmap))) <= 2
    is_ground = sum(rim) > 0.9 * len(rim) and light > 0.1 and not is_plain_frame
    is_scraps = sum(rim) > 0.08 * len(rim) and light > 0.5 and sum(part > 0 for part in shape.parts) > 1
    return is_ground or is_scraps
