"""Corrects the links of WeasyPrint's pages. Each link is a tuple of its kind, target, area and box."""

from collections import defaultdict
from typing import Any

from mazebook.layout.laid_out_pages import PAGE_SCHEME
from mazebook.pdf.typesetting.layout_boxes import is_a
from mazebook.pdf.typesetting.part_sources import BASE_URL


def drop_nested_links(pages: list[Any]) -> None:
    """Remove the links of bold or other styled words, which already lie in the area of their `<a>`."""
    for page in pages:
        page.links = [
            (*link, box) for *link, box in page.links if box.element_tag == "a" or not is_a(box, "InlineBox")
        ]


def link_by_page(pages: list[Any], first_page: int) -> None:
    """Turn each link to an anchor into a link to its page, as anchors would not survive binding."""
    pages_with_anchor = defaultdict(list)
    for index, page in enumerate(pages):
        for anchor in page.anchors:
            pages_with_anchor[anchor].append(index)
    for index, page in enumerate(pages):
        links = []
        for kind, target, area, box in page.links:
            if kind == "internal" and target in pages_with_anchor:
                nearest = min(reversed(pages_with_anchor[target]), key=lambda other: abs(other - index))
                links.append(("external", f"{PAGE_SCHEME}{first_page + nearest}", area, box))
            elif kind == "external" and not target.startswith(BASE_URL):
                links.append((kind, target, area, box))
        page.links = links
        page.anchors = {}
