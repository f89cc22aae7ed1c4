"""Lays out a book, a handout, a poster or a key, with WeasyPrint as the typesetter, and sets the pages."""

from collections.abc import Sequence

from mazebook.compose.documents import Document, Puzzle
from mazebook.layout.book.page import Page, PaginatedBook
from mazebook.layout.book.sections import fit_book, lay_out_book, lay_out_sections, paginate_book
from mazebook.layout.build_context import BuildContext
from mazebook.layout.handout.answer_key import lay_out_key
from mazebook.layout.handout.pack import HandoutMatter, lay_out_handout, plan_matter
from mazebook.layout.handout.sheets import lay_out_sheets
from mazebook.layout.poster.pages import lay_out_poster
from mazebook.pdf.parts import PdfPages
from mazebook.pdf.typesetter import PdfTypesetter


def planned_book(document: Document, context: BuildContext) -> PaginatedBook:
    """Return the book with every page numbered, which is enough to know the thickness of its spine."""
    return paginate_book(document, context, PdfTypesetter(document, context))


def fitted_book(document: Document, context: BuildContext, *, must_bind: bool = True) -> PaginatedBook:
    """Return the book with every page numbered and in its final form, ready for `set_sections`."""
    return fit_book(document, context, PdfTypesetter(document, context), must_bind=must_bind)


def set_book(document: Document, context: BuildContext) -> PdfPages:
    """Set all the pages of a book."""
    typesetter = PdfTypesetter(document, context)
    return typesetter.set_pages(lay_out_book(document, context, typesetter))


def set_sections(book: PaginatedBook, sections: Sequence[Page], context: BuildContext) -> PdfPages:
    """Set a run of a book's pages, which come out as they do in the whole book."""
    return PdfTypesetter(book.document, context).set_pages(lay_out_sections(book, sections, context))


def set_sheets(
    document: Document, context: BuildContext, only: Sequence[Puzzle] = (), *, page: int = 0
) -> PdfPages:
    """Set the sheets of a handout: all of them, those of the puzzles in `only`, or the one `page`."""
    typesetter = PdfTypesetter(document, context)
    return typesetter.set_pages(lay_out_sheets(document, context, typesetter, only, page=page))


def set_handout(document: Document, context: BuildContext, *, page: int = 0) -> PdfPages:
    """Set the sheets of a handout with its pages of `front` and `back`, or else the one sheet `page`."""
    if page:
        return set_sheets(document, context, page=page)
    typesetter = PdfTypesetter(document, context)
    return typesetter.set_pages(lay_out_handout(document, context, typesetter))


def planned_matter(document: Document, context: BuildContext) -> HandoutMatter:
    """Return a handout's pages of `front` and `back` with their numbers, ready for `set_sections`."""
    return plan_matter(document, context, PdfTypesetter(document, context))


def set_poster(
    document: Document, context: BuildContext, *, is_answer: bool = False, page: int = 0
) -> PdfPages:
    """Set a poster or its key: all of its pages, or the one `page`."""
    pages = lay_out_poster(document, context, is_answer=is_answer, page=page)
    return PdfTypesetter(document, context).set_pages(pages)


def set_key(document: Document, context: BuildContext, *, page: int = 0) -> PdfPages:
    """Set the answer key of a handout: all of it, or the one `page`."""
    return PdfTypesetter(document, context).set_pages(lay_out_key(document, context, page=page))
