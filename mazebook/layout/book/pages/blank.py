"""Lays out an empty page that the author asks for."""

from mazebook.layout.book.matter import MatterPage
from mazebook.layout.book.page import Blank, Page
from mazebook.spec.specs import DocumentSpec, MatterSpec


class BlankPage(MatterPage):
    """The item `blank` of `front` or `back`. It makes the same `Blank` as the plan adds by itself."""

    kind = "blank"

    @classmethod
    def of(cls, spec: DocumentSpec, source: MatterSpec, item_name: str, *, follows_same_kind: bool) -> Page:
        return Blank()
