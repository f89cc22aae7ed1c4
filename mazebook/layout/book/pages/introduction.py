"""Lays out the introduction, which is the text of the book's own Markdown file."""

from dataclasses import dataclass, replace
from typing import ClassVar

from mazebook.layout.book.matter import heading_height
from mazebook.layout.book.ornaments import place_full_width_ornament
from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.book.short_text import ShortText, enlarge_if_short
from mazebook.layout.page_context import PageContext
from mazebook.spec.prose import Prose


@dataclass(frozen=True)
class IntroductionPage(Page):
    kind = "introduction"
    editor_hints: ClassVar[tuple[str, ...]] = ("has_prose", "opens_words")
    flows = True
    has_running_head = False

    is_enlarged: bool = False  # Whether a short text is set larger, with an ornament below it.

    def prose(self, book: PaginatedBook) -> Prose:
        return book.spec.body

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        words: Variables = {"title": self.heading, "body": context.prose_html(self.prose(book))}
        short = self._short_text(book, context) if self.is_enlarged else None
        if not short:
            return words
        height = min(short.spare, book.measures.heights["half"])
        return words | {
            "short": short,
            "ornament": place_full_width_ornament(
                book.document.puzzles, self.name, height, book.measures, context
            ),
            "ornament_height": height,
            "gap": short.spare - height,
        }

    def better_form(self, book: PaginatedBook, context: PageContext) -> Page | None:
        return (
            replace(self, is_enlarged=True) if self.pages == 1 and self._short_text(book, context) else None
        )

    def _short_text(self, book: PaginatedBook, context: PageContext) -> ShortText | None:
        above = heading_height(self.heading, book.measures.type_sizes["heading"], book, context)
        room = book.measures.height - book.measures.heights["sink"] - above
        return enlarge_if_short(self.prose(book), room, book.measures, context)
