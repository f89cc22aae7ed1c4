"""The measures of a page, in points: its margins, its bleed, and its division into slots."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from mazebook.core.geometry import Box
from mazebook.presets.papers import INCH, MM, Paper
from mazebook.presets.printers import BLEED
from mazebook.spec.specs import DocumentSpec

HOME_MARGIN = 10 * MM
"""What office printers and copiers cannot be trusted to reach."""
BORDER_BAND, SCENE_BAND = 17, 27
LEAST_AIR_EMS = 0.6  # Between the text and what the printer asks for.
FOLIO_EMS = 1.5
RUNNING_HEAD = 0.76  # In ems, as book.css has it.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""Columns and rows on an upright page."""


class Margins(NamedTuple):
    top: float
    outside: float
    bottom: float
    inside: float

    def plus(self, more: float) -> "Margins":
        return Margins(*(margin + more for margin in self))

    def box(self, paper: Paper, page: int) -> Box:
        """What lies within them on this page. Odd pages have the spine on their left."""
        left, right = (self.inside, self.outside) if page % 2 else (self.outside, self.inside)
        return Box(left, self.top, paper.width - right, paper.height - self.bottom)


@dataclass(frozen=True)
class Measures:
    paper: Paper
    em: float  # The size of the text.
    safe: Margins  # No ink lies beyond these, but for a border that bleeds.
    bleed: Margins
    border: Margins | None  # Where its inner edge lies.
    text: Margins  # Running heads and folios lie in these.
    least_type: float = 0

    @property
    def width(self) -> float:
        return self.text.box(self.paper, 1).width

    @property
    def height(self) -> float:
        return self.text.box(self.paper, 1).height

    @property
    def heights(self) -> dict[str, float]:
        """For style sheets. A section of the whole height could be pushed off its page by rounding."""
        height = self.height
        return {"full": height - 0.01, "half": height / 2, "third": 0.33 * height, "sink": 0.08 * height}

    @property
    def type_sizes(self) -> dict[str, float]:
        """For style sheets, where WeasyPrint's `min()` takes no `rem`."""
        return {"chapter": 3.2 * self.em, "heading": 2.6 * self.em}

    @property
    def without_border(self) -> "Measures":
        """Return the measures of a page whose border has given way to its mazes."""
        clear = self.safe.plus(LEAST_AIR_EMS * self.em)
        return replace(self, border=None, text=clear._replace(bottom=clear.bottom + FOLIO_EMS * self.em))

    def slots(self, count: int, top: float = 0, gap: float | None = None) -> list[Box]:
        """Equal boxes in reading order, from the top left of the text."""
        columns, rows = ARRANGEMENTS[count][:: 1 if self.paper.height >= self.paper.width else -1]
        gap = 2 * self.em if gap is None else gap
        across, down = (self.width + gap) / columns, (self.height - top + gap) / rows
        corners = ((column * across, top + row * down) for row in range(rows) for column in range(columns))
        return [Box(x, y, x + across - gap, y + down - gap) for x, y in corners]


def border_band(spec: DocumentSpec) -> float:
    """Its width. A scene's pictures need more than stars do."""
    return SCENE_BAND if spec.scenes else BORDER_BAND


def book_measures(spec: DocumentSpec, pages: int) -> Measures:
    keys, printer = spec.keys, spec.printer
    em = max(min(max(min(keys.paper) / 52, 9.5), 11.5), spec.least_type)
    safe, bleed = Margins(*[HOME_MARGIN] * 4), Margins(0, 0, 0, 0)
    if printer:
        edge = (printer.margin_with_bleed if keys.bleed else printer.margin) * INCH
        safe = Margins(edge, edge, edge, printer.gutter(pages) * INCH)
        if keys.bleed:
            bleed = bleed.plus(BLEED * INCH)._replace(inside=BLEED * INCH * printer.bleeds_at_spine)
    border = None
    if (spec.look.preset.border or spec.scenes) if keys.border is None else keys.border:
        border = safe.plus(2 if any(bleed) else 1 + border_band(spec))
    # White space beyond what the printer asks for, less of it where the printer already asks for much.
    air = max(LEAST_AIR_EMS * em, 0.075 * min(keys.paper) - safe.outside)
    clear = border.plus(1.1 * em) if border else safe.plus(air)
    heads = 0 if border else 1.7 * em + 1.2 * max(0, spec.least_type - RUNNING_HEAD * em)
    text = clear._replace(top=clear.top + heads, bottom=clear.bottom + FOLIO_EMS * em)
    return Measures(keys.paper, em, safe, bleed, border, text, spec.least_type)


def handout_measures(spec: DocumentSpec) -> Measures:
    safe = Margins(*[HOME_MARGIN] * 4)
    least, text = spec.least_type, safe.plus(2.5 * MM)
    return Measures(spec.keys.paper, max(11, least), safe, Margins(0, 0, 0, 0), None, text, least)
