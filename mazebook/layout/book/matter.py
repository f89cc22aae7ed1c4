"""What the pages of `front` and `back` share."""

from dataclasses import dataclass, field
from typing import ClassVar

from mazebook.core.geometry import Box
from mazebook.draw.style import Style
from mazebook.layout.book.page import SPACED, Book, Page
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import Margins, Measures
from mazebook.spec.specs import MatterSpec


@dataclass(frozen=True)
class Matter(Page):
    has_running_head = False
    label: ClassVar[str] = ""  # Of its heading in the contents.
    runs_on: ClassVar[bool] = False  # Whether a second of its kind may be the back of the first.

    source: MatterSpec = field(kw_only=True)
    place: str = ""  # Such as `back.2`.

    @property
    def name(self) -> str:
        return self.place

    def fitted_heading(self, book: Book, context: PageContext) -> tuple[float, float]:
        """The size of its label as a heading, and the height that this takes."""
        words, face = book.document.spec.look.labels[self.label], context.heading_type
        width, em = book.measures.width, display_em(book.measures)
        size = heading_size(words, width, 3 * em, 2.6 * em, book, context)
        return size, face.line_count(words, SPACED * width, size) * size * face.leading

    def box_within(self, margins: Margins, measures: Measures) -> Box:
        """From the top left of the text, where templates count from."""
        box, text = (one.box(measures.paper, self.page) for one in (margins, measures.text))
        return Box(box.left - text.left, box.top - text.top, box.right - text.left, box.bottom - text.top)


def display_em(measures: Measures) -> float:
    """The type of a page with few words: larger on large paper, and never below that of the text."""
    return max(measures.em, min(measures.width / 26, measures.height / 36))


def first_style(book: Book) -> Style:
    """With the pictures of the first maze."""
    return paper_style(book.document.spec, next(iter(book.document.puzzles), None))


def heading_size(
    text: str, width: float, height: float, most: float, book: Book, context: PageContext
) -> float:
    face = context.heading_type
    most = min(most, face.unbroken_size(text, SPACED * SPACED * width))
    return face.size_within(text, SPACED * SPACED * width, height, most, book.measures.em)
