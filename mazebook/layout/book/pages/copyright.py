"""Lays out the notice on the back of the title page."""

from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.page_context import PageContext
from mazebook.layout.text.credits import copyright_notice, credits_of
from mazebook.spec.specs import DocumentSpec


class CopyrightPage(Page):
    kind = "copyright"
    has_folio = False

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        return {"notice": copyright_notice(book.spec)}


def has_copyright_page(spec: DocumentSpec) -> bool:
    """Return whether the book needs a copyright page.

    An emoji in the book's words does not add one: without this page, the title page has the emoji's credit.
    """
    return bool(spec.printer or spec.keys.copyright or spec.keys.isbn or credits_of(spec))
