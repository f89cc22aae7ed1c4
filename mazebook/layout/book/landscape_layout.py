"""Places a maze and its words on a landscape, which fills the maze's slot or its whole page."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mazebook.core import TRAIL, Box
from mazebook.draw.landscape import has_dark_top
from mazebook.layout import display
from mazebook.layout.book.page import PaginatedBook
from mazebook.layout.book.puzzle_layout import STORY_SHARE, Extras, PuzzleLayout
from mazebook.layout.decoration.landscape import Setting
from mazebook.layout.page_measures import LEAST_AIR_EMS, NO_BLEED, Margins
from mazebook.presets.papers import INCH

LEAST_AIR_PT = 1.5
PADDING_EMS = 1.1
"""The room between the edge of a landscape and the words on it."""
SKYLINE_EMS = 1.9
"""The height of the hills between the words and a trail."""
WALLED_MARGIN_EMS = (2.2, 5)
"""How much land shows beside a maze with walls, and below it."""
HEADLINE_GROWTH = 1.22
"""A story on a landscape is its headline, and so this many times as large as on white paper."""
LEAST_HEADLINE_SHARE = 0.84
"""A story shrinks to this share of its size to stay on one line. On two lines it has that size."""
HEADLINE_LEADING = 1.15  # As book.css has it.


@dataclass(frozen=True)
class LandscapeLayout(PuzzleLayout):
    """The places of a maze and its words, where the words lie in the sky and the foot below the picture.

    `box` is the words' box. The landscape reaches a little beyond it, at the top and at the sides.
    """

    bleed: Margins = NO_BLEED  # How much farther it runs off the page. Here `inside` is the left.

    @cached_property
    def places(self) -> dict[str, Any]:
        assert self.puzzle.landscape
        is_dark = has_dark_top(self.puzzle.landscape, is_black=self.context.document.spec.is_black)
        _, above, width = self._headline
        return self._plain_places | {
            "image": self.setting.maze,
            "story_top": self._plain_places["story_top"] + above,
            "story_width": width,
            "story_inset": (self._head_width - width) / 2,
            "backing": "landscape dark" if is_dark else "landscape",
        }

    @cached_property
    def setting(self) -> Setting:
        """The places that the landscape's painter has to know."""
        below_words = self._plain_places["image"]
        padding = PADDING_EMS * self.em
        picture = Box(-padding, -padding, self.box.width + padding, below_words.bottom)
        top, right, _, left = self.bleed
        return Setting(
            room=Box(picture.left - left, picture.top - top, picture.right + right, picture.bottom),
            safe_room=picture,
            maze=self._maze_box(picture._replace(top=below_words.top)),
            skyline=below_words.top,
            words=self._word_boxes(),
        )

    def _maze_box(self, room: Box) -> Box:
        has_band = Extras.SCENERY_BAND in self.extras
        if self.puzzle.maze.recipe.grid == TRAIL:
            return room._replace(top=room.top + has_band * SKYLINE_EMS * self.em)
        beside, below = (ems * self.em / self.puzzle.per_page for ems in WALLED_MARGIN_EMS)
        if not has_band:
            beside = below = PADDING_EMS * self.em
        return Box(room.left + beside, room.top, room.right - beside, room.bottom - below)

    @property
    def _name_ems(self) -> float:
        return 1.25

    def _measure_story(self) -> tuple[float, float]:
        if not self.story:
            return self.em, 0
        size, above, _ = self._headline
        lines = self.context.heading_type.line_count(self.story, self._head_width, size)
        return size, 2 * above + lines * size * HEADLINE_LEADING + 0.3 * self.em

    @cached_property
    def _headline(self) -> tuple[float, float, float]:
        """The size of the story's type, the room above and below it, and a width that evens its lines."""
        face = replace(self.context.heading_type, leading=HEADLINE_LEADING)
        is_large = Extras.LARGE_TYPE in self.extras
        ems = (
            display.story_ems(self.context.document.spec, self.puzzle) * HEADLINE_GROWTH if is_large else 1.2
        )
        largest, smaller = ems * self.em, LEAST_HEADLINE_SHARE * ems * self.em
        width = self._head_width
        for size in map(face.size_as_set, (largest, smaller)):
            if face.line_count(self.story, width, size) <= 1:
                # It takes the height of two lines, so that the mazes of all pages are as large.
                return size, is_large * self._is_alone * (2 * smaller - size) * HEADLINE_LEADING / 2, width
        size = face.size_within(self.story, width, STORY_SHARE * self.box.height, smaller, self.em)
        block = face.fit_block(self.story, width, self.box.height, size, size)
        return size, 0, min(width, size * max(map(face.width, block.lines)) + 2) if block else width

    def _word_boxes(self) -> list[Box]:
        """Return boxes round the words, which the pictures in the sky keep out of."""
        places, face, width = self._plain_places, self.context.heading_type, self.box.width
        name = min(places["name_width"], places["name_size"] * face.width(self._name))
        size, _, story_width = self._headline
        story_width = min(story_width, size * face.width(self.story))
        story_bottom = places["story_top"] + self._measure_story()[1]
        boxes = [
            Box(0, 0, name, places["story_top"]),
            Box(self._head_width - places["meter_width"], 0, width, places["story_top"]),
            Box(
                (self._head_width - story_width) / 2,
                places["story_top"],
                (self._head_width + story_width) / 2,
                story_bottom,
            ),
            Box(self._head_width, 0, width, story_bottom),
            Box(0, story_bottom, width, places["image"].top),
        ]
        if self.context.document.spec.look.direction == "rtl":
            boxes = [box._replace(left=width - box.right, right=width - box.left) for box in boxes]
        return [box for box in boxes if box.width > 1 and box.height > 1]


def on_landscape(layout: PuzzleLayout, book: PaginatedBook, page: int | None) -> LandscapeLayout:
    """Return a layout with a landscape that fills its slot or, given a page's number, all of that page."""
    padding = PADDING_EMS * layout.em
    # A whole page's landscape takes most of the air that lies between a slot and the printer's margins.
    air = LEAST_AIR_EMS * layout.em - LEAST_AIR_PT if page else 0
    words = layout.box.grown(air - padding)._replace(bottom=layout.box.bottom)
    bleed = NO_BLEED
    if page and any(book.measures.bleed):
        margins = zip(book.measures.safe, book.measures.bleed)
        top, outside, _, inside = (LEAST_AIR_PT + safe + beyond for safe, beyond in margins)
        if book.spec.printer and book.spec.printer.glue_strip:
            inside -= book.spec.printer.glue_strip * INCH + LEAST_AIR_PT
        bleed = Margins(top, outside, 0, inside) if page % 2 else Margins(top, inside, 0, outside)
    return LandscapeLayout(
        layout.puzzle, words, layout.em, layout.context, layout.extras, layout.example, bleed=bleed
    )
