"""Makes the PDF that a shop shows before the sale: a few pages as pictures, under a watermark.

The watermark is part of each picture, so no editor of PDFs can lift it off.
"""

from collections.abc import Iterable
from io import BytesIO
from math import hypot

from PIL import Image, ImageDraw, ImageFont

from mazebook.export.shop_pictures import SamplePage, render_page
from mazebook.generators.shared.lettering import heavy_font_file
from mazebook.presets.papers import INCH, Paper

LONGER_SIDE_PIXELS = 1300
ROWS_OF_WORDS = 9
TILT_DEGREES = 30
INK = (90, 90, 90)
OPACITY = 80  # Of 255.


def preview_pdf(samples: Iterable[SamplePage], paper: Paper, word: str, title: str, credit: str) -> bytes:
    """Return a PDF on this paper of the sample pages, with the word across each again and again."""
    first, *others = (_with_watermark(render_page(*sample, LONGER_SIDE_PIXELS), word) for sample in samples)
    data = BytesIO()
    first.save(
        data,
        "PDF",
        save_all=True,
        append_images=others,
        resolution=LONGER_SIDE_PIXELS * INCH / max(paper),
        quality=80,
        title=f"{title} · {word}",
        subject=credit,  # On the pages it is only pixels, and partly under the watermark.
        creationDate=None,  # Two exports give the same bytes.
        modDate=None,
    )
    return data.getvalue()


def _with_watermark(page: Image.Image, word: str) -> Image.Image:
    side = round(hypot(*page.size))  # Turned by any angle, this square still covers the page.
    pitch = side // ROWS_OF_WORDS
    font = ImageFont.truetype(heavy_font_file(), 0.42 * pitch)
    step = round(font.getlength(f"{word.upper()}    "))
    mask = Image.new("L", (side, side))
    pen = ImageDraw.Draw(mask)
    for row in range(ROWS_OF_WORDS):
        for x in range(-(row % 2) * step // 2, side, step):
            pen.text((x, (row + 0.5) * pitch), word.upper(), OPACITY, font, anchor="lm")
    page.paste(
        INK,
        ((page.width - side) // 2, (page.height - side) // 2),
        mask.rotate(TILT_DEGREES, Image.Resampling.BICUBIC),
    )
    return page
