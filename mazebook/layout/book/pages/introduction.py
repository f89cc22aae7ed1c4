"""The text of the book's own file."""

from mazebook.layout.book.ornaments import place_filling
from mazebook.layout.book.page import SPACED, Book, Page, Variables
from mazebook.layout.book.short_text import ShortText, short_text
from mazebook.layout.page_context import PageContext
from mazebook.spec.prose import Prose


class Introduction(Page):
    kind = "introduction"
    flows = True
    has_running_head = False

    def variables(self, book: Book, context: PageContext) -> Variables:
        found: Variables = {"title": self.heading, "body": context.prose(self.prose(book))}
        if self.is_filled and (text := self._short(book, context)):
            height = min(text.spare, book.measures.heights["half"])
            art = place_filling(book.document.puzzles, self.name, height, book.measures, context)
            found |= {"short": text, "ornament": art, "ornament_height": height, "gap": text.spare - height}
        return found

    def prose(self, book: Book) -> Prose:
        return book.document.spec.body

    def is_sparse(self, book: Book, context: PageContext) -> bool:
        return bool(self._short(book, context))

    def _short(self, book: Book, context: PageContext) -> ShortText | None:
        measures, face = book.measures, context.heading_type
        size = measures.type_sizes["heading"]
        above = face.line_count(self.heading, SPACED * measures.width, size) * size * face.leading
        return short_text(self.prose(book), measures.height - measures.heights["sink"] - above, book, context)
