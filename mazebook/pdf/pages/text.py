"""A Markdown page of the user's own."""

from mazebook.pdf.page_context import PageContext
from mazebook.pdf.pages.introduction import Introduction
from mazebook.pdf.pages.matter import Matter, heading_size
from mazebook.pdf.pages.page import Book, Variables
from mazebook.spec.prose import Prose


class Text(Matter, Introduction):
    kind = "text"

    def prose(self, book: Book) -> Prose:
        return self.source.body

    def variables(self, book: Book, context: PageContext) -> Variables:
        size = heading_size(
            self.heading,
            book.measures.width,
            book.measures.heights["third"],
            book.measures.type_sizes["heading"],
            book,
            context,
        )
        return super().variables(book, context) | {"title_size": size, "extra": self.source.extra}
