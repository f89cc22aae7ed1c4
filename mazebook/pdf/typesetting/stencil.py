"""Makes further pages from one that WeasyPrint has laid out, with other words, pictures and links.

The model page is recorded as it is painted. A repeat replays that, and has WeasyPrint paint only the
fields that differ. Wherever a new field could have changed the layout, the page is a misfit instead.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from mazebook.layout.laid_out_pages import PAGE_SCHEME
from mazebook.pdf.typesetting.layout_boxes import Branch, branches, is_a, is_length, is_painted
from mazebook.pdf.typesetting.repeats import HtmlSection
from mazebook.pdf.typesetting.text_lines import SPACES, Line, MisfitError
from mazebook.system import libraries

FOLIO = (("counter()", ("page", "decimal")),)
ART = re.compile(r"art/\d+")


class Painted(NamedTuple):
    """How a run of text or a picture was painted on the model page."""

    operators: slice
    to_page: Any
    text_matrix: Any = None


class Stencil:
    """Stands in for its page in WeasyPrint's document."""

    def __init__(self, page: Any, section: HtmlSection, element: Any, images: Mapping[str, Any]) -> None:
        self._page, self._section, self._element, self._images = page, section, element, images
        self._operators: list[bytes] = []
        self._painted: dict[int, Painted] = {}  # By the id of the box.
        self._lines: dict[int, Line] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._page, name)

    def paint(self, stream: Any, scale: float) -> None:
        first = len(stream.stream)
        with self._noting_fields(stream, first):
            self._page.paint(stream, scale)
        self._operators = stream.stream[first:]

    def links_for(self, section: HtmlSection) -> list[tuple[Any, ...]]:
        """A picture or a block inside a link has an area of its own."""
        targets = {inner: to for link, to in zip(self._link_elements, section.links) for inner in link.iter()}
        return [(kind, targets.get(box.element, to), area, box) for kind, to, area, box in self._page.links]

    def repeat(self, section: HtmlSection, stream: Any) -> None:
        if [link.get("href") for link in self._link_elements] != self._section.links:
            raise MisfitError
        drawing, new = libraries.weasyprint().draw, dict(self._new_pictures(section))
        for line, words in self._new_words(section).items():
            new |= line.with_words(words)
        if not new.keys() <= self._painted.keys():  # Hidden, or in a group with a stream of its own.
            raise MisfitError
        done = 0
        for key, (operators, to_page, matrix) in self._painted.items():
            if box := new.get(key):
                stream.stream += self._operators[done : operators.start]
                done, stream._current_font, stream._ctm_stack[-1] = operators.stop, None, to_page
                if not matrix:
                    drawing.draw_replacedbox(stream, box)
                    continue
                (matrix := copy(matrix))[:] = [*matrix[:2], [box.position_x, *matrix[2][1:]]]
                if drawing.text.draw_first_line(stream, box, "clip", "none", matrix):
                    raise MisfitError  # The font has pictures for letters.
        stream.stream += self._operators[done:]

    @contextmanager
    def _noting_fields(self, page_stream: Any, first: int) -> Iterator[None]:
        drawing = libraries.weasyprint().draw
        draw_text, draw_image = drawing.text.draw_first_line, drawing.draw_replacedbox

        def noted(draw: Any, stream: Any, box: Any, *more: Any) -> Any:
            # Each run of text names its font, as the run before it may be replaced.
            start, stream._current_font = len(stream.stream), None
            result = draw(stream, box, *more)
            if stream is page_stream:
                operators = slice(start - first, len(stream.stream) - first)
                self._painted[id(box)] = Painted(operators, stream.ctm, *more[-1:])
            return result

        drawing.text.draw_first_line = lambda *arguments: noted(draw_text, *arguments)
        drawing.draw_replacedbox = lambda *arguments: noted(draw_image, *arguments)
        try:
            yield
        finally:
            drawing.text.draw_first_line, drawing.draw_replacedbox = draw_text, draw_image

    def _new_words(self, section: HtmlSection) -> dict[Line, dict[int, str]]:
        changes: list[tuple[Branch | None, str]] = [(branch, str(section.page)) for branch in self._folios]
        for old, new, branch in zip(self._section.words, section.words, self._text_branches):
            changes += [(branch, new)] if new != old else []
        lines: defaultdict[Line, dict[int, str]] = defaultdict(dict)
        for branch, words in changes:
            if not branch:
                raise MisfitError
            key = id(next(box for box in reversed(branch) if is_a(box, "LineBox")))
            if key not in self._lines:
                self._lines[key] = Line(branch)
            lines[self._lines[key]][id(branch[-1])] = words
        return lines

    def _new_pictures(self, section: HtmlSection) -> Iterator[tuple[int, Any]]:
        for old, new, boxes in zip(self._section.pictures, section.pictures, self._image_boxes):
            if new == old:
                continue
            if len(boxes) != 1:
                raise MisfitError
            style, image = boxes[0].style, self._images[new]
            is_placed = (
                style["position"] == "absolute" and is_length(style["width"]) and is_length(style["height"])
            )
            if not is_placed and image.size != boxes[0].replacement.size:
                raise MisfitError
            (box := copy(boxes[0])).replacement = image
            yield id(boxes[0]), box

    @cached_property
    def _link_elements(self) -> list[Any]:
        return [link for link in self._element.iter("a") if link.get("href", "").startswith(PAGE_SCHEME)]

    @cached_property
    def _branches(self) -> list[Branch]:
        found = list(branches(self._page._page_box))
        if any(branch[-1].is_floated() for branch in found):  # Text makes way for it.
            raise MisfitError
        return found

    @cached_property
    def _folios(self) -> list[Branch]:
        texts = (branch for branch in self._branches if is_a(branch[-1], "TextBox"))
        return [b for b in texts if is_a(b[1], "MarginBox") and tuple(b[1].style["content"]) == FOLIO]

    @cached_property
    def _text_branches(self) -> list[Branch | None]:
        """For each of the section's words, the way down to its box. None if it has several, or none."""
        boxes: defaultdict[Any, list[Branch]] = defaultdict(list)
        for branch in self._branches:
            box = branch[-1]
            if is_a(box, "TextBox") and box.text.strip(SPACES) and "::" not in (box.element_tag or ""):
                boxes[box.element].append(branch)
        texts = list(_texts(self._element))
        if [text for _, text in texts] != self._section.words:
            raise MisfitError
        counts = Counter(element for element, _ in texts)
        whole = {element: iter(own) for element, own in boxes.items() if len(own) == counts[element]}
        found = [(next(whole[element]) if element in whole else None, text) for element, text in texts]
        return [branch if branch and Line.shows(branch[-1], text) else None for branch, text in found]

    @cached_property
    def _image_boxes(self) -> list[list[Any]]:
        elements = [image for image in self._element.iter("img") if ART.fullmatch(image.get("src", ""))]
        if [element.get("src") for element in elements] != self._section.pictures:
            raise MisfitError
        boxes = [branch[-1] for branch in self._branches if is_a(branch[-1], "ReplacedBox")]
        return [[box for box in boxes if box.element is element] for element in elements]


class Repeat:
    """A page of WeasyPrint's document that is painted from a stencil."""

    def __init__(self, stencil: Stencil, section: HtmlSection, misfits: set[int]) -> None:
        self._stencil, self._section, self._misfits = stencil, section, misfits
        self.links = stencil.links_for(section)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stencil, name)

    def paint(self, stream: Any, scale: float) -> None:
        try:
            self._stencil.repeat(self._section, stream)
        except MisfitError:
            self._misfits.add(self._section.page)


def shows_only(page: Any, section: Any) -> bool:
    """False if what lies round the section's element leaves a mark, which may differ on the last page."""
    box = page._page_box.children[0]
    while box.element is not section:
        is_plain = is_a(box, "BlockBox") and not is_painted(box) and not box.style["transform"]
        if not is_plain or len(box.children) != 1:
            return False
        (box,) = box.children
    return True


def _texts(element: Any) -> Iterator[tuple[Any, str]]:
    """In the order of the HTML, each with the element that holds it."""
    if text := (element.text or "").strip(SPACES):
        yield element, text
    for child in element:
        yield from _texts(child)
        if text := (child.tail or "").strip(SPACES):
            yield element, text
