"""Defines the base class of a cover's designs, with the steps that they share and the parts they lay out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import ClassVar, NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import Box, MazeData, Point
from mazebook.draw import WHITE, Drawing, Style
from mazebook.draw.painters.images import opaque_image
from mazebook.faults import refusal
from mazebook.layout.cover.art import Colours, draw_badge
from mazebook.layout.cover.badge import badge_lines
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.decoration.sample_maze import make_sample_maze
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import PHOTO_PIXELS, Art
from mazebook.layout.text.fitting import TextBlock, Typeface, headroom, to_capitals
from mazebook.presets.looks import PALETTES
from mazebook.presets.papers import INCH

LEAST_TYPE_PT = 7.2
"""Just above the strictest printer's minimum, and about the least that can be read in white on colour."""
DPI = 300
MOST_PHOTO_PIXELS = 9000
BADGE_WIDTH_EMS = 10.6


class CoverText(NamedTuple):
    """Some words that are broken into lines, and the box that they fill."""

    box: Box
    block: TextBlock


class CoverImage(NamedTuple):
    """A picture's box, and its address for an `<img>`."""

    box: Box
    address: str


class Badge(NamedTuple):
    """The round label on the front, which says how many mazes the book has and whom they suit."""

    image: CoverImage
    lines: Sequence[tuple[str, float]]  # Each with its size of type.
    has_own_words: bool = False  # The user wrote them.


class CoverFront(NamedTuple):
    """The words and pictures on the front of a cover."""

    title: CoverText
    subtitle: CoverText
    author: CoverText
    art: CoverImage = CoverImage(Box(0, 0, 0, 0), "")  # Without an address, the template shows none.
    stickers: Sequence[CoverImage] = ()  # No design has any, but users' copies of the template ask for them.
    badge: Badge | None = None
    lettering: CoverImage | None = None  # The title as a picture, to be shown in the place of its type.


