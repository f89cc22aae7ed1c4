"""Defines the base class of the designs for children, which paint the whole front as one picture."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import TRAIL, Box, Point
from mazebook.draw import (
    BLACK,
    WHITE,
    Clipped,
    Drawing,
    Fill,
    Mark,
    View,
    legible_on,
    mix_colours,
    rounded_box,
)
from mazebook.draw.colours import is_colourful
from mazebook.layout.cover.art import Colours, draw_badge, draw_confetti
from mazebook.layout.cover.design import CoverDesign, CoverFront, CoverImage, CoverText, top_of
from mazebook.layout.cover.for_children.cast import Cast, Picture, chief_colour
from mazebook.layout.cover.for_children.grounds import (
    SUNSHINE,
    deep_shade,
    poster_colour,
    ribbon_marks,
    title_colours,
    wave_below,
)
from mazebook.layout.cover.for_children.lettering import draw_title, lettering_font
from mazebook.layout.cover.for_children.star_maze import StarMaze
from mazebook.layout.cover.for_children.star_trail import StarTrail
from mazebook.layout.cover.shown_puzzles import star_puzzle
from mazebook.layout.decoration.characters import character_marks, standing
from mazebook.layout.display import puzzle_view
from mazebook.layout.text.fitting import to_capitals
from mazebook.presets.papers import INCH
from mazebook.presets.themes import ANY_FOR_CHILDREN

BADGE_EMS = 11
FOOT_EMS = 2.1
"""The height of the author's name, on the band at the foot."""
LARGEST_TITLE_EMS = 11
SAMPLE_CELLS_ACROSS = 9


class Heading(NamedTuple):
    """The title and the subtitle of a front, laid out."""

    title: CoverText
    subtitle: CoverText
    lettering: CoverImage | None
    marks: list[Mark]  # What lies behind the words that are set as type.
    box: Box  # Round all of it.


class Composition(NamedTuple):
    """What a design for children paints on the front, and where it leaves room for the badge."""

    marks: list[Mark]
    badge_centre: Point


