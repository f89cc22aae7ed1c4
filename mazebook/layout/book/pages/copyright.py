"""Lays out the notice on the back of the title page."""

from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.page_context import PageContext
from mazebook.layout.text.credits import copyright_notice, rights_notice
from mazebook.spec.appearance.borrowed_art import names_emoji
from mazebook.spec.specs import DocumentSpec


class CopyrightPage(Page):
    kind = "copyright"
    has_folio = False

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        rights = rights_notice(book.spec, context.credits)
        return {"notice": copyright_notice(book.spec), "rights": rights}


def has_copyright_page(spec: DocumentSpec) -> bool:
    """Return whether the book needs a copyright page.

    A built-in picture, or an emoji in the book's words, adds none: the title page then has their credit.
    """
    return bool(spec.printer or spec.keys.copyright or spec.keys.isbn or names_emoji(spec))
