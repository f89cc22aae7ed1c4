"""Places a maze and its words on a landscape, which fills the maze's slot or its whole page."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mazebook.core import TRAIL, Box
from mazebook.draw.landscape import has_dark_top
from mazebook.layout import display
from mazebook.layout.book.puzzle_layout import STORY_SHARE, Extras, PuzzleLayout
from mazebook.layout.page_measures import NO_BLEED, Margins

# These are in ems.
PADDING_EMS = 0.9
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

    `box` is the words' box. The landscape reaches beyond it by `overhang`, whose `inside` is on the left.
    """

    overhang: Margins = NO_BLEED
    bleed: Margins = NO_BLEED  # How much farther it reaches, where nothing that matters may lie.

    @cached_property
    def places(self) -> dict[str, Any]:
        places = super().places
        below_words = places["image"]
        top, right, _, left = self.overhang
        picture = Box(-left, -top, self.box.width + right, below_words.bottom)
        top, right, _, left = self.bleed
        assert self.puzzle.landscape
        return places | {
            "room": Box(picture.left - left, picture.top - top, picture.right + right, picture.bottom),
            "safe_room": picture,
            "image": self._maze_box(picture._replace(top=below_words.top)),
            "skyline": below_words.top,
            "words": self._word_boxes(places),
            "story_top": places["story_top"] + self._headline[1],
            "story_width": self._headline[2],
            "story_inset": (self._head_width - self._headline[2]) / 2,
            "is_on_landscape": True,
            "is_on_dark": has_dark_top(self.puzzle.landscape, is_black=self.context.document.spec.is_black),
            "is_on_photo": bool(self.puzzle.landscape.background),
        }

    def _maze_box(self, room: Box) -> Box:
        has_band = Extras.SCENERY_BAND in self.extras
        if self.puzzle.maze.recipe.grid == TRAIL:
            return room._replace(top=room.top + has_band * SKYLINE_EMS * self.em)
        beside, below = (ems * self.em / self.context.document.spec.keys.per_page for ems in WALLED_MARGIN_EMS)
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
        """The size of the story's type, the room above and below it, and the width that evens out its lines."""
        face = replace(self.context.heading_type, leading=HEADLINE_LEADING)
        is_large = Extras.LARGE_TYPE in self.extras
        ems = display.story_ems(self.context.document.spec, self.puzzle) * HEADLINE_GROWTH if is_large else 1.2
        largest, smaller = ems * self.em, LEAST_HEADLINE_SHARE * ems * self.em
        width = self._head_width
        for size in map(face.size_as_set, (largest, smaller)):
            if face.line_count(self.story, width, size) <= 1:
                # It takes the height of two lines, so that the mazes of all pages are as large.
                return size, is_large * self._is_alone * (2 * smaller - size) * HEADLINE_LEADING / 2, width
        size = face.size_within(self.story, width, STORY_SHARE * self.box.height, smaller, self.em)
        block = face.fit_block(self.story, width, self.box.height, size, size)
        return size, 0, min(width, size * max(map(face.width, block.lines)) + 2) if block else width

    def _word_boxes(self, places: dict[str, Any]) -> list[Box]:
        """Return boxes round the words, which the pictures in the sky keep out of."""
        face, width = self.context.heading_type, self.box.width
        name = min(places["name_width"], places["name_size"] * face.width(self._name))
        size, _, story_width = self._headline
        story_width = min(story_width, size * face.width(self.story))
        story_bottom = places["story_top"] + self._measure_story()[1]
        boxes = [
            Box(0, 0, name, places["story_top"]),
            Box(self._head_width - places["meter_width"], 0, width, places["story_top"]),
            Box((self._head_width - story_width) / 2, places["story_top"], (self._head_width + story_width) / 2, story_bottom),
            Box(self._head_width, 0, width, story_bottom),
            Box(0, story_bottom, width, places["image"].top),
        ]
        if self.context.document.spec.look.direction == "rtl":
            boxes = [box._replace(left=width - box.right, right=width - box.left) for box in boxes]
        return [box for box in boxes if box.width > 1 and box.height > 1]
