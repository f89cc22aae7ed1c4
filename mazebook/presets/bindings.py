"""Lists how each printer binds a book: its trims, page limits and cover. Lengths here are in inches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import dist

from mazebook.presets.papers import INCH, MM, PAPERS, Paper
from mazebook.presets.printers import BLEED_INCHES, STOCKS

SizeInInches = tuple[float, float]
"""A width and a height, in inches."""
PageRanges = Mapping[str, tuple[int, int]]
"""The fewest and the most pages on each stock that is offered."""


@dataclass(frozen=True)
class Binding:
    """One printer's way of binding a book. A trim is a size to which pages are cut."""

    trims: Mapping[SizeInInches, PageRanges]
    cover_margin: float  # How far words keep from the edges of the cover.
    spine_text_from: int | None  # The fewest pages with words on the spine, or None if there is no spine.
    spine_clearance: float  # How far those words keep from the folds.
    smallest_trim: SizeInInches | None = None  # Any size from this up follows the first trim that holds it.
    spine_per_page: Mapping[str, float] = field(default_factory=dict)  # The thickness of each stock.
    spine_extra: float = 0
    spine_steps: Mapping[int, float] = field(default_factory=dict)  # Or the spine up to each page count.
    wrap: float = BLEED_INCHES  # The strip round the cover that is cut off, or folded over the boards.
    overhang: SizeInInches = (0, 0)  # How much wider and higher a board is than a page.
    hinge: float = 0  # The part of each board next to the spine, which takes no words.
    barcode_zone: SizeInInches = (2, 1.2)
    barcode_inset: SizeInInches = (0.25, 0.25)  # Its distance from the spine or hinge, and from the foot.
    confirmed_pages: int | None = None  # Where the most is not known, a book with more pages gets a warning.

    def page_ranges(self, paper: Paper) -> PageRanges:
        """Return the fewest and the most pages on each stock, or nothing if this size is not offered."""
        if trim := next((trim for trim in self.trims if _is_same_size(trim, paper)), None):
            return self.trims[trim]
        width, height = round(paper.width / INCH, 2), round(paper.height / INCH, 2)
        if not self.smallest_trim or width < self.smallest_trim[0] or height < self.smallest_trim[1]:
            return {}
        return next((pages for (w, h), pages in self.trims.items() if width <= w and height <= h), {})

    def nearest_trims(self, paper: Paper) -> list[str]:
        """Return the three offered trims nearest to this size, written as the key `paper` takes them."""
        papers = {(w, h): Paper(w * INCH, h * INCH) for w, h in (*self.trims, *USUAL_TRIMS)}
        offered = (trim for trim in papers if self.page_ranges(papers[trim]))
        return [_trim_name(trim) for trim in sorted(offered, key=lambda trim: dist(papers[trim], paper))[:3]]

    @property
    def knows_spine(self) -> bool:
        """Whether the spine's width can be worked out. If not, the key `spine` must give it."""
        return bool(self.spine_per_page or self.spine_steps)

    def spine(self, pages: int, stock: str) -> float:
        """Return the width of the spine, in inches."""
        if self.spine_steps:
            return next(inches for most, inches in self.spine_steps.items() if pages <= most)
        return pages * self.spine_per_page[stock] + self.spine_extra


def _is_same_size(trim: SizeInInches, paper: Paper) -> bool:
    """Tell whether a paper is this trim. Printers list their trims only to a hundredth of an inch."""
    return all(abs(inches - points / INCH) < 0.006 for inches, points in zip(trim, paper))


def _trim_name(trim: SizeInInches) -> str:
    return next(
        (name for name in ("a4", "a5") if _is_same_size(trim, PAPERS[name])), "{:g}x{:g}in".format(*trim)
    )


def _kdp_pages(white: int, cream: int, standard: int | None, premium: int) -> PageRanges:
    """Return KDP's page ranges for one trim, given the most pages on each stock that it offers there."""
    ranges = {"white": (24, white), "cream": (24, cream), "premium-colour": (24, premium)}
    return ranges | ({"standard-colour": (72, standard)} if standard else {})


def _lulu_trims(least: int, most: int) -> dict[SizeInInches, PageRanges]:
    return dict.fromkeys(LULU_TRIMS, dict.fromkeys(STOCKS, (least, most)))


