"""Turns the HTML in which a quiz program keeps a question into plain text."""

import re
from html import unescape

TAG = re.compile(r"</?([a-z]\w*+)[^<>]*+>", re.IGNORECASE)
LINE_BREAKING_TAGS = ("br", "div", "p", "li", "td")
SUPERSCRIPT_OR_SUBSCRIPT = re.compile(r"<(sup|sub)>([^<>]*+)</\1>")
SCRIPTS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋")}
"""For each tag, this has the mark that stands for it in plain text, and its forms of `PLAIN_SIGNS`."""
PLAIN_SIGNS = "0123456789+-"


def html_to_text(html: str) -> str:
    """Return the words of some HTML. An exponent stays one, so that 3² does not become 32."""
    scripted = SUPERSCRIPT_OR_SUBSCRIPT.sub(lambda match: _as_script(match[1], match[2]), html)
    return unescape(TAG.sub(lambda tag: " " if tag[1].lower() in LINE_BREAKING_TAGS else "", scripted))


def _as_script(tag: str, text: str) -> str:
    """Return a superscript or a subscript in small characters, or else in the form `^(text)`."""
    mark, signs = SCRIPTS[tag]
    return (
        text.translate(str.maketrans(PLAIN_SIGNS, signs))
        if set(text) <= set(PLAIN_SIGNS)
        else f"{mark}({text})"
    )
