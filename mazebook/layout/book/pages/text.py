"""A Markdown file of the author's own in `front` or `back`, which is set as the introduction is."""

from dataclasses import dataclass

from mazebook.layout.book.matter import MatterPage, heading_size
from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.book.pages.dedication import DedicationPage, is_dedication
from mazebook.layout.book.pages.introduction import IntroductionPage
from mazebook.layout.page_context import PageContext
from mazebook.spec.prose import Prose
from mazebook.spec.specs import DocumentSpec, MatterSpec


@dataclass(frozen=True)
class TextPage(MatterPage, IntroductionPage):
    kind = "text"

    @classmethod
    def of(cls, spec: DocumentSpec, source: MatterSpec, item_name: str, *, follows_same_kind: bool) -> Page:
        """Make the page for a Markdown file. A few words without a heading make a dedication instead."""
        if is_dedication(source):
            return DedicationPage.of(spec, source, item_name, follows_same_kind=follows_same_kind)
        return super().of(spec, source, item_name, follows_same_kind=follows_same_kind)

    def prose(self, book: PaginatedBook) -> Prose:
        return self.source.body

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        size = heading_size(
            self.heading,
            book.measures.width,
            book.measures.heights["third"],
            book.measures.type_sizes["heading"],
            book,
            context,
        )
        return super().variables(book, context) | {"title_size": size, "extra": self.source.extra}
