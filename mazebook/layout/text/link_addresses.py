"""Paper cannot be clicked, so a link prints its address after its words."""

import re
from html import escape, unescape

from mazebook.compose.documents import Document
from mazebook.spec.prose import plain_text

OUTSIDE_LINK = re.compile(r'<a href="((?:https?|mailto|tel):[^"]*)"[^>]*>(.*?)</a>', re.I | re.S)


def with_addresses(html: str) -> str:
    """Each address once, and not where the words already give it."""
    given: set[str] = set()

    def followed(link: re.Match[str]) -> str:
        address = re.sub("(?i)^(mailto|tel):", "", unescape(link[1]))
        words = plain_text(link[2])
        is_known = _bare(address) in given or _bare(address) == _bare(words)
        given.add(_bare(address))
        return link[0] if is_known else f'{link[0]} <span class="address">({escape(address)})</span>'

    return OUTSIDE_LINK.sub(followed, html)


def has_addresses(document: Document) -> bool:
    bodies = [document.spec.body, *(chapter.body for chapter in document.spec.chapters)]
    return any(with_addresses(body.html) != body.html for body in bodies)


def _bare(address: str) -> str:
    return re.sub(r"(?i)^(https?://)?(www\.)?|/$|\s", "", address)
