"""Works out the measures of a page, in points: its margins, its bleed, and its division into slots."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from mazebook.core import Box
from mazebook.presets.papers import INCH, MM, PAPERS, Paper
from mazebook.presets.printers import BLEED_INCHES
from mazebook.spec.specs import DocumentSpec

HOME_MARGIN_PT = 10 * MM
"""The strip at the paper's edge that office printers and copiers cannot be trusted to reach."""
LEAST_BOOK_TYPE_PT = 7.2
"""Words in a book shrink no further than this to fit, as KDP takes no type under 7 pt."""

BORDER_BAND_PT = 17
SCENE_BAND_PT = 27
HANDOUT_SCENE_BAND_PT = 20  # The lines for name and date already take room from the maze.
LEAST_AIR_EMS = 0.6  # Between the text and what the printer asks for.
FOLIO_EMS = 1.5  # The room for the page number, below the text.
RUNNING_HEAD_EMS = 0.76  # The size of its type, as book.css has it.
# Roughly the heights of what stands above and below a maze.
WORDS_EMS = 4.5
HANDOUT_WORDS_EMS = 10
STORY_AND_SKY_EMS = 5.7
HANDOUT_SKY_EMS = 2.5
PROMPT_EMS = 5
SHARED_PAGE_WORDS_SHARE = 0.7
POSTER_BELOW_SKY_SHARE = 0.93
COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""How each number of slots is arranged on an upright page."""


class Margins(NamedTuple):
    """The distances from the four edges of a page. The inside edge is the one at the spine."""

    top: float
    outside: float
    bottom: float
    inside: float

    def plus(self, more: float) -> "Margins":
        return Margins(*(margin + more for margin in self))

    def box(self, paper: Paper, page: int) -> Box:
        """Return the box within the margins of a page. Odd pages have the spine on their left."""
        left, right = (self.inside, self.outside) if page % 2 else (self.outside, self.inside)
        return Box(left, self.top, paper.width - right, paper.height - self.bottom)


NO_BLEED = Margins(0, 0, 0, 0)
HOME_MARGINS = Margins(HOME_MARGIN_PT, HOME_MARGIN_PT, HOME_MARGIN_PT, HOME_MARGIN_PT)


@dataclass(frozen=True)
class PageMeasures:
    """The size and the margins that all the pages of a book or a handout share."""

    paper: Paper
    em: float  # The size of the text.
    safe: Margins  # No ink lies in these margins, but for a border that bleeds.
    bleed: Margins  # How far the printed sheet reaches beyond the trimmed page.
    border: Margins | None  # Where the inner edge of the border lies, if there is one.
    text: Margins  # Running heads and page numbers lie in these margins.
    least_type: float = 0  # In large print, no type is smaller than this.

    @property
    def width(self) -> float:
        """The width of the text."""
        return self.text.box(self.paper, 1).width

    @property
    def height(self) -> float:
        """The height of the text."""
        return self.text.box(self.paper, 1).height

    @property
    def heights(self) -> dict[str, float]:
        """Shares of the text's height, for style sheets."""
        return {
            "full": self.height - 0.01,  # Rounding could push a section of the whole height off its page.
            "half": self.height / 2,
            "third": 0.33 * self.height,
            "sink": 0.08 * self.height,  # The space above a heading that opens a page.
        }

    @property
    def type_sizes(self) -> dict[str, float]:
        """The sizes of headings in points, as WeasyPrint's `min()` takes no `rem`."""
        return {"chapter": 3.2 * self.em, "heading": 2.6 * self.em}

    @property
    def without_border(self) -> "PageMeasures":
        """The measures of a page whose border has given way to its mazes."""
        clear = self.safe.plus(LEAST_AIR_EMS * self.em)
        return replace(self, border=None, text=clear._replace(bottom=clear.bottom + FOLIO_EMS * self.em))

    def slots(self, count: int, top: float = 0, gap: float | None = None) -> list[Box]:
        """Divide the text below `top` into equal boxes, in reading order and measured from its top left."""
        columns, rows = COLUMNS_AND_ROWS[count][:: 1 if self.paper.height >= self.paper.width else -1]
        gap = 2 * self.em if gap is None else gap
        across = (self.width + gap) / columns
        down = (self.height - top + gap) / rows
        corners = ((column * across, top + row * down) for row in range(rows) for column in range(columns))
        return [Box(x, y, x + across - gap, y + down - gap) for x, y in corners]


def border_band(spec: DocumentSpec) -> float:
    """Return the width of a page's border. A scene's pictures need more than stars do."""
    scene_band = HANDOUT_SCENE_BAND_PT if spec.kind.is_for_class else SCENE_BAND_PT
    return (scene_band if spec.scenes else BORDER_BAND_PT) * enlargement_of(spec)


