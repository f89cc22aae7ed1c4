"""Lays out a slip: the part of a sheet that holds one maze, and is cut out for one pupil."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import Box
from mazebook.draw import Style, frame_of, walls_of
from mazebook.layout.corridors import least_corridor
from mazebook.layout.display import SMALL_PICTURE_SIZE, paper_style
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import printed_scale
from mazebook.presets.papers import MM
from mazebook.spec.specs import DocumentSpec

SMALL_SLIP_PT = 340
"""A slip that is narrower than this has smaller type."""
LEAST_TITLE_PT = 7.2
LEAST_MAZE_SHARE = 0.4
"""The least of a slip's height that print/handout.css gives its maze."""
LINES_ROUND_A_MAZE = 3
"""The lines of text that every slip has beside its headings."""
WORDS_HEIGHT_EMS = 13
"""Roughly the height of the words above and below the maze on a slip with pictures."""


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


def slip_style(box: Box, puzzle: Puzzle, sizes: SlipSizes, spec: DocumentSpec) -> Style:
    """Return the style of a slip's maze, whose pictures shrink if they would cost it its corridors."""
    style = paper_style(spec, puzzle)
    if not style.pictures:
        return style
    em = sizes.small_text if box.width < SMALL_SLIP_PT else sizes.text
    room = Box(0, 0, box.width, max(box.height - WORDS_HEIGHT_EMS * em, LEAST_MAZE_SHARE * box.height))
    least_mm, _ = least_corridor(puzzle, spec)
    for size in (style.picture_size, 1):
        sized = replace(style, picture_size=size)
        scale = printed_scale(frame_of(puzzle.maze, sized), sized, room)
        if walls_of(puzzle.maze, sized).corridor * scale >= least_mm * MM:
            return sized
    return replace(style, picture_size=SMALL_PICTURE_SIZE)


def slip_layout(
    box: Box, puzzle: Puzzle, aspect: float, sizes: SlipSizes, context: PageContext
) -> dict[str, object]:
    """Return what the template knows of a slip's layout. `aspect` is the maze's height over its width."""
    # Where a slip is not tall, an upright maze is largest with the words beside it.
    is_beside = box.width / box.height > (0.95 if aspect > 1.2 else 1.25) and aspect > 0.72
    column = box.width * (sizes.words / 100 if is_beside else 1)
    is_small = box.width < SMALL_SLIP_PT
    em = sizes.small_text if is_small else sizes.text
    return {
        "is_small": is_small,
        "is_beside": is_beside,
        "unbroken_size": _unbroken_title_size(column, context),
        "example": context.place_example(puzzle, em, column if is_beside else column / 2, box.height / 4),
    }


def is_overfull(box: Box, puzzles: Sequence[Puzzle], sizes: SlipSizes, context: PageContext) -> bool:
    """Return whether the headings alone would leave a tall slip's maze less than its share."""
    is_small = box.width < SMALL_SLIP_PT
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


def _midpoints(spans: set[tuple[float, float]]) -> list[float]:
    return [(end + start) / 2 for (_, end), (start, _) in pairwise(sorted(spans))]


def _unbroken_title_size(width: float, context: PageContext) -> float:
    return max(context.heading_type.unbroken_size(context.document.spec.title, width), LEAST_TITLE_PT)
