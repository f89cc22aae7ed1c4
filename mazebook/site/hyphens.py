"""Marks where a long word may break. Browsers' own hyphenation varies, and some lack the dictionaries."""

import re

import pyphen
from markupsafe import Markup

from mazebook.layout.text.fitting import SOFT_HYPHEN

LONG_WORD = re.compile(r"[^\W\d_]{12,}")
"""A shorter word fits the narrowest tile."""
LONG_WORD_OF_PROSE = re.compile(r"[^\W\d_]{16,}")
"""A shorter word fits the narrowest screen, even in a heading."""
NOT_PROSE = re.compile(r"(<code\b.*?</code>|<table\b.*?</table>|<[^>]*>|&\w+;)", re.DOTALL)
"""Code is copied as it stands, and a wide table scrolls."""


def hyphenated(text: str, language: str) -> Markup:
    """Return plain text or a body as HTML, with soft hyphens in its long words.

    site.css keeps each `<long-word>` whole, unless it is wider than a line.
    """
    dictionary = pyphen.language_fallback(language)
    if not dictionary:
        return Markup.escape(text)

    def add_hyphens(word: re.Match[str]) -> str:
        broken = pyphen.Pyphen(lang=dictionary, left=3, right=3).inserted(word[0], SOFT_HYPHEN)
        return f"<long-word>{broken}</long-word>"

    long_word = LONG_WORD_OF_PROSE if isinstance(text, Markup) else LONG_WORD
    parts = NOT_PROSE.split(str(Markup.escape(text)))
    parts[::2] = [long_word.sub(add_hyphens, part) for part in parts[::2]]  # The odd parts are not prose.
    return Markup("".join(parts))
