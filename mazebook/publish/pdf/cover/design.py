"""What the front, the spine and the back of a cover share: its colours, its type and its kind of maze."""

from dataclasses import replace
from typing import NamedTuple

from mazebook.core.geometry import Box
from mazebook.core.layout import Layout
from mazebook.draw.style import Style
from mazebook.presets.looks import PALETTES
from mazebook.presets.themes import THEMES
from mazebook.publish.ornaments import ornament
from mazebook.publish.pdf.cover.art import day_colours, night_colours
from mazebook.publish.pdf.cover.fitting import Block, Type, capitals, headroom
from mazebook.publish.pdf.cover.measures import CoverMeasures
from mazebook.publish.pdf.forme import Forme
from mazebook.publish.presenting import paper_style
from mazebook.spec.faults import refusal

LEAST_TYPE = 7.2
"""Just above the strictest printer's minimum, and about the least that reads in white on colour."""


class Text(NamedTuple):
    box: Box
    block: Block


class Image(NamedTuple):
    box: Box
    address: str


class Design:
    """A theme with pictures is playful: a maze on a card, by day. Any other is a field of maze by night."""

    def __init__(self, forme: Forme, measures: CoverMeasures) -> None:
        self.forme, self.measures, self.em = forme, measures, measures.em
        self.spec, self.puzzles = forme.document.spec, forme.document.puzzles
        look = self.spec.look
        self.theme = THEMES[look.theme]
        self.is_playful = bool(self.theme.pictures)
        self.palette = PALETTES[self.spec.keys.cover_palette or self.theme.cover_palette]
        self.colours = day_colours(look.accent) if self.is_playful else night_colours(self.palette)
        self.title = self.spec.title if self.is_playful else capitals(self.spec.title)
        self.noun = look.labels["maze" if len(self.puzzles) == 1 else "mazes"]
        self.display = Type(look.heading_font, 700, 1.02)
        self.strong = replace(self.display, leading=1.2)
        self.plain = Type(look.font, 400, 1.35)

    def text(self, key: str, text: str, face: Type, box: Box, most: float, least: float = 0) -> Text:
        """At the top of the box. The sizes are in ems, and `key` is the one to blame if it does not fit."""
        block = face.fitted(text, box.width, box.height, most * self.em, max(least * self.em, LEAST_TYPE))
        if not block:
            raise refusal(self.spec.where(key), f"`{key}` is too long for the cover; shorten it")
        drop = headroom("".join(block.lines[:1])) * block.size
        return Text(top_of(box._replace(top=box.top + drop), block.height), block)

    def maze(self, name: str, cells_across: int, aspect: float) -> Layout:
        return ornament(self.puzzles, f"{self.spec.slug}/{self.spec.keys.seed}/{name}", cells_across, aspect)

    def style(self, place: int) -> Style:
        """That of the puzzle at this place, and so with its pictures."""
        puzzle = self.puzzles[place % len(self.puzzles)] if self.puzzles else None
        return replace(paper_style(self.spec, puzzle), wall_weight=None)


def top_of(box: Box, height: float) -> Box:
    return box._replace(bottom=box.top + height)
