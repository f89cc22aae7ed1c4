"""Lays out a bookplate: a box in the middle of the page, with an emblem and a line for the owner's name."""

from mazebook.core import Box
from mazebook.layout.book.matter import (
    MatterPage,
    display_em,
    heading_size,
    style_of_first_maze,
    written_name,
)
from mazebook.layout.book.ornaments import draw_roundel, flank_with_pictures
from mazebook.layout.book.page import HEADING_SHARE, PaginatedBook, Variables
from mazebook.layout.page_context import PageContext


class BelongsToPage(MatterPage):
    kind = "belongs-to"
    has_folio = False

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        em = display_em(book.measures)
        style = style_of_first_maze(book)
        width = min(book.measures.width, max(28 * em, 0.75 * book.measures.width))
        height = min(book.measures.height, (23 if style.pictures else 31) * em)
        left, top = (book.measures.width - width) / 2, (book.measures.height - height) / 2

        words = book.spec.look.labels["belongs_to"]
        words_width = width - 4 * em
        largest = context.heading_type.line_size(words, 0.9 * words_width, 2.6 * em, 1.9 * em)
        size = heading_size(words, words_width, 0.22 * height, largest, book, context)
        words_height = context.heading_type.line_count(words, HEADING_SHARE * words_width, size) * 1.15 * size

        # The least room that the emblem can have, which its lines must be heavy enough for.
        room_width, room_height = width - 3 * em - 26, max(em, height - words_height - 9.6 * em - 26)
        emblem = draw_roundel(min(room_height, room_width / 2), style)
        return {
            "em": em,
            "box": Box(left, top, left + width, top + height),
            "title_size": size,
            "name": written_name(0.86 * words_width, 2.7 * em, book, context),
            "ornament": context.place(flank_with_pictures(emblem, room_width, room_height, style)),
        }
