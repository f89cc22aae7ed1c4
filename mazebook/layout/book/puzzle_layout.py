"""Places the words round one maze of a book.

Every place is worked out here, because a hundred pages of CSS flexbox would be typeset far more slowly.
"""

from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import cached_property
from math import ceil
from textwrap import shorten
from typing import Any

from mazebook.compose.documents import Puzzle
from mazebook.core import Box
from mazebook.faults import Fix, refusal
from mazebook.layout import display
from mazebook.layout.fixes import more_room_on_page
from mazebook.layout.page_context import PageContext
from mazebook.layout.worked_example import WorkedExample

QR_SIDE_PT = 46
STORY_SHARE = 0.25
"""The share of its slot's height past which a story's type shrinks, or it is warned of."""

# These repeat the style sheets.
METER_WIDTH_EMS = 6.5
LEVEL_TYPE_EMS = 0.8
PROMPT_TYPE_EMS = 0.92
NOTE_TYPE_EMS = 0.76
BLANK_WIDTH_EMS = 1.8
WORD_GAP_EMS = 1.2


class Extras(Flag):
    """What a page of puzzles can do without, where a maze needs the room. The last is the first to go."""

    EXAMPLE = auto()
    SCENE_STORY = auto()
    BORDER = auto()
    MEDIUM_PICTURES = auto()
    LARGE_PICTURES = auto()
    LARGE_TYPE = auto()
    SCENERY_BAND = auto()  # Land round the maze, at its cost. A landscape always fills what is left over.


