"""A ruled page."""

from mazebook.layout.book.matter import Matter, display_em
from mazebook.layout.book.page import Book, Variables
from mazebook.layout.page_context import PageContext


class Notes(Matter):
    kind = "notes"
    label = "notes"
    runs_on = True

    def variables(self, book: Book, context: PageContext) -> Variables:
        measures, em = book.measures, display_em(book.measures)
        size, above = self.fitted_heading(book, context)
        room = measures.height - above - em
        lines = max(1, int(room / min(2.2 * em, 2.7 * measures.em)))
        return {"em": em, "title_size": size, "lines": lines, "pitch": room / lines}
