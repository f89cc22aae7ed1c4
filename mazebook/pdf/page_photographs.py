"""Takes pictures of a book's own pages, just as they are printed, for the back of its cover."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pypdfium2

from mazebook.compose.documents import Document, Puzzle
from mazebook.draw.painters.images import encode_image
from mazebook.layout.build_context import BuildContext
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import fitted_book, set_sections
from mazebook.readers.pictures.embedded import EmbeddedPicture


class PrintedPages(NamedTuple):
    """A book's PDF for reading, and the page of each puzzle by its number."""

    pdf: bytes
    puzzle_pages: Mapping[int, int]

    def photograph(self, puzzles: Sequence[Puzzle], width_pixels: int) -> list[EmbeddedPicture]:
        """Return a picture of each page that has any of these puzzles."""
        pages = dict.fromkeys(self.puzzle_pages[puzzle.number] for puzzle in puzzles)
        return [_photograph(self.pdf, page - 1, width_pixels) for page in pages]


def photograph_alone(
    document: Document, context: BuildContext, puzzles: Sequence[Puzzle], width_pixels: int
) -> list[EmbeddedPicture]:
    """Return the same pictures for a book that has not been printed, by setting only those pages."""
    book = fitted_book(document, context, must_bind=False)
    sections = {section.page: section for section in book.pages}
    pages = dict.fromkeys(book.puzzle_pages[puzzle.number] for puzzle in puzzles)
    pdfs = (
        assemble_for_reading(set_sections(book, [sections[page]], context), document.spec) for page in pages
    )
    return [_photograph(pdf, 0, width_pixels) for pdf in pdfs]


def _photograph(pdf: bytes, index: int, width_pixels: int) -> EmbeddedPicture:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        image = page.render(width_pixels / page.get_width()).to_pil()
        return EmbeddedPicture(".jpg", encode_image(image, "JPEG"))
