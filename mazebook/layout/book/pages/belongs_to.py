"""A bookplate, for the owner's name."""

from mazebook.core.geometry import Box
from mazebook.layout.book.matter import Matter, display_em, first_style, heading_size
from mazebook.layout.book.ornaments import flanked, roundel
from mazebook.layout.book.page import SPACED, Book, Variables
from mazebook.layout.page_context import PageContext


class BelongsTo(Matter):
    kind = "belongs-to"
    has_folio = False

    def variables(self, book: Book, context: PageContext) -> Variables:
        spec, measures, em = book.document.spec, book.measures, display_em(book.measures)
        width, height = (
            min(measures.width, max(28 * em, 0.75 * measures.width)),
            min(measures.height, (23 if first_style(book).pictures else 31) * em),
        )
        left, top = (measures.width - width) / 2, (measures.height - height) / 2
        words = spec.look.labels["belongs_to"]
        most = context.heading_type.line_size(words, 0.9 * (width - 4 * em), 2.6 * em, 1.9 * em)
        size, style = (
            heading_size(words, width - 4 * em, 0.22 * height, most, book, context),
            first_style(book),
        )
        above = context.heading_type.line_count(words, SPACED * (width - 4 * em), size) * 1.15 * size
        # The least room that the emblem can have, which its lines must be heavy enough for.
        across, down = width - 3 * em - 26, max(em, height - above - 9.6 * em - 26)
        emblem = roundel(min(down, across / 2), style)
        return {
            "em": em,
            "box": Box(left, top, left + width, top + height),
            "title_size": size,
            "ornament": context.place(flanked(emblem, across, down, style)),
        }
