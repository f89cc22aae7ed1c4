"""Opens the user's pictures as opaque pixels, which any printer accepts. Only that loads Pillow.

A picture that is cut out has a hard mask, the stencil, which to a printer is not transparency.
"""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mazebook.core import Box
from mazebook.draw.drawing import Background, UserPicture
from mazebook.readers.pictures.limits import refusing_bad_picture

if TYPE_CHECKING:
    from PIL.Image import Image

BACKGROUND_PIXELS = 4200
"""Enough pixels for a page of 14 inches at 300 dpi."""


class EncodedImage(NamedTuple):
    """A user's picture in the form in which a painter stores it."""

    name: str  # It comes from the pixels, so that all painters agree.
    size: tuple[int, int]
    mode: str  # Pillow's: L for grey, or RGB.
    data: bytes  # A JPEG file if there is no stencil, or else the bare pixels.
    stencil: bytes = b""  # A bit for each pixel, which is set where the picture shows.

    def box_in(self, room: Box, *, covers: bool) -> Box:
        """Return where the image lies when it is centred on the room, and fits in it or else covers it."""
        width, height = self.size
        zoom = (max if covers else min)(room.width / width, room.height / height)
        return Box.centred(room.at(0.5, 0.5), zoom * width, zoom * height)

    def row_ends(self) -> Iterator[tuple[int, tuple[int, int]]]:
        """Yield each row in which the picture shows, with the x at which it begins and ends there."""
        from PIL.Image import frombytes

        stencil = frombytes("1", self.size, self.stencil)
        for y in range(stencil.height):
            if ink := stencil.crop((0, y, stencil.width, y + 1)).getbbox():
                yield y, (ink[0], ink[2])

    def as_file(self) -> tuple[str, bytes]:
        """Return the media type and the bytes of a file that holds the image."""
        if not self.stencil:
            return "image/jpeg", self.data
        from PIL.Image import frombytes

        image = frombytes(self.mode, self.size, self.data)
        image.putalpha(frombytes("1", self.size, self.stencil))
        return "image/png", encode_image(image)


def opaque_image(file: Path, *, is_grey: bool, most_pixels: int) -> "Image":
    """Return the picture upright, on white, and with no side longer than `most_pixels`."""
    with refusing_bad_picture(file):
        return _decode(file.name, file.read_bytes(), most_pixels).convert("L" if is_grey else "RGB")


def cut_out_image(mark: UserPicture) -> EncodedImage:
    """Return a picture without its empty margins, and with a stencil that leaves out what lies round it."""
    with refusing_bad_picture(mark.file):
        return _cut_out(
            mark.file.name, mark.file.read_bytes(), mark.most_pixels, mark.is_grey, mark.is_turned
        )


def background_image(mark: Background, most_pixels: int = BACKGROUND_PIXELS) -> EncodedImage:
    """Return the whole of a background's picture, as a JPEG."""
    with refusing_bad_picture(mark.file):
        return _as_jpeg(mark.file.name, mark.file.read_bytes(), most_pixels, mark.is_grey)


def encode_image(image: "Image", kind: str = "PNG") -> bytes:
    """Return the image as the bytes of a PNG or JPEG file."""
    data = BytesIO()
    image.save(data, kind, compress_level=3, quality=95)
    return data.getvalue()


@lru_cache(maxsize=4)
def _decode(name: str, data: bytes, most_pixels: int) -> "Image":
    from mazebook.readers.pictures.pixels import on_white, read_pixels

    return on_white(read_pixels(name, data, most_pixels))


@lru_cache(maxsize=24)
def _cut_out(name: str, data: bytes, most_pixels: int, is_grey: bool, is_turned: bool) -> EncodedImage:
    from mazebook.readers.pictures.pixels import MAX_ENLARGED_PX, on_white, read_trimmed_pixels
    from mazebook.readers.pictures.stencil import stencil_of

    # It is read larger, as it loses its margins before it is fitted.
    image = read_trimmed_pixels(name, data, min(2 * most_pixels, MAX_ENLARGED_PX))
    image.thumbnail((most_pixels, most_pixels))
    if is_turned:
        image = image.rotate(-90, expand=True)
    opaque = on_white(image).convert("L" if is_grey else "RGB")
    return _encoded(opaque, opaque.tobytes(), stencil_of(image).tobytes())


@lru_cache(maxsize=6)
def _as_jpeg(name: str, data: bytes, most_pixels: int, is_grey: bool) -> EncodedImage:
    # The pixels of a whole page are too many to keep in the cache of `_decode`.
    image = _decode.__wrapped__(name, data, most_pixels).convert("L" if is_grey else "RGB")
    return _encoded(image, encode_image(image, "JPEG"))


def _encoded(image: "Image", data: bytes, stencil: bytes = b"") -> EncodedImage:
    fingerprint = sha256(repr(image.size).encode() + data + stencil).hexdigest()[:12]
    return EncodedImage(f"Picture{fingerprint}", image.size, image.mode, data, stencil)
