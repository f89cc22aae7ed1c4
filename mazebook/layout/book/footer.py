"""Fits the line of the key `footer` between the page numbers at the foot of a book's pages."""

from typing import NamedTuple

from mazebook.faults import refusal
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import LEAST_BOOK_TYPE_PT, PageMeasures

FOLIO_WIDTH_EMS = 3.6
"""A page number has this much room at either side, as book.css has it."""

USUAL_SIZE_EMS = 0.76


class Footer(NamedTuple):
    """The words at the foot of each page, with their size and the width that they may take, in points."""

    text: str
    size: float
    width: float


def footer_of(measures: PageMeasures, context: PageContext) -> Footer | None:
    """Return a book's footer, if it has one, and refuse one that is too long for a line."""
    spec, face = context.document.spec, context.text_type
    text = spec.keys.footer
    if not text:
        return None
    width = measures.width - 2 * FOLIO_WIDTH_EMS * measures.em
    size = face.line_size(text, width, USUAL_SIZE_EMS * measures.em, LEAST_BOOK_TYPE_PT)
    if face.width(text) * size > width + 0.01:
        most = len(face.clip_to_line(text, width, size)) - 1
        raise refusal(
            spec.where("footer"),
            f"the footer is too long for a line of this page; shorten it to {most} characters",
        )
    return Footer(text, size, width)
