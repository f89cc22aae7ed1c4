"""Makes pictures for a shop's listing: the cover, sample pages, and one that shows them together."""

from collections.abc import Iterator, Mapping, Sequence

import pypdfium2
from PIL import Image, ImageFilter

from mazebook.draw import WHITE, mix_colours
from mazebook.draw.painters.images import encode_image

LONGER_SIDE_PIXELS = 2000
OVERVIEW_PIXELS = (2400, 1800)
FAN = ((0.235, 0.52, 0.6, 7), (0.765, 0.52, 0.6, -7), (0.5, 0.5, 0.76, 0))
"""From back to front: each sheet's middle and size, as shares of the overview, and its tilt in degrees."""

SamplePage = tuple[bytes, int]
"""A PDF, and a page of it counted from 0."""


def listing_pictures(samples: Mapping[str, SamplePage], accent: str) -> Iterator[tuple[str, bytes]]:
    """Yield a PNG of each sample, and an overview with the first in front of the second and the last."""
    sheets = [_render_page(*sample) for sample in samples.values()]
    yield from ((f"{name}.png", encode_image(sheet)) for name, sheet in zip(samples, sheets))
    yield (
        "overview.png",
        encode_image(_draw_overview([sheets[1 % len(sheets)], sheets[-1], sheets[0]], accent)),
    )


def _render_page(data: bytes, index: int) -> Image.Image:
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[index]
        scale = (LONGER_SIDE_PIXELS - 0.01) / max(page.get_size())  # PDFium rounds the size up.
        sheet: Image.Image = page.render(scale).to_pil().convert("RGB")
        return sheet


def _draw_overview(sheets: Sequence[Image.Image], accent: str) -> Image.Image:
    """Return three sheets fanned out on a table of a pale accent colour, each with a shadow."""
    table = Image.new("RGB", OVERVIEW_PIXELS, mix_colours(WHITE, accent, 0.16))
    for sheet, (across, down, share, tilt) in zip(sheets, FAN):
        # A wide sheet is held to two thirds of the table's width, so that those behind it still show.
        zoom = share * min(table.height / sheet.height, 0.66 * table.width / sheet.width)
        size = round(zoom * sheet.width), round(zoom * sheet.height)
        layer = Image.new("RGBA", OVERVIEW_PIXELS)
        x, y = round(across * table.width), round(down * table.height)
        layer.paste(sheet.resize(size, Image.Resampling.LANCZOS), (x - size[0] // 2, y - size[1] // 2))
        layer = layer.rotate(tilt, Image.Resampling.BICUBIC, center=(x, y))
        shadow = layer.getchannel("A").point(lambda alpha: alpha // 3).filter(ImageFilter.GaussianBlur(20))
        table.paste("black", (0, 14), shadow)
        table.paste(layer, mask=layer)
    return table
