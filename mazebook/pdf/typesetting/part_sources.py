"""Gives WeasyPrint what a part's HTML asks for: the part's own files, and stand-ins for its art."""

from mimetypes import guess_type
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mazebook.core import Box
from mazebook.draw.painters.images import encode_image, opaque_image
from mazebook.layout.laid_out_pages import HtmlPart
from mazebook.layout.placed_art import ArtFrame, Photo
from mazebook.pdf.parts import Gap
from mazebook.presets.fonts import FontFace
from mazebook.readers.pictures.endings import PHOTO_ENDINGS
from mazebook.system import libraries

BASE_URL = "https://project.invalid/"
"""No such host can exist. What a page asks for under this address comes from the part, or not at all."""
POINTS_PER_PIXEL = 0.75


class PartSources:
    """WeasyPrint's URL fetcher for one part. It serves the part's files: no other file, and no network."""

    _fail_on_errors = False  # WeasyPrint reads this, and so carries on without a file that is refused.

    def __init__(self, part: HtmlPart) -> None:
        self.files = part.files
        self.images = {address: GapImage(address, frame) for address, frame in part.frames.items()}
        self.refused: list[str] = []  # The addresses that were asked for in vain.

    def __call__(self, url: str) -> Any:
        if url.startswith("data:"):
            return libraries.weasyprint().urls.URLFetcher(allowed_protocols=["data"]).fetch(url)
        name = unquote(url.removeprefix(BASE_URL))
        if name not in self.files:
            self.refused.append(name)
            raise ValueError(f"{url} is not in the project")
        headers = {"Content-Type": guess_type(name)[0] or ""}
        return libraries.weasyprint().urls.URLFetcherResponse(url, _read_contents(self.files[name]), headers)


class GapImage:
    """What WeasyPrint takes for the picture behind an `<img>`. It draws nothing, and leaves a gap's mark."""

    def __init__(self, address: str, frame: ArtFrame) -> None:
        self.address = address
        self.frame = frame
        self.gaps: list[tuple[Gap, Box]] = []  # Each time that it was drawn, with its place on the page.

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = self.frame.size
        return width, height, width / height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        """Write the matrix that centres the art in a box of this size, and then the mark of its gap."""
        zoom = self.frame.scale_to_fit(width, height)
        gap = Gap.of(self.address, self.frame, zoom * POINTS_PER_PIXEL)
        across, down = (side * zoom / 2 for side in self.frame.size)
        corners = ((width / 2 + sign * across, height / 2 + sign * down) for sign in (-1, 1))
        self.gaps.append((gap, Box.around(stream.ctm.transform_point(*corner) for corner in corners)))

        middle_x, middle_y = self.frame.box.at(0.5, 0.5)
        cos, sin = (0, zoom) if self.frame.is_turned else (zoom, 0)
        left = width / 2 - middle_x * cos - middle_y * sin
        top = height / 2 + middle_x * sin - middle_y * cos
        turn = " ".join(f"{term:.8f}" if term else "0" for term in (cos, -sin, sin, cos))
        stream.stream.append(f"{turn} {left:.4f} {top:.4f} cm\n".encode() + gap.mark)


def _read_contents(source: Path | Photo | FontFace) -> bytes:
    """Return the bytes to serve for a file. A photo is put on white, as printers refuse transparency."""
    if isinstance(source, FontFace):
        return source.data
    if isinstance(source, Path):
        return source.read_bytes()
    if isinstance(source.file, Path):
        image = opaque_image(source.file, is_grey=source.is_grey, most_pixels=source.most_pixels)
    else:
        from mazebook.readers.pictures.pixels import on_white, read_pixels

        pixels = read_pixels(source.file.name, source.file.data, source.most_pixels)
        image = on_white(pixels).convert("L" if source.is_grey else "RGB")
    return encode_image(image, "JPEG" if source.file.suffix.lower() in PHOTO_ENDINGS else "PNG")
