"""Paints further pages from one that WeasyPrint has laid out, with other words, pictures and links.

The model page is recorded as it is painted. A repeat replays that, and has WeasyPrint paint only the
fields that differ. Wherever a new field could have changed the layout, the page is a misfit instead, and
gets a layout of its own. `repeats.py` says which pages are models and which are repeats.
"""

from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from mazebook.pdf.typesetting.layout_boxes import is_a, is_painted
from mazebook.pdf.typesetting.model_fields import ModelFields
from mazebook.pdf.typesetting.part_sources import GapImage
from mazebook.pdf.typesetting.repeats import HtmlSection, Repeats
from mazebook.pdf.typesetting.text_lines import MisfitError
from mazebook.system import libraries

KNOWN_VERSIONS = ("70.0",)
"""The versions of WeasyPrint whose painting the stencil was checked against, by test_repeats.py."""


def knows_weasyprint() -> bool:
    """Return whether stencils are safe with this WeasyPrint. If not, every page must be laid out."""
    return libraries.weasyprint().__version__ in KNOWN_VERSIONS


def is_as_planned(pages: list[Any], elements: Mapping[HtmlSection, Any]) -> bool:
    """Return whether each section has just its planned pages. The first is no model, and may show more."""
    planned = [element for section, element in elements.items() for _ in range(section.length)]
    return len(pages) == len(planned) and all(map(_shows_only, pages[1:], planned[1:]))


def insert_repeats(
    laid_out: list[Any],
    elements: Mapping[HtmlSection, Any],
    repeats: Repeats,
    images: Mapping[str, GapImage],
    misfits: set[int],
) -> list[Any]:
    """Return all the pages of a part. A repeat that cannot be painted will add its number to `misfits`."""
    pages = dict(zip(repeats.page_numbers, laid_out))
    for model in set(repeats.models.values()):
        pages[model.page] = Stencil(ModelFields(pages[model.page], model, elements[model], images))
    for section, model in repeats.models.items():
        pages[section.page] = RepeatedPage(pages[model.page], section, misfits)
    return [pages[number] for number in sorted(pages)]


class PaintedBox(NamedTuple):
    """How a run of text or a picture was painted on the model page."""

    operators: slice  # Of the page's operators.
    page_matrix: Any
    text_matrix: Any = None  # A picture has none.


class Stencil:
    """A model page that records how it is painted. It stands in for that page in WeasyPrint's document."""

    def __init__(self, fields: ModelFields) -> None:
        self.fields = fields
        self._operators: list[bytes] = []
        self._painted: dict[int, PaintedBox] = {}  # By the id of the box.

    def __getattr__(self, name: str) -> Any:
        return getattr(self.fields.page, name)

    def paint(self, page_stream: Any, scale: float) -> None:
        """Paint the model page, and note which operators WeasyPrint writes for each text and each picture."""
        first = len(page_stream.stream)
        drawing = libraries.weasyprint().draw
        originals = drawing.text.draw_first_line, drawing.draw_replacedbox

        def record(draw: Any, stream: Any, box: Any, *more: Any) -> Any:
            start = len(stream.stream)
            stream._current_font = None  # Each run must name its font, as the run before it may be replaced.
            result = draw(stream, box, *more)
            if stream is page_stream:
                operators = slice(start - first, len(stream.stream) - first)
                self._painted[id(box)] = PaintedBox(operators, stream.ctm, *more[-1:])
            return result

        drawing.text.draw_first_line, drawing.draw_replacedbox = (partial(record, draw) for draw in originals)
        try:
            self.fields.page.paint(page_stream, scale)
        finally:
            drawing.text.draw_first_line, drawing.draw_replacedbox = originals
        self._operators = page_stream.stream[first:]

    def paint_repeat(self, section: HtmlSection, stream: Any) -> None:
        """Replay the model's operators with the section's fields in them, or raise `MisfitError`."""
        new_boxes = self.fields.boxes_for(section)
        if not new_boxes.keys() <= self._painted.keys():  # Hidden, or in a group with a stream of its own.
            raise MisfitError
        replayed = 0
        for key, painted in self._painted.items():
            if key in new_boxes:
                stream.stream += self._operators[replayed : painted.operators.start]
                replayed = painted.operators.stop
                _paint_instead(new_boxes[key], painted, stream)
        stream.stream += self._operators[replayed:]


class RepeatedPage:
    """A page of WeasyPrint's document that is painted from a stencil."""

    def __init__(self, stencil: Stencil, section: HtmlSection, misfits: set[int]) -> None:
        self._stencil = stencil
        self._section = section
        self._misfits = misfits
        self.links = stencil.fields.links_for(section)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stencil, name)

    def paint(self, stream: Any, scale: float) -> None:
        try:
            self._stencil.paint_repeat(self._section, stream)
        except MisfitError:
            self._misfits.add(self._section.page)


def _paint_instead(box: Any, painted: PaintedBox, stream: Any) -> None:
    """Have WeasyPrint paint a new box in the state in which it painted the model's."""
    drawing = libraries.weasyprint().draw
    stream._current_font = None
    stream._ctm_stack[-1] = painted.page_matrix
    if not painted.text_matrix:
        drawing.draw_replacedbox(stream, box)
        return
    matrix = copy(painted.text_matrix)
    matrix[2] = [box.position_x, *matrix[2][1:]]
    if drawing.text.draw_first_line(stream, box, "clip", "none", matrix):
        raise MisfitError  # The font has pictures for letters.


def _shows_only(page: Any, element: Any) -> bool:
    """Return whether nothing round a section's element leaves a mark, which could differ on the last page."""
    box = page._page_box.children[0]
    while box.element is not element:
        is_plain = is_a(box, "BlockBox") and not is_painted(box) and not box.style["transform"]
        if not is_plain or len(box.children) != 1:
            return False
        box = box.children[0]
    return True
