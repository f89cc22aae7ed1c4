"""Prints the address of a link after its words, as paper cannot be clicked."""

import re
from html import escape, unescape

from mazebook.compose.documents import Document
from mazebook.spec.prose import plain_text

OUTSIDE_LINK = re.compile(r'<a href="((?:https?|mailto|tel):[^"]*)"[^>]*>(.*?)</a>', re.I | re.S)


def with_addresses(html: str) -> str:
    """Return the HTML with each address after its first link, unless that link's words already give it."""
    printed: set[str] = set()

    def add_address(link: re.Match[str]) -> str:
        address = re.sub("(?i)^(mailto|tel):", "", unescape(link[1]))
        is_known = _normalise(address) in {*printed, _normalise(plain_text(link[2]))}
        printed.add(_normalise(address))
        return link[0] if is_known else f'{link[0]} <span class="address">({escape(address)})</span>'

    return OUTSIDE_LINK.sub(add_address, html)


def has_addresses(document: Document) -> bool:
    """Return whether a document's body or chapters have a link whose address would be printed."""
    bodies = [document.spec.body, *(chapter.body for chapter in document.spec.chapters)]
    return any(with_addresses(body.html) != body.html for body in bodies)


def _normalise(address: str) -> str:
    """Return an address without the parts that people leave out when they write one."""
    return re.sub(r"(?i)^(https?://)?(www\.)?|/$|\s", "", address)
