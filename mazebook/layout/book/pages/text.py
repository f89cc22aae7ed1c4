"""Lays out a Markdown file of the author's own in `front` or `back`, as a text or as a dedication."""

from dataclasses import dataclass

from mazebook.layout.book.matter import MatterPage, display_em, heading_size
from mazebook.layout.book.ornaments import draw_roundel
from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.book.pages.introduction import IntroductionPage
from mazebook.layout.book.short_text import NOT_WORDS
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.spec.prose import Prose
from mazebook.spec.specs import DocumentSpec, MatterSpec

MOST_DEDICATION_CHARACTERS = 400


@dataclass(frozen=True)
class TextPage(MatterPage, IntroductionPage):
    """A Markdown file of the author's own, which is set as the introduction is."""

    kind = "text"
    editor_hints = ()

    @classmethod
    def of(cls, spec: DocumentSpec, source: MatterSpec, item_name: str, *, follows_same_kind: bool) -> Page:
        """Make the page for a Markdown file. A few words without a heading make a dedication instead."""
        if _is_dedication(source):
            return DedicationPage.of(spec, source, item_name, follows_same_kind=follows_same_kind)
        return super().of(spec, source, item_name, follows_same_kind=follows_same_kind)

    def prose(self, book: PaginatedBook) -> Prose:
        return self.source.body

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        return super().variables(book, context) | {
            "title_size": heading_size(
                self.heading,
                book.measures.width,
                book.measures.heights["third"],
                book.measures.type_sizes["heading"],
                book,
                context,
            ),
            "extra": self.source.extra,
        }


class DedicationPage(MatterPage):
    """A few words of the author's own that have no heading, alone on their page."""

    kind = "dedication"
    flows = True
    has_folio = False

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        em = display_em(book.measures)
        return {
            "body": context.prose_html(self.source.body),
            "extra": self.source.extra,
            "em": em,
            "ornament": context.place(draw_roundel(4 * em, paper_style(book.spec))),
        }


def _is_dedication(source: MatterSpec) -> bool:
    """Return whether a Markdown file has no title, and only a few short paragraphs."""
    is_plain = not (source.body.figures or NOT_WORDS.search(source.body.html) or "<li" in source.body.html)
    return (
        bool(source.body)
        and not source.title
        and is_plain
        and len(source.body.html) <= MOST_DEDICATION_CHARACTERS
    )
