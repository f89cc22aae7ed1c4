"""Lays out a certificate to fill in and cut out, within a frame of maze."""

from mazebook.core import Box
from mazebook.layout.book.matter import (
    MatterPage,
    display_em,
    heading_size,
    style_of_first_maze,
    written_name,
)
from mazebook.layout.book.ornaments import (
    FRAME_WIDTH_CELLS,
    draw_maze_frame,
    draw_rosette,
    flank_with_pictures,
)
from mazebook.layout.book.page import HEADING_SHARE, PaginatedBook, Variables
from mazebook.layout.page_context import PageContext


class CertificatePage(MatterPage):
    kind = "certificate"
    has_folio = False
    has_border = False

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        """Give the words the room that they need, and the rosette what is left, if that is enough."""
        em = display_em(book.measures)
        style = style_of_first_maze(book)
        cell = min(book.measures.paper) / 42  # The frame of maze is 42 cells across the shorter side.
        box = self.box_within(book.measures.safe.plus(cell), book.measures)
        # The words keep 1.6 cells clear of the frame.
        inner = box.grown(-(FRAME_WIDTH_CELLS + 1.6) * cell)
        # Words below the bottom margin would go on to the next page.
        inner = inner._replace(bottom=min(inner.bottom, book.measures.height - 1))
        words, spare = _fit_words(inner, em, book, context)
        height = min(0.75 * spare, 0.3 * inner.height)
        rosette = (
            flank_with_pictures(draw_rosette(style), inner.width, height, style) if spare > 2.5 * em else None
        )
        return words | {
            "em": em,
            "box": box,
            "inner": inner,
            "name": written_name(0.86 * inner.width, 2.4 * em, book, context),
            "frame": context.place(draw_maze_frame(box.width, box.height, cell, style)),
            "rosette": rosette and context.place(rosette),
            "rosette_height": height,
            "is_signed": spare >= 0,
        }


def _fit_words(box: Box, em: float, book: PaginatedBook, context: PageContext) -> tuple[Variables, float]:
    """Return the template's variables for the words in this box, and the height that they leave over."""
    count = book.spec.mazes_each
    deed = book.spec.look.say("certificate_for" if count > 1 else "certificate_for_one", count=count)
    title_size = heading_size(
        book.spec.look.labels["certificate"], box.width, 0.14 * box.height, 4.4 * em, book, context
    )
    book_title_size = heading_size(book.spec.title, box.width, 0.14 * box.height, 2 * em, book, context)
    book_lines = context.heading_type.line_count(book.spec.title, HEADING_SHARE * box.width, book_title_size)
    lines = sum(
        context.text_type.line_count(text, box.width, em)
        for text in (deed, book.spec.look.labels["certificate_to"])
    )
    # Lines of headings are 1.15 high and others 1.3. The gaps, the name and the signature take 8.5 ems.
    spare = box.height - 1.15 * (title_size + book_lines * book_title_size) - (1.3 * lines + 8.5) * em
    spare -= 2 * em * bool(book.spec.keys.recipient)  # A printed name is higher than the line for one.
    return {"title_size": title_size, "book_size": book_title_size, "deed": deed}, spare
