"""Sets a few paragraphs in larger type, and finds what room they leave for an ornament."""

import re
from typing import NamedTuple

from mazebook.layout.book.ornaments import LEAST_ORNAMENT_EMS
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import PageMeasures
from mazebook.spec.prose import Prose, plain_text

# These repeat the style sheets.
LINE_HEIGHT_EMS = 1.45
PARAGRAPH_GAP_EMS = 0.8
TEXT_WIDTH_EMS = 30
NOT_WORDS = re.compile(r"<(img|figure|table|pre|h\d|hr|section)\b")
"""Matches the elements whose height cannot be worked out from their words."""


class ShortText(NamedTuple):
    """The enlarged type and the width of a text that would otherwise leave its page mostly empty."""

    size: float
    width: float
    spare: float  # The height that is left below the text.


def height_in_ems(html: str, width: float, size: float, context: PageContext) -> float:
    """Return the height of some paragraphs and lists, if each line ends an em short for safety."""
    blocks = map(plain_text, re.split(r"</p>|</li>|<br\s*/?>", html))
    line_counts = (context.text_type.line_count(block, width - size, size) for block in blocks)
    return sum(LINE_HEIGHT_EMS * count + PARAGRAPH_GAP_EMS for count in line_counts if count)


def enlarge_if_short(
    prose: Prose, room: float, measures: PageMeasures, context: PageContext
) -> ShortText | None:
    """Return larger type for a text, if it is words alone and leaves an ornament much of `room`."""
    html = "" if prose.figures else context.prose_html(prose)
    if prose.figures or NOT_WORDS.search(html):
        return None
    for size in (1.4 * measures.em, 1.25 * measures.em):
        width = min(measures.width, TEXT_WIDTH_EMS * size)
        spare = room - height_in_ems(html, width, size, context) * size - 1.8 * size - 2 * measures.em
        if spare > max(0.2 * measures.height, LEAST_ORNAMENT_EMS * measures.em):
            return ShortText(size, width, spare)
    return None
