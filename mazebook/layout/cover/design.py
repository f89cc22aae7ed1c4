"""What every design of a cover has, and what it must supply. The designs themselves are in designs/."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import ClassVar, NamedTuple

from mazebook.core.geometry import Box
from mazebook.core.maze_data import MazeData
from mazebook.draw.drawing import Drawing
from mazebook.draw.images import opaque_image
from mazebook.draw.style import Style
from mazebook.faults import refusal
from mazebook.layout.cover.art import Colours
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.decoration.sample_maze import ornament
from mazebook.layout.display import paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import PHOTO_PIXELS
from mazebook.layout.text.fitting import Block, Type, capitals, headroom
from mazebook.presets.looks import PALETTES
from mazebook.presets.papers import INCH

LEAST_TYPE = 7.2
"""Just above the strictest printer's minimum, and about the least that reads in white on colour."""
DPI, MOST_PIXELS = 300, 9000


class Text(NamedTuple):
    box: Box
    block: Block


class Image(NamedTuple):
    box: Box
    address: str


class Badge(NamedTuple):
    image: Image
    lines: Sequence[tuple[str, float]]  # Each with its size.


class Front(NamedTuple):
    title: Text
    subtitle: Text
    author: Text
    art: Image
    stickers: Sequence[Image] = ()
    badge: Badge | None = None


class Design(ABC):
    """A design chooses the colours and lays out the front. The spine and the back follow from it."""

    name: ClassVar[str]  # As a theme chooses it, and its class in print/cover.css.
    has_capitals: ClassVar[bool] = False  # In the title.
    subtitle_gap: ClassVar[float] = 0.5  # In ems, under the title.
    sample: ClassVar[tuple[int, float]] = 15, 0.9  # On the back: cells across, and its share of the height.

    def __init__(self, page_context: PageContext, measures: CoverMeasures) -> None:
        self.page_context, self.measures, self.em = page_context, measures, measures.em
        self.spec, self.puzzles = page_context.document.spec, page_context.document.puzzles
        look = self.spec.look
        self.theme = look.preset
        self.palette = PALETTES[self.spec.keys.cover_palette or self.theme.cover_palette]
        self.colours = self.chosen_colours()
        self.title = capitals(self.spec.title) if self.has_capitals else self.spec.title
        self.noun = look.labels["maze" if len(self.puzzles) == 1 else "mazes"]
        self.display = Type(look.heading_font, 700, 1.02)
        self.strong = replace(self.display, leading=1.2)
        self.plain = Type(look.font, 400, 1.35)

    @abstractmethod
    def chosen_colours(self) -> Colours: ...

    @abstractmethod
    def front(self) -> Front:
        """The words take the room that they need, and the art has the rest."""

    def backdrop(self, clear: Sequence[Box]) -> Drawing | None:
        """What lies on the whole sheet, behind all else. `clear` is where the small print is."""
        return None

    def text(self, key: str, text: str, face: Type, box: Box, most: float, least: float = 0) -> Text:
        """At the top of the box. The sizes are in ems, and `key` is the one to blame if it does not fit."""
        block = face.fitted(text, box.width, box.height, most * self.em, max(least * self.em, LEAST_TYPE))
        return self.placed(key, block, box)

    def placed(self, key: str, block: Block | None, box: Box) -> Text:
        if not block:
            raise refusal(self.spec.where(key), f"`{key}` is too long for the cover; shorten it")
        drop = headroom("".join(block.lines[:1])) * block.size
        return Text(top_of(box._replace(top=box.top + drop), block.height), block)

    def photo(self, box: Box) -> Image | None:
        """The user's `cover_image`, if there is one, with all the pixels that it needs to fill the box."""
        if not (file := self.spec.keys.cover_image):
            return None
        aspect = aspect_of(file)
        longest = max(box.width, box.height, box.width * aspect, box.height / aspect)
        most = min(max(ceil(1.01 * longest * DPI / INCH), PHOTO_PIXELS), MOST_PIXELS)
        return Image(box, self.page_context.photo(file, is_grey=False, most_pixels=most))

    def maze(self, name: str, cells_across: int, aspect: float) -> MazeData:
        return ornament(self.puzzles, f"{self.spec.slug}/{self.spec.keys.seed}/{name}", cells_across, aspect)

    def style(self, place: int) -> Style:
        """That of the puzzle at this place, and so with its pictures."""
        puzzle = self.puzzles[place % len(self.puzzles)] if self.puzzles else None
        return replace(paper_style(self.spec, puzzle), wall_weight=None)


def aspect_of(picture: Path) -> float:
    """Height over width, as it is shown."""
    width, height = opaque_image(picture, is_grey=True, most_pixels=1000).size
    return height / width


def top_of(box: Box, height: float) -> Box:
    return box._replace(bottom=box.top + height)
