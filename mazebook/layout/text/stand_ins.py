"""Replaces what no font has in the HTML of pages: an emoji by its drawing, and an odd hyphen by a plain one.

A computer's own emoji font would differ from one to the next, and its pictures are see-through.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from mazebook.art import PICTURE_SIDE
from mazebook.draw import Drawing, Spot, Style, picture_marks
from mazebook.layout.placed_art import EMOJI_LAYER
from mazebook.layout.templates import css_string
from mazebook.layout.text.printed_text import letters_of, split_at_emoji
from mazebook.presets.fonts import HYPHEN_STAND_INS

MARKUP = re.compile(r"(<style\b.*?</style>|<title\b.*?</title>|<svg\b.*?</svg>|<[^<>]*>)", re.DOTALL)
ESCAPED_IN_CSS = re.compile(r'"(?:[\w .,-]|\\[0-9a-f]{6} )*"')
"""A string as the `css` filter writes it."""
EMOJI_HTML = (
    '<object data="{}" style="display: inline-block; width: .94em; height: .94em; '
    'margin: -.2em .03em; vertical-align: .1em"></object>'
)
"""An emoji is no `<img>`, so that no rule for a page's pictures moves it. It never makes its line higher."""
LINE_WIDTH = PICTURE_SIDE / 22
"""The least width of a drawing's lines, which is that of a light letter's stem."""


def with_stand_ins(html: str, address_of: Callable[[str], str]) -> str:
    """Return the HTML with each emoji in its words as a picture. A running head goes without its emoji."""
    pieces = MARKUP.split(html)
    pieces[::2] = [_replace_in_words(words, address_of) for words in pieces[::2]]
    pieces[1::2] = map(_replace_in_markup, pieces[1::2])
    return "".join(pieces)


@lru_cache(maxsize=256)
def emoji_drawing(emoji: str, style: Style) -> Drawing:
    """Return the drawing that stands for an emoji in a line of words."""
    spot = Spot((PICTURE_SIDE / 2, PICTURE_SIDE / 2), PICTURE_SIDE / 2)
    return Drawing(spot.box, {EMOJI_LAYER: list(picture_marks(emoji, spot, style, LINE_WIDTH))})


def _replace_in_words(words: str, address_of: Callable[[str], str]) -> str:
    if words.isascii():
        return words
    words = words.translate(HYPHEN_STAND_INS)
    drawn = "".join(
        EMOJI_HTML.format(address_of(picture)) if picture else piece
        for piece, picture in split_at_emoji(words)
    )
    # One element round it all, or a flex box would spread the words and the pictures apart.
    return words if drawn == words else f"<with-emoji>{drawn}</with-emoji>"


def _replace_in_markup(markup: str) -> str:
    """Take the emoji out of the running heads that a style sheet or a `data-head` attribute holds."""
    if markup.startswith("<style"):
        return ESCAPED_IN_CSS.sub(_replace_in_css_string, markup)
    return re.sub(r'(?<= data-head=")[^"]*', lambda head: letters_of(head[0]), markup)


def _replace_in_css_string(string: re.Match[str]) -> str:
    text = re.sub(r"\\(\w{6}) ", lambda escape: chr(int(escape[1], 16)), string[0][1:-1])
    plain = letters_of(text)
    return string[0] if plain == text else css_string(plain)