USUAL_TRIMS = ((5, 8), (5.5, 8.5), (6, 9), (7, 10), (8.5, 8.5), (8.5, 11))
LULU_TRIMS = (
    *USUAL_TRIMS,
    *((4.25, 6.875), (6.14, 9.21), (6.63, 10.25), (7.44, 9.68), (7.5, 7.5), (9, 7), (11, 8.5)),
    *((5.83, 8.27), (8.27, 11.69), (11.69, 8.27)),  # A5, and A4 either way up.
)
INGRAM_PAGES = dict.fromkeys(STOCKS, (18, 1200))
INGRAM_PAGES_BUT_CREAM = {stock: pages for stock, pages in INGRAM_PAGES.items() if stock != "cream"}

KDP_SPINE_PER_PAGE = {
    "white": 0.002252,
    "cream": 0.0025,
    "standard-colour": 0.002252,
    "premium-colour": 0.002347,
}
KDP_HARDCOVER_PAGES = dict.fromkeys(("white", "cream", "premium-colour"), (76, 550))
LULU_HARDCOVER_SPINES = {
    84: 0.25,
    140: 0.5,
    168: 0.625,
    194: 0.688,
    222: 0.75,
    250: 0.813,
    278: 0.875,
    306: 0.938,
    334: 1,
    360: 1.063,
    388: 1.125,
    416: 1.188,
    444: 1.25,
    472: 1.313,
    500: 1.375,
    528: 1.438,
    556: 1.5,
    582: 1.563,
    610: 1.625,
    638: 1.688,
    666: 1.75,
    694: 1.813,
    722: 1.875,
    750: 1.938,
    778: 2,
    799: 2.063,
    800: 2.125,
}
"""The width of the spine up to each page count."""

BINDINGS = {
    ("kdp", "paperback"): Binding(
        trims={
            (8, 10): _kdp_pages(828, 776, 600, 828),
            (8.25, 8.25): _kdp_pages(800, 750, 600, 800),
            (8.5, 11): _kdp_pages(590, 550, 600, 590),
            (8.27, 11.69): _kdp_pages(780, 730, None, 590),
            (8.5, 11.69): _kdp_pages(590, 550, None, 590),  # The largest custom trim, at the stricter limits.
        },
        smallest_trim=(4, 6),
        cover_margin=0.25,
        spine_text_from=80,
        spine_clearance=0.0625,
        spine_per_page=KDP_SPINE_PER_PAGE,
    ),
    ("kdp", "hardcover"): Binding(
        trims=dict.fromkeys(((5.5, 8.5), (6, 9), (6.14, 9.21), (7, 10), (8.25, 11)), KDP_HARDCOVER_PAGES),
        cover_margin=0.125,
        spine_text_from=0,
        spine_clearance=0.0625,
        spine_per_page=KDP_SPINE_PER_PAGE,
        spine_extra=4.8 * MM / INCH,
        wrap=15 * MM / INCH,
        overhang=(5 * MM / INCH, 6 * MM / INCH),
        hinge=10 * MM / INCH,
        # KDP puts the barcode 0.375 up in one place and 0.76 in another, so the zone holds both.
        barcode_zone=(2, 1.2 + 0.76 - 0.375),
        barcode_inset=(0.25, 0.375),
    ),
    ("lulu", "paperback"): Binding(
        trims=_lulu_trims(32, 800),
        cover_margin=0.5,
        spine_text_from=81,
        spine_clearance=0.125,
        spine_per_page=dict.fromkeys(STOCKS, 1 / 444),
        spine_extra=0.06,
    ),
    ("lulu", "hardcover"): Binding(
        trims=_lulu_trims(24, 800),
        cover_margin=0.625,  # The paperback's and the overhang. Lulu gives no width for the hinge.
        spine_text_from=81,
        spine_clearance=0.125,
        spine_steps=LULU_HARDCOVER_SPINES,
        wrap=0.75,
        overhang=(0.125, 0.25),
    ),
    # The coil needs 0.375 of the cover and of each page, which Lulu's margins and gutters all exceed.
    ("lulu", "coil"): Binding(
        trims=_lulu_trims(2, 800),
        confirmed_pages=300,
        cover_margin=0.5,
        spine_text_from=None,
        spine_clearance=0,
        spine_per_page=dict.fromkeys(STOCKS, 0),
    ),
    ("ingram", "paperback"): Binding(
        trims={
            (6.14, 9.25): INGRAM_PAGES,
            (8.5, 11): INGRAM_PAGES_BUT_CREAM,
            (8.27, 11.69): INGRAM_PAGES_BUT_CREAM,
        },
        smallest_trim=(4, 4),
        cover_margin=0.25,
        spine_text_from=48,
        spine_clearance=0.0625,
        barcode_zone=(1.75, 1),
    ),
}
"""Each binding, by the names of its printer and of its kind."""
BINDING_NAMES = tuple(dict.fromkeys(name for _, name in BINDINGS))
