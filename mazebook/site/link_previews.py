"""Paints the pictures that stand for a page when its link is shared."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional

from PIL import Image, ImageDraw, ImageFont, ImageOps

from mazebook.draw import WHITE, colours, draw
from mazebook.draw.painters import images, svg
from mazebook.draw.painters.png import paint_png
from mazebook.layout.display import ShownMaze
from mazebook.layout.text.fitting import TextBlock, Typeface, has_glyphs
from mazebook.layout.text.printed_text import letters_of
from mazebook.presets.fonts import FALLBACK_FAMILY, faces_of
from mazebook.readers.font_files import BOLD, static_font
from mazebook.system.libraries import MissingLibraryError

WIDTH_PX, HEIGHT_PX = 1200, 630
PANEL_WIDTH_PX = 540  # The panel on the left holds the words.
MARGIN_PX = 48
TITLE_SIZE_PX = 84
TITLE_HEIGHT_PX = 380
SMALL_SIZE_PX = 32
MAX_TITLE_LINES = 10


class LinkPreview(NamedTuple):
    """What the picture for a shared link shows: a figure, and a title with a small line above and below."""

    figure: ShownMaze | bytes  # The bytes are a PNG of a cover.
    title: str
    above: str
    below: str
    background: str
    font: Path


def paint_preview(preview: LinkPreview) -> bytes | None:
    """Return a PNG with the words on the left and the figure on the right, or None if Cairo is missing."""
    try:
        maze = _paint_figure(preview.figure)
    except MissingLibraryError:
        return None
    corner = (WIDTH_PX + PANEL_WIDTH_PX - maze.width) // 2, (HEIGHT_PX - maze.height) // 2
    # In shades of one colour, a byte to a pixel, it packs several times faster and smaller.
    card = Image.new("L", (WIDTH_PX, HEIGHT_PX), 255)
    card.paste(_paint_panel(preview))
    card.paste(maze.getchannel("G"), corner)
    card.putpalette(_palette_to_white(preview.background))
    if isinstance(preview.figure, bytes) or not preview.figure.style.is_black:
        card = card.convert("RGB")
        card.paste(maze, corner, maze.convert("RGBA"))
    return images.encode_image(card)


def _paint_figure(figure: ShownMaze | bytes) -> Image.Image:
    """Return a maze or a cover at the size that fills the room beside the words."""
    room = WIDTH_PX - PANEL_WIDTH_PX - MARGIN_PX, HEIGHT_PX - MARGIN_PX
    if isinstance(figure, bytes):
        return ImageOps.contain(Image.open(BytesIO(figure)), room, Image.Resampling.LANCZOS)
    drawing = draw(*figure)
    width, height = svg.pixel_size(drawing.frame)
    return Image.open(BytesIO(paint_png(svg.paint_svg(drawing), min(room[0] / width, room[1] / height))))


def _paint_panel(preview: LinkPreview) -> Image.Image:
    """Return the panel of words in shades of grey, where black stands for the background colour."""
    panel = Image.new("L", (PANEL_WIDTH_PX, HEIGHT_PX))
    above, title, below = map(_one_line, (preview.above, preview.title, preview.below))
    file = (
        preview.font if has_glyphs(preview.font, above + title + below) else faces_of(FALLBACK_FAMILY)[0].file
    )
    face = Typeface(file, BOLD, 1.12)
    width = PANEL_WIDTH_PX - 2 * MARGIN_PX
    x, anchor = (PANEL_WIDTH_PX - MARGIN_PX, "rm") if _is_right_to_left(preview.title) else (MARGIN_PX, "lm")

    def write(text: str, y: float, size: float, shade: int) -> None:
        font = _load_font(static_font(file, BOLD), int(size), is_shaped=_is_right_to_left(text))
        ImageDraw.Draw(panel).text((x, y), face.clip_to_line(text, width, int(size)), shade, font, anchor)

    cut_short = TextBlock(
        face.lines(title, width, SMALL_SIZE_PX)[:MAX_TITLE_LINES], SMALL_SIZE_PX, face.leading
    )
    lines, size, leading = (
        face.fit_block(title, width, TITLE_HEIGHT_PX, TITLE_SIZE_PX, SMALL_SIZE_PX) or cut_short
    )
    for index, line in enumerate(lines):
        write(line, HEIGHT_PX / 2 + (index - (len(lines) - 1) / 2) * size * leading, size, 255)
    # The small lines are a little dimmer than the title, whose 255 is white.
    write(above, MARGIN_PX + SMALL_SIZE_PX / 2, SMALL_SIZE_PX, 205)
    write(below, HEIGHT_PX - MARGIN_PX - SMALL_SIZE_PX / 2, SMALL_SIZE_PX, 205)
    return panel


def _one_line(text: str) -> str:
    """Return the words alone, as Pillow would draw an emoji or a joiner as a box."""
    return " ".join(letters_of(text).replace("\N{WORD JOINER}", "").split())


def _is_right_to_left(text: str) -> bool:
    return any(bidirectional(character) in ("R", "AL") for character in text)


@lru_cache(maxsize=32)
def _load_font(data: bytes, size: int, *, is_shaped: bool) -> ImageFont.FreeTypeFont:
    """Return a font for Pillow, with its basic layout unless the text must be shaped.

    Only the basic layout is alike on every machine, but it neither joins letters nor orders them.
    """
    return ImageFont.truetype(
        BytesIO(data), size, layout_engine=None if is_shaped else ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=8)
def _palette_to_white(background: str) -> bytes:
    """Return a palette of 256 shades, from a colour to white."""
    return bytes(
        value
        for step in range(256)
        for value in colours.channels(colours.mix_colours(background, WHITE, step / 255))
    )
