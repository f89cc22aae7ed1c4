"""Adapts a document for a buyer who prints it at home: on any paper, with its cover first."""

from dataclasses import replace
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Rectangle

from mazebook.compose.documents import Document
from mazebook.core import Box
from mazebook.layout.book.plan import page_count
from mazebook.layout.build_context import BuildContext
from mazebook.layout.text.credits import credits_of, rights_notice
from mazebook.pdf.cover import front_pdf
from mazebook.pdf.documents import planned_book
from mazebook.pdf.saving import save_to_bytes
from mazebook.presets.papers import Paper
from mazebook.spec.specs import DocumentSpec


def own_ink(spec: DocumentSpec) -> str:
    """Return the value of `ink` that a document states, or else the one that its other keys imply."""
    return "black" if spec.is_black else "colour"


def for_home(document: Document, paper: Paper, ink: str = "") -> Document:
    """Return the same mazes in this ink or their own, without a bound book's gutter, bleed and ISBN."""
    spec = document.spec
    unbound = {"printer": None, "binding": "paperback", "bleed": False, "single_sided": False, "isbn": ""}
    if spec.printer and not spec.keys.copyright:  # A printer's book has the page without being asked.
        owner = f"© {spec.keys.author}. " if spec.keys.author else ""
        unbound["copyright"] = owner + rights_notice(spec, credits_of(spec))
    return _with_keys(
        document,
        paper=paper,
        ink=ink or own_ink(spec),
        booklet=False,
        cover=False,
        **unbound,
    )


def with_cover(book: bytes, document: Document, paper: Paper, context: BuildContext) -> bytes:
    """Put the front cover before the pages, as page `i`, so that a reader shows the printed numbers."""
    with pikepdf.open(BytesIO(book)) as pdf:
        cover, front = _make_wrap(document.with_name(None), paper, len(pdf.pages), context)
        with pikepdf.open(BytesIO(cover)) as wrap:
            wrap.pages[0].TrimBox = Array(front)
            page = wrap.add_blank_page(page_size=paper)
            art = page.add_resource(wrap.pages[0].as_form_xobject(), Name.XObject, Name("/Front"))
            placing = page.calc_form_xobject_placement(
                page.Resources.XObject[art], art, Rectangle(0, 0, *paper), allow_expand=True
            )
            page.contents_add(placing)
            pdf.pages.insert(0, page)
            pdf.Root.PageLabels = Dictionary(Nums=[0, Dictionary(S=Name.r), 1, Dictionary(S=Name.D)])
            return save_to_bytes(pdf)


def cover_alone(document: Document, paper: Paper, context: BuildContext) -> bytes:
    """Return a PDF of just the page that `with_cover` puts first."""
    with pikepdf.new() as no_pages:
        return with_cover(save_to_bytes(no_pages), document, paper, context)


def _make_wrap(document: Document, paper: Paper, pages: int, context: BuildContext) -> tuple[bytes, Box]:
    """Return the PDF of a whole wrap-around cover, and the box in which its front lies."""
    spec = document.spec
    # The user's art was made for the printed book, and another shape could cut off the words in it.
    art_may_have_words = spec.keys.cover_layout != "framed" or not spec.keys.cover_text
    if not (spec.keys.cover_image and art_may_have_words):
        document = for_home(document, paper)
    elif spec.printer and spec.keys.cover_layout == "wrap":
        pages = page_count(planned_book(document, context).pages)
    return front_pdf(document, pages, context)


def _with_keys(document: Document, **keys: object) -> Document:
    """Return the document as if its front matter had these keys, which are not checked."""
    return replace(document, spec=replace(document.spec, keys=document.spec.keys.model_copy(update=keys)))
