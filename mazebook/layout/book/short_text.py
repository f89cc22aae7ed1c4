"""Sets a few paragraphs larger, and finds what room they leave for an ornament."""

import re
from typing import NamedTuple

from mazebook.layout.book.ornaments import LEAST_ORNAMENT
from mazebook.layout.book.page import Book
from mazebook.layout.page_context import PageContext
from mazebook.spec.prose import Prose, plain_text

LEADING, GAP, MEASURE = 1.45, 0.8, 30
"""In ems of the text, as the style sheets have them: a line, the space after a paragraph, and its width."""
NOT_WORDS = re.compile(r"<(img|figure|table|pre|h\d|hr|section)\b")


class ShortText(NamedTuple):
    size: float
    width: float
    spare: float  # The height that is left below it.


def height_in_ems(html: str, width: float, size: float, context: PageContext) -> float:
    """Of paragraphs and lists, with an em of each line to spare."""
    blocks = map(plain_text, re.split(r"</p>|</li>|<br\s*/?>", html))
    lines = (context.text_type.line_count(block, width - size, size) for block in blocks)
    return sum(LEADING * count + GAP for count in lines if count)


def short_text(prose: Prose, room: float, book: Book, context: PageContext) -> ShortText | None:
    """None unless it is words alone, and leaves an ornament a good part of `room`."""
    measures, html = book.measures, "" if prose.figures else context.prose(prose)
    if prose.figures or NOT_WORDS.search(html):
        return None
    for size in (1.4 * measures.em, 1.25 * measures.em):
        width = min(measures.width, MEASURE * size)
        height = height_in_ems(html, width, size, context) * size
        spare = room - height - 1.8 * size - 2 * measures.em
        if spare > max(0.2 * measures.height, LEAST_ORNAMENT * measures.em):
            return ShortText(size, width, spare)
    return None
