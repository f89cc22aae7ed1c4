"""The layout of a slip: the part of a sheet that holds one maze, and is cut out for one pupil."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core.geometry import Box
from mazebook.layout.page_context import PageContext

SMALL_SLIP = 340  # A narrower one has smaller type.
LEAST_TITLE = 7.2
MAZE_SHARE, LINES_ROUND_A_MAZE = 0.4, 3  # The least that print/handout.css gives a slip's maze, and the rest.


class SlipSizes(NamedTuple):
    text: float
    title: float
    small_text: float
    small_title: float
    words: int  # The percentages of its width that these two take, where they stand side by side.
    maze: int

    def raised_to(self, least: float) -> "SlipSizes":
        """With the titles still larger than the text."""
        text, title, small_text, small_title = map(max, self, (least, 1.6 * least, least, 1.3 * least))
        return self._replace(text=text, title=title, small_text=small_text, small_title=small_title)


SQUEEZES = (
    SlipSizes(11, 20.9, 8.8, 13.2, 36, 61),
    SlipSizes(9.5, 18.05, 8, 12, 42, 55),
    SlipSizes(8.3, 15.77, 7.2, 10.8, 48, 49),
)
"""The steps by which the type shrinks to leave the maze its room."""


def slip_layout(
    box: Box, puzzle: Puzzle, aspect: float, sizes: SlipSizes, context: PageContext
) -> dict[str, object]:
    """Where a slip is not tall, an upright maze is largest with the words beside it."""
    is_beside = box.width / box.height > (0.95 if aspect > 1.2 else 1.25) and aspect > 0.72
    column = box.width * (sizes.words / 100 if is_beside else 1)
    unbroken = max(context.heading_type.unbroken_size(context.document.spec.title, column), LEAST_TITLE)
    is_small = box.width < SMALL_SLIP
    em = sizes.small_text if is_small else sizes.text
    return {
        "is_small": is_small,
        "is_beside": is_beside,
        "unbroken_size": unbroken,
        "example": context.example(puzzle, em, column if is_beside else column / 2, box.height / 4),
    }


def is_overfull(box: Box, puzzles: Sequence[Puzzle], sizes: SlipSizes, context: PageContext) -> bool:
    """Whether the headings alone would leave a tall slip's maze less than its share."""
    spec, is_small = context.document.spec, box.width < SMALL_SLIP
    text, title = (sizes.small_text, sizes.small_title) if is_small else (sizes.text, sizes.title)
    title = min(title, max(context.heading_type.unbroken_size(spec.title, box.width), LEAST_TITLE))
    own = max((puzzle.title for puzzle in puzzles), key=len)
    headings = ((spec.title, title), (f"{spec.keys.subtitle} {own}", 1.2 * text))
    height = sum(context.heading_type.line_count(words, box.width, size) * size for words, size in headings)
    return (
        box.width < 0.95 * box.height
        and 1.15 * height + LINES_ROUND_A_MAZE * text > (1 - MAZE_SHARE) * box.height
    )


def cut_lines(boxes: Sequence[Box]) -> dict[str, list[float]]:
    """Half way between the rows, and between the columns."""
    rows, columns = {(box.top, box.bottom) for box in boxes}, {(box.left, box.right) for box in boxes}
    return {
        way: [(end + start) / 2 for (_, end), (start, _) in pairwise(sorted(spans))]
        for way, spans in (("across", rows), ("down", columns))
    }
