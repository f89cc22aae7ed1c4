"""A few words of the author's own that have no heading, alone on their page."""

from mazebook.layout.book.matter import MatterPage, display_em
from mazebook.layout.book.ornaments import draw_roundel
from mazebook.layout.book.page import PaginatedBook, Variables
from mazebook.layout.book.short_text import NOT_WORDS
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.spec.specs import MatterSpec

MOST_CHARACTERS = 400


class DedicationPage(MatterPage):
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


def is_dedication(source: MatterSpec) -> bool:
    """Return whether a Markdown file has no title, and only a few short paragraphs."""
    is_plain = not (source.body.figures or NOT_WORDS.search(source.body.html) or "<li" in source.body.html)
    return bool(source.body) and not source.title and is_plain and len(source.body.html) <= MOST_CHARACTERS