class CoverDesign(ABC):
    """The look of one book's cover. A subclass chooses the colours and lays out the front."""

    family: ClassVar[str] = ""  # The name that templates know it by, if it shares its rules with others.
    has_capitals: ClassVar[bool] = False  # Whether the title is set in capitals.
    has_title_shadow: ClassVar[bool] = False
    subtitle_gap_ems: ClassVar[float] = 0.5

    def __init__(self, name: str, page_context: PageContext, measures: CoverMeasures) -> None:
        self.name = self.family or name  # Its class in print/cover.css.
        self.page_context = page_context
        self.measures = measures
        self.em = measures.em
        self.spec = spec = page_context.document.spec
        self.puzzles = page_context.document.puzzles
        self.palette = PALETTES[spec.keys.cover_palette or spec.look.preset.cover_palette]
        self.colours = self.choose_colours()
        self.title = to_capitals(spec.title) if self.has_capitals else spec.title
        self.title_type = Typeface(spec.look.heading_font, 700, 1.02)
        self.bold_type = replace(self.title_type, leading=1.2)
        self.text_type = Typeface(spec.look.font, 400, 1.35)

    @abstractmethod
    def choose_colours(self) -> Colours: ...

    @abstractmethod
    def lay_out_front(self) -> CoverFront:
        """Give the words the room that they need, and the art what is left."""

    def draw_backdrop(self, keep_clear: Sequence[Box], pages: Sequence[Box]) -> Drawing | None:
        """Draw what lies behind all else, but not behind small print. `pages` are those on the back."""
        return None

    def place_words(
        self,
        room: Box,
        subtitle_type: Typeface,
        subtitle_ems: float,
        *,
        title_share: float = 0.27,
        beside_author: float = 0,
    ) -> tuple[CoverFront, Box]:
        """Return a front that has only its words so far, and the box that they leave between them.

        The title and the subtitle are at the top of the room, and the author is at its foot.
        The title may have `title_share` of the height. The width `beside_author` is left free on the right.
        """
        title = self.fit_text(
            "title",
            self.title,
            self.title_type,
            top_of(room, title_share * room.height),
            most_ems=8.4,
            least_ems=1.4,
        )
        below = top_of(room._replace(top=title.box.bottom + self.subtitle_gap_ems * self.em), 3.6 * self.em)
        subtitle = self.fit_text(
            "subtitle", self.spec.keys.subtitle, subtitle_type, below, subtitle_ems, least_ems=0.7
        )
        foot = Box(room.left, room.bottom - 2.1 * self.em, room.right - beside_author, room.bottom)
        author = self.fit_text(
            "author", self.spec.keys.author, self.bold_type, foot, most_ems=1.7, least_ems=0.7
        )
        bottom = foot.top - 1.3 * self.em if self.spec.keys.author else room.bottom
        between = Box(room.left, subtitle.box.bottom + 1.5 * self.em, room.right, bottom)
        return CoverFront(title, subtitle, author), between

    def front_with_band(self, words: CoverFront, between: Box, draw: Callable[[Box], Drawing]) -> CoverFront:
        """Add to a front a band of art between its words, and the badge at the bottom right.

        The band runs from the fold to the edge of the sheet, and to its foot too if there is no author's
        name. `draw` fills it, unless the user has a picture.
        """
        bottom = between.bottom if self.spec.keys.author else self.measures.sheet.bottom
        band = Box(self.measures.front.left, between.top, self.measures.sheet.right, bottom)
        radius = BADGE_WIDTH_EMS * self.em / 2
        centre = (
            self.measures.front_room.right - radius,
            self.measures.front_room.bottom - 0.8 * self.em - radius,
        )
        return words._replace(
            art=self.place_photo(band) or self.place_art(draw(band), band),
            badge=self.place_badge(centre, draw_badge(self.colours.dark, WHITE)),
        )

    def place_badge(self, centre: Point, face: Drawing, width_ems: float = BADGE_WIDTH_EMS) -> Badge | None:
        """Place the badge with its words, if the book has one."""
        side = width_ems * self.em
        lines = badge_lines(self.page_context.document, self.title_type, side, LEAST_TYPE_PT)
        if not lines:
            return None
        return Badge(self.place_art(face, Box.centred(centre, side, side)), lines, bool(self.spec.keys.badge))

    def fit_text(
        self, key: str, text: str, face: Typeface, box: Box, most_ems: float, least_ems: float = 0
    ) -> CoverText:
        """Set words at the top of a box, as large as they fit. If they cannot, the refusal names `key`."""
        least = max(least_ems * self.em, LEAST_TYPE_PT)
        return self.place_block(
            key, face.fit_block(text, box.width, box.height, most_ems * self.em, least), box
        )

    def place_block(self, key: str, block: TextBlock | None, box: Box) -> CoverText:
        """Put fitted lines at the top of a box, with room for their accents. With none, refuse `key`."""
        if not block:
            raise refusal(self.spec.where(key), f"`{key}` is too long for the cover; shorten it")
        drop = headroom("".join(block.lines[:1])) * block.size
        return CoverText(top_of(box._replace(top=box.top + drop), block.height), block)

    def place_art(self, art: Art, box: Box) -> CoverImage:
        return CoverImage(box, self.page_context.place(art))

    def place_photo(self, box: Box) -> CoverImage | None:
        """Place the user's `cover_image`, if there is one, with all the pixels that the box needs."""
        if not self.spec.keys.cover_image:
            return None
        aspect = height_over_width(self.spec.keys.cover_image)
        longest = max(box.width, box.height, box.width * aspect, box.height / aspect)
        pixels = min(max(ceil(1.01 * longest * DPI / INCH), PHOTO_PIXELS), MOST_PHOTO_PIXELS)
        return CoverImage(
            box, self.page_context.place_photo(self.spec.keys.cover_image, is_grey=False, most_pixels=pixels)
        )

    def make_maze(self, cells_across: int, aspect: float) -> MazeData:
        """Make a maze for the cover of a book that has none of its own."""
        return make_sample_maze([], f"{self.spec.slug}/{self.spec.keys.seed}", cells_across, aspect)

    def style_of(self, puzzle: Puzzle | None) -> Style:
        """Return the style of one of the book's puzzles on the cover, where it is always in colour."""
        style = paper_style(self.spec, puzzle)
        return replace(style, is_black=False, wall_weight=None, least_type=0)


def height_over_width(picture: Path) -> float:
    """Return the height of a picture over its width, once it has been turned upright."""
    width, height = opaque_image(picture, is_grey=True, most_pixels=1000).size
    return height / width


def top_of(box: Box, height: float) -> Box:
    """Return the top part of a box, with this height."""
    return box._replace(bottom=box.top + height)