@dataclass(frozen=True)
class PuzzleLayout:
    """The places of one maze and its words in a box. The maze has whatever room the words leave."""

    puzzle: Puzzle
    box: Box
    em: float  # The size of the text, in points.
    context: PageContext
    extras: Extras
    example: WorkedExample | None
    is_example_in_corner: bool = False  # Beside the heading and the story too, and not just the prompt.

    @property
    def story(self) -> str:
        """The sentence under the heading. One that the user wrote is never left out."""
        is_shown = self.puzzle.story is not None or Extras.SCENE_STORY in self.extras
        return display.story_of(self.context.document.spec, self.puzzle) if is_shown else ""

    @cached_property
    def places(self) -> dict[str, Any]:
        """The sizes and places that the template finds in `layout`."""
        return self._plain_places

    @cached_property
    def _plain_places(self) -> dict[str, Any]:
        """The sizes and places as they are on white paper."""
        heading, story_top = self._place_heading()
        story_size, story_height = self._measure_story()
        prompt, maze_top = self._place_prompt(story_top + story_height)
        foot = self._foot_height()
        return {
            **heading,
            **prompt,
            "head_width": self._head_width,
            "corner_width": self.box.width - self._head_width,
            "story_top": story_top,
            "story_size": story_size,
            "story_width": self._head_width,
            "story_inset": 0,
            "backing": "paper",
            "image": Box(0, maze_top, self.box.width, self.box.height - (foot + self._blanks_height())),
            "blanks_bottom": foot + 0.4 * self.em,
            "qr_width": QR_SIDE_PT,
        }

    def check_room(self) -> None:
        """Refuse words that leave the maze no room, and warn of a story that takes much of it."""
        remedy = "use larger `paper`" if self._is_alone else "lower `per_page`"
        _, height = self._measure_story()
        share = height / self.box.height
        if share > 2 * STORY_SHARE:
            raise refusal(
                self.puzzle.where,
                f"the story of maze {self.puzzle.number} leaves it no room; "
                "shorten it, set `story: none`, or lower `per_page`",
                Fix("story", self.puzzle.where),
            )
        if self.places["image"].height <= 0:
            raise refusal(
                self.puzzle.where,
                f"the words round maze {self.puzzle.number} leave it no room; {remedy}",
                more_room_on_page(self.context.document.spec, self.puzzle),
            )
        if height - 0.5 * self.em > STORY_SHARE * self.box.height:
            # By its words and not its maze's number, so that a story shared by many is named once.
            opening = shorten(self.story, 36, placeholder="…")
            self.context.context.faults.warn(
                self.puzzle.where,
                f'the story "{opening}" takes {share:.0%} of the room for its maze; shorten it, or {remedy}',
                Fix("story", self.puzzle.where),
            )

    @property
    def _is_alone(self) -> bool:
        """Whether the maze has its page to itself."""
        return self.puzzle.per_page == 1

    @property
    def _name(self) -> str:
        noun = self.context.document.spec.look.labels["maze"]
        return f"{noun} {self.puzzle.number}  {self.puzzle.title}".strip()

    @property
    def _name_ems(self) -> float:
        return 1.9 if self._is_alone and Extras.LARGE_TYPE in self.extras else 1.25

    @property
    def _example_width(self) -> float:
        if not self.example:
            return 0
        return max(
            self.example.width,
            self.context.text_type.size_as_set(NOTE_TYPE_EMS * self.em)
            * self.context.text_type.width(self.context.document.spec.look.labels["example"]),
        )

    @property
    def _prompt_width(self) -> float:
        return self.box.width - self._example_width - self.em if self.example else self.box.width

    @property
    def _head_width(self) -> float:
        """The width that the heading, the level and the story share."""
        return self._prompt_width if self.is_example_in_corner else self.box.width

    def _place_heading(self) -> tuple[dict[str, float], float]:
        """Return the places of the name and the level, and the height that they take."""
        face = self.context.heading_type
        name = self._name
        largest = self._name_ems * self.em
        meter_width = min(METER_WIDTH_EMS * self.em, 0.4 * self._head_width)
        name_width = self._head_width - meter_width - 0.5 * self.em
        name_size = face.line_size(name, name_width - 0.5 * self.em, largest, 0.78 * self.em)
        first_line = largest * face.leading + 0.5 * self.em
        if self._is_alone:  # There is no gap above it for the level to rise into.
            first_line = max(first_line, 0.9 * self.em + 1.5 * face.size_as_set(LEVEL_TYPE_EMS * self.em))
        lines = face.line_count(name, name_width - 0.49 * self.em, name_size)
        places = {
            "name_size": name_size,
            "name_width": name_width,
            "level_top": first_line - 1.3 * self.em - 1.5 * face.size_as_set(LEVEL_TYPE_EMS * self.em),
            "meter_top": first_line - 1.3 * self.em,
            "meter_width": meter_width,
        }
        return places, max(first_line, lines * name_size * face.leading + 0.5 * self.em)

    def _measure_story(self) -> tuple[float, float]:
        """Return the size of the story's type, and the height that it takes."""
        if not self.story:
            return self.em, 0
        face = replace(self.context.bold_type, leading=1.3)
        largest = (
            display.story_ems(self.context.document.spec, self.puzzle) * self.em
            if Extras.LARGE_TYPE in self.extras
            else self.em
        )
        size = face.size_within(self.story, self._head_width, STORY_SHARE * self.box.height, largest, self.em)
        return size, face.line_count(self.story, self._head_width, size) * size * face.leading + 0.5 * self.em

    def _place_prompt(self, top: float) -> tuple[dict[str, Any], float]:
        """Return the places of the prompt and its example, and the top of what is left for the maze."""
        prompt = self.puzzle.look.prompt(self.context.document.spec.look.say)
        lines = self.context.bold_type.lines(prompt, self._prompt_width, PROMPT_TYPE_EMS * self.em)
        words_height = (
            1.2 * len(lines) * self.context.bold_type.size_as_set(PROMPT_TYPE_EMS * self.em) / PROMPT_TYPE_EMS
        )
        example_top = 0 if self.is_example_in_corner else top + 0.4 * self.em
        bottom = top + words_height
        if self.example:
            bottom = max(
                bottom,
                example_top
                + self.example.height
                + 1.25 * self.context.bold_type.size_as_set(NOTE_TYPE_EMS * self.em),
            )
        places = {
            "prompt_top": top if self.is_example_in_corner else (top + bottom - words_height) / 2,
            "prompt_width": self._prompt_width,
            "example": self.example,
            "example_top": example_top,
            "example_width": self._example_width,
        }
        return places, bottom + 0.5 * self.em if prompt else bottom

    def _blanks_height(self) -> float:
        """Return the height of the boxes in which the solver writes the letters of a hidden message."""
        width_ems = sum(BLANK_WIDTH_EMS * letters + WORD_GAP_EMS for letters in self.puzzle.look.blanks)
        full_rows = width_ems * (self.em / self.box.width)
        rows = ceil(full_rows if full_rows < 1 else 1.3 * full_rows)  # Words stay whole, so no row is full.
        return (2.1 * rows + 0.6) * self.em if rows else 0

    def _foot_height(self) -> float:
        """Return the height of the line with the code, or of the QR code beside it."""
        note = f"{self.context.document.spec.look.labels['answer_on_page']} 000 · {self.puzzle.code}"
        has_qr = self.puzzle.number in self.context.qr_folders
        width = max(self.em, self.box.width - (QR_SIDE_PT + 4 if has_qr else 0))
        lines = self.context.text_type.line_count(note, width, NOTE_TYPE_EMS * self.em)
        note_height = 0.45 * self.em + 1.25 * lines * self.context.text_type.size_as_set(
            NOTE_TYPE_EMS * self.em
        )
        return max(note_height, QR_SIDE_PT + 5 if has_qr else 5)
