"""Lists the rules of each print-on-demand service, from its published guidance."""

from collections.abc import Mapping
from dataclasses import dataclass

BLEED_INCHES = 0.125
"""How far ink that reaches the edge of a page must run on beyond it, in inches."""
LEAST_DPI = 300
BLACK_STOCKS = ("white", "cream")
STOCKS = (*BLACK_STOCKS, "standard-colour", "premium-colour")
"""The kinds of paper and printing that a book can be ordered in."""


@dataclass(frozen=True)
class Printer:
    """A print-on-demand service, and what it demands of a PDF. Lengths are in inches unless noted."""

    name: str
    gutters: Mapping[int, float]  # The inside margin up to each page count.
    margin: float  # The least margin at the three outer edges.
    margin_with_bleed: float
    policy: str  # A sentence for the author on the books that it may refuse.
    advice: str = ""  # What to choose in its form, beyond the book's own measures.
    adds_barcode: bool = True  # It prints a barcode on an uploaded cover that has none.
    bleeds_at_spine: bool = False
    glue_strip: float = 0  # The strip along the bound edge where not even a border may print.
    least_line: float = 0  # The thinnest line, in points.
    least_type: float = 0  # The smallest type, in points.
    least_tint: float = 0  # The palest grey, from 0 for white to 1 for black.
    most_ink: float | None = None  # The most that the four inks may add up to. If set, colour must be CMYK.
    needs_pdf_x: bool = False
    ends_on_blank: bool = False
    forbids_extras: bool = False  # It takes no bookmarks, annotations, metadata or transparency.
    most_blanks_in_a_row: int | None = None
    # The fields below say what preflight can check of the policy.
    minds_repetition: bool = False
    most_blank_share: float | None = None  # The share of all the pages that may be blank.
    minds_several_trims: bool = False  # It may refuse the same content in several sizes.

    def gutter(self, pages: int) -> float:
        """Return the least inside margin for a book with this many pages, in inches."""
        return next(
            (inches for most, inches in self.gutters.items() if pages <= most), max(self.gutters.values())
        )


PRINTERS = {
    "kdp": Printer(
        name="KDP",
        gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875},
        margin=0.25,
        margin_with_bleed=0.375,
        least_line=0.75,
        least_type=7,
        least_tint=0.1,
        forbids_extras=True,
        most_blanks_in_a_row=2,
        minds_repetition=True,
        policy="KDP forbids heavy repetition across books",
        advice="Leave the box “Low-content book” unticked: KDP does not count puzzle books as low-content",
    ),
    "lulu": Printer(
        name="Lulu",
        gutters={59: 0.5, 150: 0.625, 399: 1.0, 600: 1.125, 800: 1.25},
        margin=0.5,
        margin_with_bleed=0.5,
        bleeds_at_spine=True,
        least_tint=0.2,
        policy="Lulu prints puzzle books, but its retail distribution excludes them",
        adds_barcode=False,
    ),
    "ingram": Printer(
        name="IngramSpark",
        gutters={1200: 0.5},
        margin=0.5,
        margin_with_bleed=0.5,
        glue_strip=0.125,
        least_line=0.125,
        most_ink=2.4,
        needs_pdf_x=True,
        ends_on_blank=True,
        most_blank_share=0.1,
        minds_several_trims=True,
        policy="IngramSpark may refuse automated content, many blank pages, or one book in several trims",
    ),
}
