"""The pictures that stand for a page when its link is shared."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional

from PIL import Image, ImageDraw, ImageFont

from mazebook.draw.colours import channels, mixed
from mazebook.draw.drawing import WHITE
from mazebook.draw.images import encoded
from mazebook.draw.svg import paint_png, paint_svg, pixel_size
from mazebook.draw.views import draw
from mazebook.layout.text.fitting import Block, Type, has_glyphs
from mazebook.layout.text.printed_text import letters_of
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.readers.font_files import BOLD, static_font
from mazebook.site.maze_assets import Figure
from mazebook.system.libraries import MissingLibraryError

NAME = "preview.png"
WIDTH, HEIGHT, PANEL, MARGIN = 1200, 630, 540, 48
TITLE_SIZE, TITLE_HEIGHT, SMALL_SIZE, MOST_LINES = 84, 380, 32, 10


class Preview(NamedTuple):
    figure: Figure
    title: str
    above: str
    below: str
    ground: str
    font: Path


def paint_preview(preview: Preview) -> bytes | None:
    """Words on the left and the maze on the right. None without Cairo."""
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


def _panel(preview: Preview) -> Image.Image:
    panel = Image.new("L", (PANEL, HEIGHT))
    above, title, below = map(_one_line, (preview.above, preview.title, preview.below))
    is_covered = has_glyphs(preview.font, above + title + below)
    file = preview.font if is_covered else faces_of(FALLBACK)[0].file
    pen, face, width = ImageDraw.Draw(panel), Type(file, 700, 1.12), PANEL - 2 * MARGIN
    is_from_right = _is_from_right(preview.title)
    x, anchor = (PANEL - MARGIN, "rm") if is_from_right else (MARGIN, "lm")

    def write(text: str, y: float, size: float, shade: int) -> None:
        font = _font(static_font(file, BOLD), int(size), is_shaped=_is_from_right(text))
        pen.text((x, y), face.clipped(text, width, int(size)), shade, font, anchor)

    cut_short = Block(face.lines(title, width, SMALL_SIZE)[:MOST_LINES], SMALL_SIZE, face.leading)
    lines, size, leading = face.fitted(title, width, TITLE_HEIGHT, TITLE_SIZE, SMALL_SIZE) or cut_short
    for index, line in enumerate(lines):
        write(line, HEIGHT / 2 + (index - (len(lines) - 1) / 2) * size * leading, size, 255)
    write(above, MARGIN + SMALL_SIZE / 2, SMALL_SIZE, 205)
    write(below, HEIGHT - MARGIN - SMALL_SIZE / 2, SMALL_SIZE, 205)
    return panel


def _one_line(text: str) -> str:
    """Return the words alone, as Pillow would draw an emoji or a joiner as a box."""
    return " ".join(letters_of(text).replace("\N{WORD JOINER}", "").split())


def _is_from_right(text: str) -> bool:
    return any(bidirectional(character) in ("R", "AL") for character in text)


@lru_cache(maxsize=32)
def _font(data: bytes, size: int, *, is_shaped: bool) -> ImageFont.FreeTypeFont:
    """Only the basic layout is alike on every machine, but it neither joins letters nor orders them."""
    return ImageFont.truetype(
        BytesIO(data), size, layout_engine=None if is_shaped else ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=8)
def _shades(ground: str) -> bytes:
    return bytes(value for step in range(256) for value in channels(mixed(ground, WHITE, step / 255)))