def enlargement_of(spec: DocumentSpec) -> float:
    """Return how many times as large as a page a poster is. Its lines and its border grow alike."""
    return max(1, min(spec.keys.paper) / PAPERS["letter"].width) if spec.kind.is_display else 1


def book_measures(spec: DocumentSpec, pages: int) -> PageMeasures:
    """Return the measures of a book of this many pages. A thicker book needs a wider gutter."""
    keys = spec.keys
    # The text is a 52nd of the paper's shorter side, but from 9.5 to 11.5 pt unless it is large print.
    em = max(min(max(min(keys.paper) / 52, 9.5), 11.5), spec.min_font_size_pt)
    safe, bleed = _safe_margins_and_bleed(spec, pages)
    is_usual = spec.kind.is_bound and (spec.look.preset.border or spec.scenes)
    has_border = is_usual if keys.border is None else keys.border
    border_width = 2 if any(bleed) else 1 + border_band(spec)  # A border that bleeds lies in the margin.
    border = safe.plus(border_width) if has_border else None
    # White space beyond what the printer asks for, less of it where the printer already asks for much.
    air = max(LEAST_AIR_EMS * em, 0.075 * min(keys.paper) - safe.outside)
    clear = border.plus(1.1 * em) if border else safe.plus(air)
    running_head = 0 if border else 1.7 * em + 1.2 * max(0, spec.min_font_size_pt - RUNNING_HEAD_EMS * em)
    text = clear._replace(top=clear.top + running_head, bottom=clear.bottom + FOLIO_EMS * em)
    return PageMeasures(keys.paper, em, safe, bleed, border, text, spec.min_font_size_pt)


def usual_maze_aspect(spec: DocumentSpec, per_page: int, *, has_prompt: bool) -> float:
    """Return the height of the room that a maze usually has on a page, as a share of its width.

    A trail takes these proportions. They depend on no page, so that its answer has them too.
    """
    if spec.maze_aspect:
        return spec.maze_aspect * (POSTER_BELOW_SKY_SHARE if spec.scenes else 1)
    measures = handout_measures(spec) if spec.kind.is_for_class else book_measures(spec, 0).without_border
    slot = measures.slots(per_page)[0]
    words_ems = HANDOUT_WORDS_EMS if spec.kind.is_for_class else WORDS_EMS
    words_ems += STORY_AND_SKY_EMS * bool(spec.scenes) + PROMPT_EMS * has_prompt
    if spec.kind.is_for_class:  # Its words lie above the sky, and not in it.
        words_ems += HANDOUT_SKY_EMS * bool(spec.scenes) + 2 * has_prompt
    if per_page > 1:
        words_ems *= SHARED_PAGE_WORDS_SHARE
    return round(max(slot.height - words_ems * measures.em, 0.3 * slot.height) / slot.width, 2)


def handout_measures(spec: DocumentSpec) -> PageMeasures:
    """Return the measures of a handout's sheets."""
    return _with_any_border(key_measures(spec), spec)


def key_measures(spec: DocumentSpec) -> PageMeasures:
    """Return the measures of a handout's key, which has no border."""
    return PageMeasures(
        spec.keys.paper,
        em=max(11, spec.min_font_size_pt),
        safe=HOME_MARGINS,
        bleed=NO_BLEED,
        border=None,
        text=HOME_MARGINS.plus(2.5 * MM),
        least_type=spec.min_font_size_pt,
    )


def poster_measures(spec: DocumentSpec) -> PageMeasures:
    """Return the measures of a poster, whose type and margins grow with its paper."""
    side = min(spec.keys.paper)
    safe = NO_BLEED.plus(max(HOME_MARGIN_PT, 0.04 * side))
    em = max(4 + side / 56, spec.min_font_size_pt)
    plain = replace(key_measures(spec), em=em, safe=safe, text=safe.plus(max(2, 0.06 * side - safe.top)))
    return _with_any_border(plain, spec)


def _with_any_border(measures: PageMeasures, spec: DocumentSpec) -> PageMeasures:
    """Return the measures of a loose sheet with room for a border, if the user has asked for one."""
    if not spec.keys.border:
        return measures
    border = measures.safe.plus(1 + border_band(spec))
    return replace(measures, border=border, text=border.plus(0.85 * measures.em))


def _safe_margins_and_bleed(spec: DocumentSpec, pages: int) -> tuple[Margins, Margins]:
    printer = spec.printer
    if not printer:
        return HOME_MARGINS, NO_BLEED
    edge = (printer.margin_with_bleed if spec.keys.bleed else printer.margin) * INCH
    bleed = NO_BLEED.plus(BLEED_INCHES * INCH)._replace(inside=BLEED_INCHES * INCH * printer.bleeds_at_spine)
    return Margins(edge, edge, edge, printer.gutter(pages) * INCH), bleed if spec.keys.bleed else NO_BLEED
