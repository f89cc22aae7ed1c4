"""Reads from WeasyPrint's boxes what did not fit. Words that WeasyPrint drops leave no trace in the PDF."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mazebook.pdf.parts import UnreadableText
from mazebook.system import libraries

TAGS_WITHOUT_WORDS = ("head", "style", "script", "svg", "object")


def overflows(document: Any) -> bool:
    """Return whether an element marked `data-fits` is too low for its contents, or runs onto another page."""
    marked = [(page, box) for page, box in _boxes(document) if "data-fits" in box.element.attrib]
    page_counts = Counter(element for element, _ in {(box.element, page) for page, box in marked})
    return any(count > 1 for count in page_counts.values()) or any(
        _bottom(child) > _bottom(box) + 1 for _, box in marked for child in box.children
    )


def missing_words(html: Any, document: Any, first_page: int) -> list[UnreadableText]:
    """Return the words of each element that has fewer letters on the pages than in the HTML.

    An element that a style hides on purpose does not count.
    """
    letters_set = Counter[Any]()
    page_of = {}
    for page, box in _boxes(document):
        letters_set[box.element] += _count_letters(getattr(box, "text", ""))
        page_of[box.element] = page

    def find_missing(styles: Any) -> Iterator[UnreadableText]:
        page = 0
        for element in _visible_elements(html.etree_element, styles):
            page = page_of.get(element, page)  # An element with no box belongs with the one before it.
            text = "".join([element.text or "", *(child.tail or "" for child in element)])
            if letters_set[element] < _count_letters(text):
                problem = "is cut short" if letters_set[element] else "is missing"
                yield UnreadableText(first_page + page, " ".join(text.split()), problem)

    # Styles are slow to compute again, so they are asked only if something seems to be missing.
    if not any(find_missing(styles=None)):
        return []
    return list(find_missing(libraries.weasyprint().css.get_all_computed_styles(html)))


def _visible_elements(element: Any, styles: Any) -> Iterator[Any]:
    """Yield an element and all within it, but for those that hold no words, or that `styles` hide."""
    if not isinstance(element.tag, str) or element.tag.rpartition("}")[2] in TAGS_WITHOUT_WORDS:
        return
    if not styles or (styles(element)["display"] != ("none",) and styles(element)["font_size"]):
        yield element
        for child in element:
            yield from _visible_elements(child, styles)


def _boxes(document: Any) -> Iterator[tuple[int, Any]]:
    """Return each box that stands for an element, after the index of its page."""
    return (
        (index, box)
        for index, page in enumerate(document.pages)
        for box in page._page_box.descendants(placeholders=True)
        if box.element is not None
    )


def _bottom(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())


def _count_letters(text: str) -> int:
    return sum(map(str.isalnum, text))
