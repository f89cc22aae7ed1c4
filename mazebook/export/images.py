"""Paints one maze as an SVG or a PNG the size of a sheet of paper. This runs in the workers."""

from html import escape
from io import BytesIO
from math import floor, sqrt
from typing import NamedTuple

from PIL import Image

from mazebook.core import MazeData, MazeError
from mazebook.draw import WHITE, Style, View, draw, frame_of
from mazebook.draw.painters.svg import svg_elements
from mazebook.presets.papers import INCH, Paper
from mazebook.system import libraries

MARGIN_PT = 0.5 * INCH
MOST_PIXELS = 80_000_000
"""A3 at 600 dpi fits. Painting takes about 12 bytes a pixel."""


class MazeImage(NamedTuple):
    """All that a worker needs to paint one maze on a sheet."""

    maze: MazeData
    view: View
    style: Style
    paper: Paper
    dpi: int
    is_transparent: bool = False
    title: str = ""


def image_svg(image: MazeImage) -> bytes:
    """Return an SVG at its true size, so that line weights are points on paper. Letters are outlines."""
    width, height = image.paper
    frame = frame_of(image.maze, image.style)
    scale = min((width - 2 * MARGIN_PT) / frame.width, (height - 2 * MARGIN_PT) / frame.height)
    x, y = frame.at(0.5, 0.5)
    placing = f"translate({width / 2 - x * scale:.2f} {height / 2 - y * scale:.2f}) scale({scale:.7f})"
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1" '
        f'width="{width / INCH:g}in" height="{height / INCH:g}in" viewBox="0 0 {width:g} {height:g}">',
        image.title and f"<title>{escape(image.title)}</title>",
        "" if image.is_transparent else f'<rect width="{width:g}" height="{height:g}" fill="{WHITE}"/>',
        f'<g transform="{placing}" stroke-linejoin="round">',
        svg_elements(draw(image.maze, image.view, image.style, scale)),
        "</g>\n</svg>\n",
    ]
    return "\n".join(filter(None, lines)).encode()


def image_png(image: MazeImage) -> bytes:
    """Return a PNG. Cairo paints it and Pillow saves it, as Cairo cannot record the resolution."""
    cairosvg = libraries.cairosvg()
    width, height = pixel_size(image.paper, image.dpi)
    surface = cairosvg.surface.PNGSurface(
        cairosvg.parser.Tree(bytestring=image_svg(image)),
        output=None,
        dpi=image.dpi,
        output_width=width,
        output_height=height,
        background_color=None if image.is_transparent else WHITE,
    )
    surface.cairo.flush()
    pixels = Image.frombytes("RGBA", (width, height), surface.cairo.get_data(), "raw", "BGRa")
    if not image.is_transparent:
        pixels = pixels.convert("L" if image.style.is_black else "RGB")
    data = BytesIO()
    pixels.save(data, "PNG", dpi=(image.dpi, image.dpi), compress_level=4)
    return data.getvalue()


def pixel_size(paper: Paper, dpi: int) -> tuple[int, int]:
    """Return the width and height of a paper in pixels, or refuse what would be too large to paint."""
    width, height = (side / INCH for side in paper)
    most_dpi = floor(sqrt(MOST_PIXELS / (width * height)))
    if dpi > most_dpi:
        raise MazeError(
            f"{paper} at {dpi:,} dpi is over the limit of {MOST_PIXELS // 10**6} million pixels; "
            f"give a dpi of at most {most_dpi:,}, or a smaller paper",
            "dpi",
        )
    return round(width * dpi), round(height * dpi)
