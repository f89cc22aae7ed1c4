"""Reads from WeasyPrint's boxes what did not fit. Words that it drops leave no trace in the PDF."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mazebook.pdf.parts import Mishap
from mazebook.system import libraries

NOT_PROSE = ("head", "style", "script", "svg", "object")


def overflows(document: Any) -> bool:
    """Whether an element marked `data-fits` is too low for what it holds, or goes on to another page."""

    def bottom(box: Any) -> float:
        return float(box.border_box_y() + box.border_height())

    holders = [(page, box) for page, box in _boxes(document) if "data-fits" in box.element.attrib]
    pages = Counter(element for element, _ in {(box.element, page) for page, box in holders})
    return any(count > 1 for count in pages.values()) or any(
        bottom(child) > bottom(holder) + 1 for _, holder in holders for child in holder.children
    )


def missing_words(html: Any, document: Any, first_page: int) -> list[Mishap]:
    """Of each element that has fewer letters on the pages than in the HTML, unless a style hides it."""
    letters, pages, last = Counter[Any](), {}, 0
    for page, box in _boxes(document):
        letters[box.element] += _letters(getattr(box, "text", ""))
        pages[box.element] = page

    def short(element: Any, styles: Any) -> Iterator[Mishap]:
        nonlocal last
        if not isinstance(element.tag, str) or element.tag.rpartition("}")[2] in NOT_PROSE:
            return
        if styles and (styles(element)["display"] == ("none",) or not styles(element)["font_size"]):
            return
        last = pages.get(element, last)
        text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if letters[element] < _letters(text):
            problem = "is cut short" if letters[element] else "is missing"
            yield Mishap(first_page + last, " ".join(text.split()), problem)
        for child in element:
            yield from short(child, styles)

    if not any(short(html.etree_element, None)):
        return []
    # Styles are slow to compute again, so they are asked only now.
    return list(short(html.etree_element, libraries.weasyprint().css.get_all_computed_styles(html)))


def _boxes(document: Any) -> Iterator[tuple[int, Any]]:
    for index, page in enumerate(document.pages):
        boxes = page._page_box.descendants(placeholders=True)
        yield from ((index, box) for box in boxes if box.element is not None)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
