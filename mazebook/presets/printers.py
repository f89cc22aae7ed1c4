"""The rules of each print-on-demand service, from its published guidance. Lengths here are in inches."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazebook.presets.papers import INCH, Paper

BLEED = 0.125
BARCODE_INSET = 0.25  # From the spine and from the bottom trim.
LEAST_DPI = 300
BLACK_STOCKS = ("white", "cream")
STOCKS = (*BLACK_STOCKS, "standard-colour", "premium-colour")

Trim = tuple[float, float]
PageRanges = Mapping[str, tuple[int, int]]
"""The fewest and the most pages on each stock that is offered."""


@dataclass(frozen=True)
class Printer:
    name: str
    trims: Mapping[Trim, PageRanges]  # A book follows the first that it fits inside.
    smallest_trim: Trim
    gutters: Mapping[int, float]  # The inside margin up to each page count.
    margin: float
    margin_with_bleed: float
    cover_margin: float
    barcode_zone: Trim
    spine_text_from: int
    spine_clearance: float
    policy: str
    spine_per_page: Mapping[str, float] = field(default_factory=dict)  # Empty if `spine` must be given.
    spine_extra: float = 0
    bleeds_at_spine: bool = False
    least_line: float = 0  # In points, as is the type.
    least_type: float = 0
    least_tint: float = 0
    most_ink: float | None = None  # Where this is set, colour must be CMYK.
    needs_pdf_x: bool = False
    ends_on_blank: bool = False
    forbids_extras: bool = False  # Bookmarks, annotations, metadata and transparency.
    most_blanks_in_a_row: int | None = None
    # What its policy comes down to.
    minds_repetition: bool = False
    minds_many_blanks: bool = False
    retails_puzzles: bool = True

    def page_ranges(self, paper: Paper) -> PageRanges:
        """Empty if the printer does not cut books to this size."""
        width, height = round(paper.width / INCH, 2), round(paper.height / INCH, 2)
        if (width, height) in self.trims:
            return self.trims[width, height]
        if width < self.smallest_trim[0] or height < self.smallest_trim[1]:
            return {}
        return next((pages for (w, h), pages in self.trims.items() if width <= w and height <= h), {})

    def gutter(self, pages: int) -> float:
        return next(
            (inches for most, inches in self.gutters.items() if pages <= most), max(self.gutters.values())
        )

    def spine(self, pages: int, stock: str) -> float:
        return pages * self.spine_per_page[stock] + self.spine_extra


def _kdp_pages(white: int, cream: int, standard: int | None, premium: int) -> PageRanges:
    ranges = {"white": (24, white), "cream": (24, cream), "premium-colour": (24, premium)}
    return ranges | ({"standard-colour": (72, standard)} if standard else {})


ANY_TRIM = (48, 48)

PRINTERS = {
    "kdp": Printer(
        name="KDP",
        trims={
            (8, 10): _kdp_pages(828, 776, 600, 828),
            (8.25, 8.25): _kdp_pages(800, 750, 600, 800),
            (8.5, 11): _kdp_pages(590, 550, 600, 590),
            (8.27, 11.69): _kdp_pages(780, 730, None, 590),
            (8.5, 11.69): _kdp_pages(590, 550, None, 590),  # The largest custom trim, at the stricter limits.
        },
        smallest_trim=(4, 6),
        gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875},
        margin=0.25,
        margin_with_bleed=0.375,
        cover_margin=0.25,
        barcode_zone=(2, 1.2),
        spine_text_from=80,
        spine_clearance=0.0625,
        spine_per_page={
            "white": 0.002252,
            "cream": 0.0025,
            "standard-colour": 0.002252,
            "premium-colour": 0.002347,
        },
        least_line=0.75,
        least_type=7,
        least_tint=0.1,
        forbids_extras=True,
        most_blanks_in_a_row=2,
        minds_repetition=True,
        policy="KDP forbids heavy repetition across books",
    ),
    "lulu": Printer(
        name="Lulu",
        trims={ANY_TRIM: dict.fromkeys(STOCKS, (32, 800))},
        smallest_trim=(4, 4),
        gutters={59: 0.5, 150: 0.625, 399: 1.0, 600: 1.125, 800: 1.25},
        margin=0.5,
        margin_with_bleed=0.5,
        cover_margin=0.5,
        barcode_zone=(2, 1.2),
        spine_text_from=81,
        spine_clearance=0.125,
        spine_per_page=dict.fromkeys(STOCKS, 1 / 444),
        spine_extra=0.06,
        bleeds_at_spine=True,
        least_tint=0.2,
        retails_puzzles=False,
        policy="Lulu prints puzzle books, but its retail distribution excludes them",
    ),
    "ingram": Printer(
        name="IngramSpark",
        trims={ANY_TRIM: dict.fromkeys(STOCKS, (18, 1200))},
        smallest_trim=(4, 4),
        gutters={1200: 0.5},
        margin=0.5,
        margin_with_bleed=0.5,
        cover_margin=0.25,
        barcode_zone=(1.75, 1),
        spine_text_from=48,
        spine_clearance=0.0625,
        least_line=0.125,
        most_ink=2.4,
        needs_pdf_x=True,
        ends_on_blank=True,
        minds_many_blanks=True,
        policy="IngramSpark may refuse automated content, or a book with many blank pages",
    ),
}
