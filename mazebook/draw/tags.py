"""Draws what shows a child the way in and out: the tags that say START and FINISH, and a plump arrow."""

from collections.abc import Iterator
from pathlib import Path

from mazebook.core import Box, Point, Run, direction, move_point, point_between
from mazebook.draw.drawing import BLACK, WHITE, Fill, Label, Mark, Stroke
from mazebook.draw.geometry.symbols import rounded_box
from mazebook.draw.style import Style
from mazebook.draw.typography.label_fonts import font_for_text
from mazebook.draw.typography.label_text import text_for_label
from mazebook.presets.fonts import faces_of

START_GREEN = "#178a3c"
FINISH_RED = "#d42f2a"
TAG_FAMILY = "lilita-one"
TYPE_SHARE = 0.66
"""The size of a tag's type, as a share of the tag's height."""
LEAST_TAG_TYPE_PT = 6
RIM_SHARE = 0.07
"""The width of the white rim that sets a tag off from coloured ground, as a share of its height."""
ARROWHEAD_WIDTHS = 1.5
"""The length of an arrow's head, in widths of its shaft. The head is half as wide again as it is long."""


def end_colour(style: Style, *, is_finish: bool) -> str:
    """Return the colour of the tag and the arrow at the start, or at the finish."""
    if style.is_black:
        return BLACK
    return FINISH_RED if is_finish else START_GREEN


def least_tag_height(style: Style, scale: float) -> float:
    """Return the height in units of the smallest tag that can be read, at this many points to a unit."""
    return max(style.least_type, LEAST_TAG_TYPE_PT) / TYPE_SHARE / scale


def tag_box(words: str, centre: Point, height: float, style: Style, least_type: float = 0) -> Box:
    """Return the box of a tag. It is as wide as its words need, and higher if `least_type` asks for that.

    All lengths are in the drawing's units. Words that no font of the style can letter have an empty box.
    """
    text, font = _lettering(words, style)
    if not text:
        return Box(*centre, *centre)
    height = max(height, least_type / TYPE_SHARE)
    return Box.centred(centre, height * (0.9 + TYPE_SHARE * font_for_text(text, font).width_of(text)), height)


def tag_marks(
    words: str, centre: Point, height: float, style: Style, least_type: float = 0, *, is_finish: bool = False
) -> Iterator[Mark]:
    """Yield a rounded tag with the words in white capitals, which fills its `tag_box`."""
    text, font = _lettering(words, style)
    if not text:
        return
    box = tag_box(words, centre, height, style, least_type)
    face = box.grown(-RIM_SHARE * box.height)
    yield Fill([rounded_box(box, box.height / 2)], WHITE)
    yield Fill([rounded_box(face, face.height / 2)], end_colour(style, is_finish=is_finish))
    yield Label(text, centre, TYPE_SHARE * box.height, WHITE, font)


def plump_arrow(
    tail: Point, tip: Point, width: float, colour: str, least_line: float = 0, *, corner: Point | None = None
) -> Iterator[Mark]:
    """Yield an arrow with round corners and a shaft of this width. It bends toward `corner`, if given one."""
    width = max(width, least_line)
    rounding = max(0.4 * width, least_line)
    corner = corner or tail
    heading = direction(corner, tip)
    sideways = -heading[1], heading[0]
    point = move_point(tip, heading, -rounding / 2)
    neck = move_point(tip, heading, -ARROWHEAD_WIDTHS * width)
    head: Run = (point, *(move_point(neck, sideways, side * 0.95 * width) for side in (-1, 1)), point)
    curve = (*point_between(tail, corner, 0.7), *point_between(neck, corner, 0.7), *neck)
    yield Stroke([(tail, neck if corner == tail else curve)], colour, width)
    yield Fill([head], colour, spread=rounding)


def _lettering(words: str, style: Style) -> tuple[str, Path | None]:
    """Return a tag's text and the first font that has its letters, or no text if none has."""
    for font in (faces_of(TAG_FAMILY)[0].file, style.text_font, style.font):
        if text := text_for_label(words.upper(), font):
            return text, font
    return "", None