class ChildrensDesign(CoverDesign):
    """A cover with a lettered title, one of the book's mazes and its characters. A subclass arranges them."""

    family = ANY_FOR_CHILDREN
    has_title_shadow = True
    has_title_below: ClassVar[bool] = False
    _front_marks: Sequence[Mark] = ()

    @abstractmethod
    def compose(self, stage: Box) -> Composition:
        """Paint the `canvas`, with all that matters on the stage, which the words leave free."""

    @abstractmethod
    def paint_ground(self, stage: Box) -> list[Mark]:
        """Paint the `canvas` with nothing on the stage, for the user's own picture to lie there."""

    def choose_colours(self) -> Colours:
        text = legible_on(mix_colours(self.spec.look.accent, BLACK, 0.15))
        return Colours(
            self.spec.look.accent,
            text,
            bright=SUNSHINE if text == WHITE else WHITE,
            dark=deep_shade(self.spec.look.accent),
        )

    @cached_property
    def canvas(self) -> Box:
        """The front with its bleed, from the spine to the edges of the sheet."""
        return self.measures.sheet._replace(left=self.measures.spine.right)

    @cached_property
    def puzzle(self) -> Puzzle | None:
        """The puzzle on the front, unless the book has none."""
        return star_puzzle(self.page_context.document)

    @cached_property
    def cast(self) -> Cast:
        return Cast.of(self.spec, self.puzzle)

    @cached_property
    def star(self) -> StarMaze:
        """The maze on the front."""
        maze = self.puzzle.maze if self.puzzle else self.make_maze(SAMPLE_CELLS_ACROSS, 1)
        kind = StarTrail if maze.recipe.grid == TRAIL else StarMaze
        star = kind(maze, puzzle_view(self.puzzle) if self.puzzle else View(), self.style_of(self.puzzle))
        return star.in_cover_colours(self.palette, self.colours.dark)

    @cached_property
    def poster(self) -> tuple[str, str]:
        """A loud ground on which the hero stands out, and a lighter colour for its pattern."""
        accent = self.colours.ground
        if self.spec.keys.accent or not is_colourful(accent):  # What the user chose is not bettered.
            return accent, mix_colours(accent, WHITE, 0.25)
        return poster_colour(accent, chief_colour(self.cast.hero))

    @property
    def badge_radius(self) -> float:
        return BADGE_EMS * self.em / 2

    def lay_out_front(self) -> CoverFront:
        room = self.measures.front.grown(
            -max(self.measures.binding.cover_margin * INCH + self.em / 2, 2 * self.em)
        )
        foot = room._replace(top=room.bottom - FOOT_EMS * self.em)
        author = self.fit_text("author", self.spec.keys.author, self.bold_type, foot, 1.7, least_ems=0.7)
        if self.spec.keys.author:
            room = room._replace(bottom=foot.top - 1.2 * self.em)
        heading = self._lay_out_heading(room)
        if self.has_title_below:
            heading = self._lay_out_heading(room, drop=room.bottom - heading.box.bottom)
            stage = room._replace(bottom=heading.box.top)
        else:
            stage = room._replace(top=heading.box.bottom)
        photo = self.place_photo(stage.grown(-self.em))
        corner = stage.right - self.badge_radius, stage.bottom - self.badge_radius
        marks, badge_centre = Composition(self.paint_ground(stage), corner) if photo else self.compose(stage)
        band = wave_below(self.canvas, foot.top - 0.7 * self.em, 0.25 * self.em, waves=3)
        behind_author = [Fill([band], self._plate)] if self.spec.keys.author else []
        self._front_marks = [*marks, *heading.marks, *behind_author]
        front = CoverFront(
            heading.title,
            heading.subtitle,
            author,
            badge=self.place_badge(
                badge_centre, draw_badge(self.colours.dark, SUNSHINE, is_burst=True), BADGE_EMS
            ),
            lettering=heading.lettering,
        )
        return front._replace(art=photo) if photo else front

    def draw_backdrop(self, keep_clear: Sequence[Box], pages: Sequence[Box]) -> Drawing:
        """Draw confetti and some characters on the back, and the picture that was composed for the front."""
        behind = self.measures.sheet._replace(right=self.measures.spine.left)
        layers = draw_confetti(behind, 3.6 * self.em, self.colours, keep_clear).layers
        front = Clipped([self.canvas.corners], self._front_marks)
        return Drawing(self.measures.sheet, layers | {"friends": self._below_pages(pages), "front": [front]})

    def character(self, picture: Picture | None, foot: Point, size: float, facing: int) -> list[Mark]:
        """Return a character that stands on a point and looks to one side, or nothing if there is none."""
        if not picture:
            return []
        return character_marks(picture, standing(picture, foot, size), self.style_of(None), facing)

    def corner_for_badge(self, stage: Box, hero_height: float) -> Point:
        """Return the badge's place: above a hero at the bottom left if that is free, or else top right."""
        has_room = stage.height - hero_height > 1.4 * self.badge_radius
        is_left = has_room and not self.star.has_hero_at_left
        x = stage.left + self.badge_radius if is_left else stage.right - self.badge_radius
        return x, stage.top + self.badge_radius

    def friend(self, index: int) -> Picture | None:
        """Return one of the hero's friends, if it has so many."""
        return self.cast.friends[index] if index < len(self.cast.friends) else None

    @property
    def _plate(self) -> str:
        """The colour behind the words, on which both `text` and `lesser_text` can be read."""
        return self.colours.dark if self.colours.text == WHITE else WHITE

    def _lay_out_heading(self, room: Box, drop: float = 0) -> Heading:
        """Lay out the title and, on a ribbon, the subtitle, at this distance below the top of the room."""
        share = 0.3 if self.spec.keys.subtitle else 0.33
        box = top_of(room._replace(top=room.top + drop), share * self.measures.front.height)
        font = lettering_font(self.title, self.spec.look.heading_font)
        title = self.fit_text("title", self.title, self.title_type, box.grown(-self.em), 8.4, least_ems=1.2)
        lettering = None
        marks: list[Mark] = []
        if font and self.title.strip():
            inks = title_colours(self.palette)
            drawing = draw_title(
                to_capitals(self.title), font, box, LARGEST_TITLE_EMS * self.em, inks, self.colours.dark
            )
            box = drawing.frame
            wider = box.grown(self.em)  # The corner of a tilted letter may stick out.
            lettering = self.place_art(drawing._replace(frame=wider), wider)
        else:
            box = title.box.grown(self.em)
            marks.append(Fill([rounded_box(box, self.em)], self._plate))
        below = Box(
            room.left + 3 * self.em, box.bottom + 0.6 * self.em, room.right - 3 * self.em, room.bottom
        )
        subtitle = self.fit_text(
            "subtitle",
            self.spec.keys.subtitle,
            self.bold_type,
            top_of(below, 3.8 * self.em),
            2,
            least_ems=0.7,
        )
        if lines := subtitle.block.lines:
            width = max(map(self.bold_type.width, lines)) * subtitle.block.size + self.em
            ribbon = Box.centred(subtitle.box.at(0.5, 0.5), width, subtitle.box.height).grown(0.4 * self.em)
            marks += ribbon_marks(ribbon, self.em, self._plate, self.colours.ground)
            box = box._replace(bottom=ribbon.bottom + 0.5 * self.em)
        return Heading(title, subtitle, lettering, marks, box)

    def _below_pages(self, pages: Sequence[Box]) -> list[Mark]:
        """Return a character below each outer page of the back's fan, if the middle one leaves them room."""
        if len(pages) < 3:
            return []
        left, middle, right = sorted(pages)
        size = min(0.85 * (middle.bottom - left.bottom), 0.9 * (middle.left - left.left))
        if size < 4 * self.em:
            return []
        first, second = self.cast.hero, self.friend(2) or self.friend(0)
        return [
            *self.character(first, ((left.left + middle.left) / 2, middle.bottom), size, 1),
            *self.character(second, ((right.right + middle.right) / 2, middle.bottom), size, -1),
        ]
