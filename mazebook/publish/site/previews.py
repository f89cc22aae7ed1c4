"""The pictures that stand for a page when its link is shared."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mazebook.draw.colours import channels, mixed
from mazebook.draw.drawing import WHITE
from mazebook.draw.images import encoded
from mazebook.draw.svg import paint_png, paint_svg, pixel_size
from mazebook.draw.views import draw
from mazebook.libraries import MissingLibraryError
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.publish.site.exhibits import Figure

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont

NAME = "preview.png"
WIDTH, HEIGHT, PANEL, MARGIN = 1200, 630, 540, 48
TITLE_SIZES, MOST_LINES, SMALL_SIZE = (84, 68, 54, 42, 32), 4, 32


class Preview(NamedTuple):
    figure: Figure
    title: str
    above: str
    below: str
    ground: str
    font: Path


def paint_preview(preview: Preview) -> bytes | None:
    """Words on the left and the maze on the right. None without Cairo."""
    from PIL import Image

    drawing = draw(*preview.figure)
    width, height = pixel_size(drawing.frame)
    zoom = min((WIDTH - PANEL - MARGIN) / width, (HEIGHT - MARGIN) / height)
    try:
        maze = Image.open(BytesIO(paint_png(paint_svg(drawing), zoom)))
    except MissingLibraryError:
        return None
    corner = (WIDTH + PANEL - maze.width) // 2, (HEIGHT - maze.height) // 2
    # In shades of one colour, a byte to a pixel, it packs several times faster and smaller.
    card = Image.new("L", (WIDTH, HEIGHT), 255)
    card.paste(_panel(preview))
    card.paste(maze.getchannel("G"), corner)
    card.putpalette(_shades(preview.ground))
    if not preview.figure.style.is_black:
        card = card.convert("RGB")
        card.paste(maze, corner, maze.convert("RGBA"))
    return encoded(card)


def _panel(preview: Preview) -> "Image":
    from PIL import Image, ImageDraw

    panel = Image.new("L", (PANEL, HEIGHT))
    needed = {ord(character) for character in preview.above + preview.title + preview.below}
    file = preview.font if needed <= _characters_in(preview.font) else faces_of(FALLBACK)[0].file
    pen, small = ImageDraw.Draw(panel), _font(file, SMALL_SIZE)
    for size in TITLE_SIZES:
        font = _font(file, size)
        lines = _wrapped(preview.title, font)
        if len(lines) <= MOST_LINES and all(_fits(line, font) for line in lines):
            break
    lines = lines[:MOST_LINES]
    for index, line in enumerate(lines):
        y = HEIGHT / 2 + (index - (len(lines) - 1) / 2) * size * 1.12
        pen.text((MARGIN, y), _clipped(line, font), 255, font, "lm")
    for text, y in (
        (preview.above, MARGIN + SMALL_SIZE / 2),
        (preview.below, HEIGHT - MARGIN - SMALL_SIZE / 2),
    ):
        pen.text((MARGIN, y), _clipped(" ".join(text.split()), small), 205, small, "lm")
    return panel


def _wrapped(text: str, font: "FreeTypeFont") -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and _fits(f"{lines[-1]} {word}", font):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _clipped(line: str, font: "FreeTypeFont") -> str:
    line = line[:80]
    while not _fits(line, font):
        line = line[:-2].rstrip() + "…"
    return line


def _fits(line: str, font: "FreeTypeFont") -> bool:
    return font.getlength(line) <= PANEL - 2 * MARGIN


@lru_cache(maxsize=8)
def _characters_in(file: Path) -> set[int]:
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True) as font:
        return set(font.getBestCmap())


@lru_cache(maxsize=32)
def _font(file: Path, size: int) -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8)
def _shades(ground: str) -> bytes:
    return bytes(value for step in range(256) for value in channels(mixed(ground, WHITE, step / 255)))
