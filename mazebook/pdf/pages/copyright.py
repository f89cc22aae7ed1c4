"""The notice on the back of the title page."""

from mazebook.pdf.page_context import PageContext
from mazebook.pdf.pages.page import Book, Page, Variables
from mazebook.presentation.copyright_notice import copyright_notice


class Copyright(Page):
    kind = "copyright"
    has_folio = False

    def variables(self, book: Book, context: PageContext) -> Variables:
        return {"notice": copyright_notice(book.document.spec)}
