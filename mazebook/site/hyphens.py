"""Where a long word may break. Browsers' own hyphenation varies, and some lack the dictionaries."""

import re

import pyphen
from markupsafe import Markup

from mazebook.presentation.text_fitting import SOFT_HYPHEN

LONG_WORD = re.compile(r"([^\W\d_]{12,})")
"""A shorter one fits the narrowest tile."""


def hyphenated(text: str, language: str) -> Markup:
    """As HTML. site.css keeps each `<long-word>` whole, unless it is wider than a line."""
    if not (dictionary := pyphen.language_fallback(language)):
        return Markup.escape(text)

    def marked(word: str) -> Markup:
        broken = pyphen.Pyphen(lang=dictionary, left=3, right=3).inserted(word, SOFT_HYPHEN)
        return Markup("<long-word>{}</long-word>").format(broken)

    return Markup().join(
        marked(part) if LONG_WORD.fullmatch(part) else part for part in LONG_WORD.split(text)
    )
