"""Makes pictures for a shop's listing: the cover, sample pages, and two that show them together."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageFilter

from mazebook.draw import WHITE, mix_colours
from mazebook.draw.painters.images import encode_image

LONGER_SIDE_PIXELS = 2000


class Table(NamedTuple):
    """A picture of three sheets that are fanned out."""

    pixels: tuple[int, int]
    # From back to front: each sheet's middle and size, as shares of the picture, and its tilt in degrees.
    fan: Sequence[tuple[float, float, float, float]]
    widest: float  # A wide sheet is held to this share of the width, so that those behind it still show.


TABLES = {
    "overview": Table(
        (2400, 1800), ((0.235, 0.52, 0.6, 7), (0.765, 0.52, 0.6, -7), (0.5, 0.5, 0.76, 0)), 0.66
    ),
    "square": Table((2000, 2000), ((0.26, 0.43, 0.56, 8), (0.74, 0.43, 0.56, -8), (0.5, 0.56, 0.76, 0)), 1),
}

SamplePage = tuple[bytes, int]
"""A PDF, and a page of it counted from 0."""


def listing_pictures(samples: Mapping[str, SamplePage], accent: str) -> Iterator[tuple[str, bytes]]:
    """Yield a PNG of each sample, and those of a table with the first in front of two others."""
    sheets = [render_page(*sample, LONGER_SIDE_PIXELS) for sample in samples.values()]
    yield from ((f"{name}.png", encode_image(sheet)) for name, sheet in zip(samples, sheets))
    second = sheets[1 % len(sheets)]
    last_puzzle = [sheet for name, sheet in zip(samples, sheets) if "answers" not in name][-1]
    for name, third in (("overview", sheets[-1]), ("square", last_puzzle)):
        yield f"{name}.png", encode_image(_draw_table([second, third, sheets[0]], TABLES[name], accent))


def render_page(data: bytes, index: int, pixels: int) -> Image.Image:
    """Return a picture of one page of a PDF, with so many pixels on its longer side."""
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[index]
        scale = (pixels - 0.01) / max(page.get_size())  # PDFium rounds the size up.
        sheet: Image.Image = page.render(scale).to_pil().convert("RGB")
        return sheet


def _draw_table(sheets: Sequence[Image.Image], plan: Table, accent: str) -> Image.Image:
    """Return three sheets fanned out on a table of a pale accent colour, each with a shadow."""
    table = Image.new("RGB", plan.pixels, mix_colours(WHITE, accent, 0.16))
    for sheet, (across, down, share, tilt) in zip(sheets, plan.fan):
        zoom = share * min(table.height / sheet.height, plan.widest * table.width / sheet.width)
        size = round(zoom * sheet.width), round(zoom * sheet.height)
        layer = Image.new("RGBA", plan.pixels)
        x, y = round(across * table.width), round(down * table.height)
        layer.paste(sheet.resize(size, Image.Resampling.LANCZOS), (x - size[0] // 2, y - size[1] // 2))
        layer = layer.rotate(tilt, Image.Resampling.BICUBIC, center=(x, y))
        shadow = layer.getchannel("A").point(lambda alpha: alpha // 3).filter(ImageFilter.GaussianBlur(20))
        table.paste("black", (0, 14), shadow)
        table.paste(layer, mask=layer)
    return table
