"""Lays out a slip: the part of a sheet that holds one maze, and is cut out for one pupil."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import Box
from mazebook.draw import Style
from mazebook.layout.corridors import has_wide_corridors, is_word_to_turn
from mazebook.layout.display import SMALL_PICTURE_SIZE, paper_style, story_ems, story_of
from mazebook.layout.handout.slip_landscape import place_landscape
from mazebook.layout.page_context import PageContext
from mazebook.layout.text.credits import byline
from mazebook.spec.names import fill_name
from mazebook.spec.prose import plain_text

SMALL_SLIP_PT = 340
"""A slip that is narrower than this has smaller type."""
LEAST_TITLE_PT = 7.2
LEAST_MAZE_SHARE = 0.4
"""The least of a slip's height that print/handout.css gives its maze."""
LINES_ROUND_A_MAZE = 3
"""The lines of text that every slip has beside its headings."""
LOGO_EMS = 2.6
EXAMPLE_EMS = 5
HEADING_EMS = 5.8
"""The height of a title of one line, the lines for name and date, and the gaps round the maze."""

SPARE_EMS = 1.5
"""The words may be so much higher than they are reckoned to be."""


class SlipSizes(NamedTuple):
    """The sizes of a slip's type in points, and how its width is shared where words stand beside the maze."""

    text: float
    title: float
    small_text: float  # On a narrow slip.
    small_title: float
    words: int  # In per cent of the slip's width.
    maze: int  # In per cent of the slip's width.

    def raised_to(self, least: float) -> "SlipSizes":
        """Return the sizes with no text under `least`, and with the titles still larger than the text."""
        return self._replace(
            text=max(self.text, least),
            title=max(self.title, 1.6 * least),
            small_text=max(self.small_text, least),
            small_title=max(self.small_title, 1.3 * least),
        )


SQUEEZES = (
    SlipSizes(11, 20.9, 8.8, 13.2, 36, 61),
    SlipSizes(9.5, 18.05, 8, 12, 42, 55),
    SlipSizes(8.3, 15.77, 7.2, 10.8, 48, 49),
)
"""The steps by which the type shrinks to leave the maze its room."""


@dataclass(frozen=True)
class Slip:
    """One maze's part of a sheet, in one size of type."""

    box: Box
    puzzle: Puzzle
    sizes: SlipSizes
    context: PageContext

    @cached_property
    def style(self) -> Style:
        """The style of the maze. For its corridors' sake, a word turns and pictures shrink."""
        spec, puzzle = self.context.document.spec, self.puzzle
        room = self._room_below_words(SPARE_EMS)
        style = paper_style(spec, puzzle)
        style = replace(style, is_turned=is_word_to_turn(puzzle, style, room, spec))
        if not style.pictures:
            return style
        smaller = (replace(style, picture_size=size) for size in (style.picture_size, 1))
        roomy = (sized for sized in smaller if has_wide_corridors(puzzle, sized, room, spec))
        return next(roomy, replace(style, picture_size=SMALL_PICTURE_SIZE))

    def lay_out(self, aspect: float) -> dict[str, object]:
        """Return what the template finds in `layout`. `aspect` is the maze's height over its width."""
        box, puzzle, context = self.box, self.puzzle, self.context
        # Where a slip is not tall, an upright maze is largest with the words beside it.
        is_beside = box.width / box.height > (0.95 if aspect > 1.2 else 1.25) and aspect > 0.72
        column = box.width * (self.sizes.words / 100 if is_beside else 1)
        example = context.place_example(puzzle, self._em, column if is_beside else column / 2, box.height / 4)
        logo = context.place_logo(0.25 * column, LOGO_EMS * self._em)
        if is_beside:
            room = Box(0, 0, box.width * self.sizes.maze / 100, box.height)
        else:
            room = self._room_below_words(EXAMPLE_EMS if example else 0)
        shows_scenery = context.context.templates.still_mentions("print/handout.html", "layout.scenery")
        return {
            "is_small": _is_small(box),
            "is_beside": is_beside,
            "unbroken_size": _unbroken_title_size(column, context, puzzle.pupil),
            "example": example,
            "logo": logo,
            "scenery": place_landscape(puzzle, self.style, room, context) if shows_scenery else None,
        }

    @property
    def _em(self) -> float:
        return self.sizes.small_text if _is_small(self.box) else self.sizes.text

    def _room_below_words(self, more_ems: float) -> Box:
        left_over = self.box.height - (self._words_ems + more_ems) * self._em
        return Box(0, 0, self.box.width, max(left_over, LEAST_MAZE_SHARE * self.box.height))

    @cached_property
    def _words_ems(self) -> float:
        """Roughly the height of the words above and below the maze."""
        spec, puzzle, face = self.context.document.spec, self.puzzle, self.context.bold_type
        texts = (
            (story_of(spec, puzzle), story_ems(spec, puzzle)),
            (plain_text(spec.body.html), 1),
            (puzzle.look.prompt(spec.look.say), 1),
        )
        heights = [1.3 * ems * face.line_count(text, self.box.width, ems * self._em) for text, ems in texts]
        paragraphs = sum(height + 0.8 for height in heights if height)

        has_subheading = spec.mazes_each > 1 or spec.keys.subtitle or puzzle.title
        head = HEADING_EMS + (1.7 if has_subheading else 0)
        small_lines = sum(map(bool, (spec.keys.footer or byline(spec), *self.context.credits)))
        foot = max(1 + 0.75 * small_lines, LOGO_EMS if spec.keys.logo else 0)
        return head + paragraphs + foot


def is_overfull(box: Box, puzzles: Sequence[Puzzle], sizes: SlipSizes, context: PageContext) -> bool:
    """Return whether the headings alone would leave a tall slip's maze less than its share."""
    is_small = _is_small(box)
    text_size = sizes.small_text if is_small else sizes.text
    title_size = min(sizes.small_title if is_small else sizes.title, _unbroken_title_size(box.width, context))
    longest_title = max((puzzle.title for puzzle in puzzles), key=len)
    headings = (
        (context.document.spec.title, title_size),
        (f"{context.document.spec.keys.subtitle} {longest_title}", 1.2 * text_size),
    )
    height = sum(context.heading_type.line_count(words, box.width, size) * size for words, size in headings)
    return (
        box.width < 0.95 * box.height
        and 1.15 * height + LINES_ROUND_A_MAZE * text_size > (1 - LEAST_MAZE_SHARE) * box.height
    )


def cut_lines(boxes: Sequence[Box]) -> dict[str, list[float]]:
    """Return where to cut a sheet: half way between the rows of slips, and between the columns."""
    return {
        "across": _midpoints({(box.top, box.bottom) for box in boxes}),
        "down": _midpoints({(box.left, box.right) for box in boxes}),
    }


def _is_small(box: Box) -> bool:
    return box.width < SMALL_SLIP_PT


def _midpoints(spans: set[tuple[float, float]]) -> list[float]:
    return [(end + start) / 2 for (_, end), (start, _) in pairwise(sorted(spans))]


def _unbroken_title_size(width: float, context: PageContext, pupil: str | None = None) -> float:
    title = fill_name(context.document.spec.title, pupil)
    return max(context.heading_type.unbroken_size(title, width), LEAST_TITLE_PT)
