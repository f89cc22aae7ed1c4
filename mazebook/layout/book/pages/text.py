"""A Markdown page of the user's own."""

from mazebook.layout.book.matter import Matter, heading_size
from mazebook.layout.book.page import Book, Variables
from mazebook.layout.book.pages.introduction import Introduction
from mazebook.layout.page_context import PageContext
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
