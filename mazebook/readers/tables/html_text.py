"""Turns the HTML in which a quiz program keeps a question into plain text."""

import re
from html import unescape

TAG = re.compile(r"</?([a-z]\w*+)[^<>]*+>", re.IGNORECASE)
LINE_BREAKING_TAGS = ("br", "div", "p", "li", "td")
SCRIPT = re.compile(r"<(sup|sub)>([^<>]*+)</\1>")
SCRIPTS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋")}
PLAIN_SIGNS = "0123456789+-"


def without_html(html: str) -> str:
    """Return the words of some HTML. An exponent stays one, so that 3² does not become 32."""
    scripted = SCRIPT.sub(lambda match: _as_script(match[1], match[2]), html)
    return unescape(TAG.sub(lambda tag: " " if tag[1].lower() in LINE_BREAKING_TAGS else "", scripted))


def _as_script(tag: str, text: str) -> str:
    mark, signs = SCRIPTS[tag]
    if set(text) <= set(PLAIN_SIGNS):
        return text.translate(str.maketrans(PLAIN_SIGNS, signs))
    return f"{mark}({text})"
