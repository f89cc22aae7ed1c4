"""Lays out a slip: the part of a sheet that holds one maze, and is cut out for one pupil."""

from collections.abc import Sequence
from dataclasses import replace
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


def slip_style(box: Box, puzzle: Puzzle, sizes: SlipSizes, context: PageContext) -> Style:
    """Return the style of a slip's maze. For its corridors' sake, a word turns and pictures shrink."""
    spec = context.document.spec
    style = paper_style(spec, puzzle)
    room = _room_below_words(box, puzzle, sizes, context, SPARE_EMS)
    style = replace(style, is_turned=is_word_to_turn(puzzle, style, room, spec))
    if not style.pictures:
        return style
    smaller = (replace(style, picture_size=size) for size in (style.picture_size, 1))
    roomy = (sized for sized in smaller if has_wide_corridors(puzzle, sized, room, spec))
    return next(roomy, replace(style, picture_size=SMALL_PICTURE_SIZE))


def _room_below_words(
    box: Box, puzzle: Puzzle, sizes: SlipSizes, context: PageContext, more_ems: float
) -> Box:
    em = sizes.small_text if box.width < SMALL_SLIP_PT else sizes.text
    words_height = (_words_ems(box, puzzle, em, context) + more_ems) * em
    return Box(0, 0, box.width, max(box.height - words_height, LEAST_MAZE_SHARE * box.height))


def slip_layout(
    box: Box, puzzle: Puzzle, style: Style, aspect: float, sizes: SlipSizes, context: PageContext
) -> dict[str, object]:
    """Return what the template knows of a slip's layout. `aspect` is the maze's height over its width."""
    # Where a slip is not tall, an upright maze is largest with the words beside it.
    is_beside = box.width / box.height > (0.95 if aspect > 1.2 else 1.25) and aspect > 0.72
    column = box.width * (sizes.words / 100 if is_beside else 1)
    is_small = box.width < SMALL_SLIP_PT
    em = sizes.small_text if is_small else sizes.text
    example = context.place_example(puzzle, em, column if is_beside else column / 2, box.height / 4)
    logo = context.place_logo(0.25 * column, LOGO_EMS * em)
    if is_beside:
        room = Box(0, 0, box.width * sizes.maze / 100, box.height)
    else:
        room = _room_below_words(box, puzzle, sizes, context, EXAMPLE_EMS * bool(example))
    has_template = context.context.templates.mentions("print/handout.html", "layout.scenery")
    return {
        "is_small": is_small,
        "is_beside": is_beside,
        "unbroken_size": _unbroken_title_size(column, context, puzzle.pupil),
        "example": example,
        "logo": logo,
        "scenery": place_landscape(puzzle, style, room, context) if has_template else None,
    }


def _words_ems(box: Box, puzzle: Puzzle, em: float, context: PageContext) -> float:
    """Return roughly the height of the words above and below a slip's maze."""
    spec = context.document.spec
    story_size = story_ems(spec, puzzle)
    texts = (
        (story_of(spec, puzzle), story_size),
        (plain_text(spec.body.html), 1),
        (puzzle.look.prompt(spec.look.say), 1),
    )
    heights = [1.3 * size * context.bold_type.line_count(text, box.width, size * em) for text, size in texts]
    small_lines = sum(map(bool, (spec.keys.footer or byline(spec), *context.credits)))
    has_subheading = spec.mazes_each > 1 or spec.keys.subtitle or puzzle.title
    foot = max(1 + 0.75 * small_lines, LOGO_EMS * bool(spec.keys.logo))
    return HEADING_EMS + 1.7 * bool(has_subheading) + sum(height + 0.8 for height in heights if height) + foot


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


def _unbroken_title_size(width: float, context: PageContext, pupil: str | None = None) -> float:
    title = fill_name(context.document.spec.title, pupil)
    return max(context.heading_type.unbroken_size(title, width), LEAST_TITLE_PT)
