"""Lays out one maze on a sheet of its own, which becomes a PDF or an SVG. Lengths are in points.

Both painters are given this one layout, so that the two downloads cannot disagree.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from mazebook.core import Box, Point
from mazebook.draw import BLACK, Label, Stroke, Style
from mazebook.draw.typography.label_fonts import font_for_label
from mazebook.draw.typography.label_text import text_for_label
from mazebook.layout.placed_art import origin_for
from mazebook.layout.single_maze_heading import LEADING, HeadingLayout, SheetHeading
from mazebook.presets.papers import Paper

MARGIN_PT = 42
FOOTING_PT = 9
CREDIT_PT = 7
BLANK_PT = 26
"""The room for a letter written by hand."""
BETWEEN_FACTS = " · "


class SheetWords(NamedTuple):
    """All that a sheet holds besides its maze, from the top down."""

    heading: SheetHeading = SheetHeading()
    blanks: Sequence[int] = ()  # The number of letters in each word of the answer.
    footing: Sequence[str] = ()  # The small lines at the foot.
    credit: str = ""


class SheetLayout(NamedTuple):
    """The lettering and the lines of a sheet, and the room that they leave for its drawings."""

    marks: list[Label | Stroke]
    maze_box: Box
    example_box: Box | None


def lay_out_sheet(words: SheetWords, paper: Paper, style: Style) -> SheetLayout:
    """Return a sheet with the heading at its top, small lines at its foot, and the maze between them."""
    room = Box(0, 0, *paper).grown(-MARGIN_PT)
    heading = HeadingLayout(words.heading, room, style)
    small_lines = list(small_line(words.credit, room.bottom + CREDIT_PT, CREDIT_PT, room, style.text_font))
    y = room.bottom - FOOTING_PT / 2
    for line in reversed(words.footing):
        small_lines[:0] = small_line(line, y, FOOTING_PT, room, style.text_font)
        y -= LEADING * FOOTING_PT
    answer_lines, foot = _answer_blanks(words.blanks, paper, y - FOOTING_PT / 5)
    return SheetLayout(
        [*heading.labels, *small_lines, *answer_lines],
        room._replace(top=heading.bottom, bottom=foot),
        heading.example_box,
    )


def fit_in_middle(frame: Box, room: Box) -> tuple[float, Point]:
    """Return the scale and origin that put a drawing's frame in the middle of a room, as large as fits."""
    scale = min(room.width / frame.width, room.height / frame.height)
    return scale, origin_for(frame, room.at(0.5, 0.5), scale)


def small_line(facts: str, y: float, size: float, room: Box, font: Path | None) -> Iterator[Label]:
    """Yield one centred line, with those of the facts that can be lettered."""
    printable = (text_for_label(fact, font) for fact in facts.split(BETWEEN_FACTS))
    if line := BETWEEN_FACTS.join(filter(None, printable)):
        label = Label(line, (room.at(0.5, 0)[0], y), size, font=font)
        yield label._replace(size=min(size, room.width / font_for_label(label).width_of(line)))


def _answer_blanks(word_lengths: Sequence[int], paper: Paper, foot: float) -> tuple[list[Stroke], float]:
    """Return a line to write on for each letter of the answer, in centred rows above `foot`, and their top.

    `word_lengths` has the number of letters in each word.
    """
    if not word_lengths:
        return [], foot
    width = paper.width - 2 * MARGIN_PT
    letters = " ".join("_" * length for length in word_lengths)
    # The blanks take no more than about a sixth of the page, so that the maze keeps most of the room.
    pitch = min(BLANK_PT, width / max(word_lengths), sqrt(width * foot / 6 / len(letters)))
    rows = wrap(letters, round(width / pitch - 0.49))  # Rounded down, unless another blank all but fits.
    top = foot - 1.2 * pitch * len(rows)  # A row is a fifth higher than a blank is wide.
    corners = (
        (paper.width / 2 + (across - len(row) / 2) * pitch, top + 1.2 * pitch * down)
        for down, row in enumerate(rows, 1)
        for across, letter in enumerate(row)
        if letter == "_"
    )
    runs = [((x + 0.12 * pitch, y), (x + 0.88 * pitch, y)) for x, y in corners]
    return [Stroke(runs, BLACK, 0.9)], top
