"""Defines what is shared by the pages of front and back matter, which authors list in `front` and `back`."""

from dataclasses import dataclass, field
from typing import ClassVar

from mazebook.core import Box
from mazebook.draw import Style
from mazebook.layout.book.page import HEADING_SHARE, Page, PaginatedBook, Variables
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import Margins, PageMeasures
from mazebook.spec.specs import DocumentSpec, MatterSpec


@dataclass(frozen=True)
class MatterPage(Page):
    """A page of front matter or back matter, which is made from one item of `front` or `back`."""

    has_running_head = False
    label: ClassVar[str] = ""  # The key in `labels` of its heading, if it has one.
    runs_on: ClassVar[bool] = False  # Whether a second page of its kind may be the back of the first.

    source: MatterSpec = field(kw_only=True)
    name: str = ""  # Its id, which here is the list and the index of its item, such as `back.2`.

    @classmethod
    def of(cls, spec: DocumentSpec, source: MatterSpec, item_name: str, *, follows_same_kind: bool) -> Page:
        """Make the page for an item. `follows_same_kind` is true if the item before it is of its kind."""
        continues = follows_same_kind and cls.runs_on
        return cls(
            on_right=spec.keys.single_sided or not continues,
            heading="" if continues else source.title or spec.look.labels.get(cls.label, ""),
            file=source.start.file,
            source=source,
            name=item_name,
        )

    def measure_heading(self, book: PaginatedBook, context: PageContext) -> tuple[float, float]:
        """Return the size of type for the page's label as its heading, and the height that this takes."""
        words = book.spec.look.labels[self.label]
        em = display_em(book.measures)
        size = heading_size(words, book.measures.width, 3 * em, 2.6 * em, book, context)
        return size, heading_height(words, size, book, context)

    def box_within(self, margins: Margins, measures: PageMeasures) -> Box:
        """Return the box within these margins, from the top left of the text, where templates count from."""
        box = margins.box(measures.paper, self.page)
        text = measures.text.box(measures.paper, self.page)
        return Box(box.left - text.left, box.top - text.top, box.right - text.left, box.bottom - text.top)


def display_em(measures: PageMeasures) -> float:
    """Return the size of type for a page with few words: that of the text, or more on large paper."""
    return max(measures.em, min(measures.width / 26, measures.height / 36))


def written_name(width: float, largest: float, book: PaginatedBook, context: PageContext) -> Variables | None:
    """Return the `text` and `size` of the name on a line to write on, if the book is for someone."""
    name = book.spec.keys.recipient
    size = context.heading_type.line_size(name, HEADING_SHARE * width, largest, 0.4 * largest)
    return {"text": name, "size": size} if name else None


def style_of_first_maze(book: PaginatedBook) -> Style:
    """Return the style of the book's first maze, which has its start and finish pictures."""
    return paper_style(book.spec, next(iter(book.document.puzzles), None))


def heading_size(
    text: str, width: float, height: float, largest: float, book: PaginatedBook, context: PageContext
) -> float:
    """Return the size of type, up to `largest`, at which a heading fits its room with no word broken."""
    usable_width = HEADING_SHARE * HEADING_SHARE * width
    largest = min(largest, context.heading_type.unbroken_size(text, usable_width))
    return context.heading_type.size_within(text, usable_width, height, largest, book.measures.em)


def heading_height(text: str, size: float, book: PaginatedBook, context: PageContext) -> float:
    """Return the height of a heading that has the whole width of the text."""
    lines = context.heading_type.line_count(text, HEADING_SHARE * book.measures.width, size)
    return lines * size * context.heading_type.leading
