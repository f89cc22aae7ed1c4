"""A few words of the user's own that have no heading, alone on their page."""

from mazebook.layout.book.matter import Matter, display_em
from mazebook.layout.book.ornaments import roundel
from mazebook.layout.book.page import Book, Variables
from mazebook.layout.book.short_text import NOT_WORDS
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.spec.prose import Prose

MOST_LETTERS = 400


class Dedication(Matter):
    kind = "dedication"
    flows = True
    has_folio = False

    @staticmethod
    def suits(prose: Prose) -> bool:
        is_plain = not (prose.figures or NOT_WORDS.search(prose.html) or "<li" in prose.html)
        return is_plain and len(prose.html) <= MOST_LETTERS

    def variables(self, book: Book, context: PageContext) -> Variables:
        em = display_em(book.measures)
        return {
            "body": context.prose(self.source.body),
            "extra": self.source.extra,
            "em": em,
            "ornament": context.place(roundel(4 * em, paper_style(book.document.spec))),
        }
