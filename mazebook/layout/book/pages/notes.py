"""Lays out a ruled page for the reader's notes."""

from mazebook.layout.book.matter import MatterPage, display_em
from mazebook.layout.book.page import PaginatedBook, Variables
from mazebook.layout.page_context import PageContext


class NotesPage(MatterPage):
    kind = "notes"
    label = "notes"
    runs_on = True

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        em = display_em(book.measures)
        title_size, title_height = self.measure_heading(book, context)
        room = book.measures.height - title_height - em
        lines = max(1, int(room / min(2.2 * em, 2.7 * book.measures.em)))
        return {"em": em, "title_size": title_size, "lines": lines, "pitch": room / lines}
