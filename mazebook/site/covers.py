"""The art on the covers that the site shows."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from mazebook.core.maze_data import MazeData
from mazebook.draw.images import opaque_image
from mazebook.draw.style import Style, View
from mazebook.draw.svg import svg_elements
from mazebook.draw.views import draw
from mazebook.presets.looks import PALETTES
from mazebook.site.accents import as_ground
from mazebook.site.maze_assets import Figure

MOST_PIXELS = 720
"""On the longer side: a cover's size on the shelf, on a dense screen."""


def in_colours(maze: MazeData, palette: str, accent: str | None) -> Figure:
    """Its walls have the colour of the cover: from the accent, or without one from the palette."""
    walls = as_ground(accent or PALETTES[palette][-1])
    style = Style(palette=PALETTES[palette], wall_colour=walls, boldness=2.2, rounded=True)
    return Figure(maze, View("distances", with_ends=False), style)


def paint_ornament(figure: Figure) -> bytes:
    """With no paper behind it, so that it lies on whatever colour the page gives it."""
    drawing = draw(*figure)
    frame = drawing.frame
    box = f"{frame.left:.0f} {frame.top:.0f} {frame.width:.0f} {frame.height:.0f}"
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linejoin="round">'
    return f"{opening}\n{svg_elements(drawing)}\n</svg>\n".encode()


def small_copy(picture: Path | bytes) -> bytes:
    """As a JPEG."""
    if isinstance(picture, Path):
        image = opaque_image(picture, is_grey=False, most_pixels=MOST_PIXELS)
    else:
        image = Image.open(BytesIO(picture)).convert("RGB")
        image.thumbnail((MOST_PIXELS, MOST_PIXELS))
    image.save(data := BytesIO(), "JPEG", quality=85, subsampling=0)
    return data.getvalue()
