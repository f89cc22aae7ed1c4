"""The notice on the back of the title page."""

from mazebook.pdf.pages.page import Page


class Copyright(Page):
    kind = "copyright"
    has_folio = False
