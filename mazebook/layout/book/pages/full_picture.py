"""Lays out a picture of the author's own that has a page to itself."""

from mazebook.layout.book.matter import MatterPage
from mazebook.layout.book.page import PaginatedBook, Variables
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import Margins
from mazebook.presets.papers import INCH


class FullPicturePage(MatterPage):
    kind = "full-picture"
    has_folio = False
    has_border = False
    bleeds = True
    runs_on = True

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        """Crop the picture to cover the paper if the book has bleed, or else fit it within the margins."""
        assert self.source.file
        has_bleed = any(book.measures.bleed)
        return {
            "image": context.place_photo(self.source.file, is_grey=book.spec.is_black),
            "box": self.box_within(
                _bleed_margins(book) if has_bleed else book.measures.safe.plus(1), book.measures
            ),
            "fit": "cover" if has_bleed else "contain",
        }


def _bleed_margins(book: PaginatedBook) -> Margins:
    """Return negative margins that reach into the bleed, but keep off any strip that is left for glue."""
    margins = Margins(*(-side for side in book.measures.bleed))
    glue = book.spec.printer.glue_strip * INCH if book.spec.printer else 0
    return margins._replace(inside=glue or margins.inside)
