"""Lays out the table of contents, which lists every other page that has a heading."""

from dataclasses import dataclass, replace

from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.page_context import PageContext


@dataclass(frozen=True)
class ContentsPage(Page):
    kind = "contents"
    flows = True
    has_running_head = False

    is_hyphenated: bool = False  # Whether words that are too long for a line get soft hyphens.

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        entries = [
            *filter(None, (page.contents_entry(book) for page in book.pages if page.kind != self.kind))
        ]
        if self.is_hyphenated:
            entries = [entry | {"title": _hyphenate(str(entry["title"]), book, context)} for entry in entries]
        return {"entries": entries}

    def better_form(self, book: PaginatedBook, context: PageContext) -> Page | None:
        has_long_word = any(_hyphenate(page.heading, book, context) != page.heading for page in book.pages)
        return replace(self, is_hyphenated=True) if has_long_word else None


def _hyphenate(title: str, book: PaginatedBook, context: PageContext) -> str:
    width = book.measures.width - 5.6 * book.measures.em  # Between the ordinal and the page number.
    return context.heading_type.hyphenate(title, width, 1.25 * book.measures.em, book.spec.look.language)
