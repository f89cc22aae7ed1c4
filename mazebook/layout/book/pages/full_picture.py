"""A picture of the user's own that has a page to itself."""

from mazebook.layout.book.matter import Matter
from mazebook.layout.book.page import Book, Variables
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import Margins
from mazebook.presets.papers import INCH


class FullPicture(Matter):
    kind = "full-picture"
    has_folio = False
    has_border = False
    bleeds = True
    runs_on = True

    def variables(self, book: Book, context: PageContext) -> Variables:
        """With bleed it is cropped to cover the paper. Without, it is whole and within the margins."""
        spec, measures = book.document.spec, book.measures
        assert self.source.file
        margins = measures.safe.plus(1)
        if bleeds := any(measures.bleed):
            glue = spec.printer.glue_strip * INCH if spec.printer else 0
            margins = Margins(*(-side for side in measures.bleed))
            margins = margins._replace(inside=glue or margins.inside)
        return {
            "image": context.photo(self.source.file, is_grey=spec.is_black),
            "box": self.box_within(margins, measures),
            "fit": "cover" if bleeds else "contain",
        }
