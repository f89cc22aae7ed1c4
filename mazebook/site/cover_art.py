"""Paints the art on the covers that the site shows: an ornamental maze, or a small copy of a picture."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from mazebook.core import MazeData
from mazebook.draw import Style, View, draw
from mazebook.draw.painters import images, svg
from mazebook.presets.looks import PALETTES
from mazebook.site.accents import deep_shade
from mazebook.site.maze_assets import Figure

MAX_SIDE_PX = 720
"""A cover on the home page is this large on a dense screen."""


def colour_ornament(maze: MazeData, palette: str, accent: str | None) -> Figure:
    """Return a maze filled with a palette, whose walls are a deep shade of the accent or of the palette."""
    style = Style(
        palette=PALETTES[palette],
        wall_colour=deep_shade(accent or PALETTES[palette][-1]),
        boldness=2.2,
        rounded=True,
    )
    return Figure(maze, View("distances", with_ends=False), style)


def paint_ornament(figure: Figure) -> bytes:
    """Return an SVG with no background, so that it lies on whatever colour the page gives it."""
    drawing = draw(*figure)
    frame = drawing.frame
    box = f"{frame.left:.0f} {frame.top:.0f} {frame.width:.0f} {frame.height:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linejoin="round">\n'
        f"{svg.svg_elements(drawing)}\n</svg>\n"
    ).encode()


def shrink_to_jpeg(picture: Path | bytes) -> bytes:
    """Return a JPEG of a picture, which is given as a file or as bytes, at the size of a cover."""
    if isinstance(picture, Path):
        image = images.opaque_image(picture, is_grey=False, most_pixels=MAX_SIDE_PX)
    else:
        image = Image.open(BytesIO(picture)).convert("RGB")
        image.thumbnail((MAX_SIDE_PX, MAX_SIDE_PX))
    buffer = BytesIO()
    image.save(buffer, "JPEG", quality=85, subsampling=0)
    return buffer.getvalue()
