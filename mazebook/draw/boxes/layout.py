"""Works out where the boxes, tabs and arrows of a page of boxes lie."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, product
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from mazebook.core import Box, MazeData, Passage, Point, QuestionBox, direction, move_point
from mazebook.draw.boxes.text import WrappedText, one_font_for, wrap_text
from mazebook.draw.style import Style

LEAST_BOX_TYPE_PT = 10
"""The smallest font size on a puzzle, in points."""
EM_UNITS = 60
"""The font size, in units of the drawing."""
BOX_PADDING_EM = 0.4
TAB_PADDING_EM = 0.28
LEAST_PADDING_EM = 0.3
"""What is left of a padding, on both sides together, when the type grows into it."""
LEAST_TAB_EM = 1.5
"""The least width of a tab, which is also the least side of a box and the least gap between two."""
NUMBER_WIDTH_EM = 3
"""If no answer is wider than this, all tabs are alike."""
LEAST_ARROW_EM = 0.9
BETWEEN_TABS_EM = 0.22
TAB_TO_CORNER_EM = 0.2
PASSING_EM = 1.1
"""Two tabs that are too wide to stand side by side leave this much for each other's arrow."""
WAY_IN_EM = 1.9
"""The room above the boxes for the arrow that leads to the start."""
PICTURE_EM = 3.6
"""The room above the boxes if a picture stands beside that arrow."""
USUAL_ASPECT = 1.12
"""The height, in widths, of the room that a page usually has under its heading."""


class BoxExit(NamedTuple):
    """A way out of a box: a tab on the box's side holds an answer, and an arrow leads on from the tab."""

    passage: Passage  # From this box, to the next.
    answer: WrappedText
    tab: Box
    heading: Point
    tail: Point
    tip: Point


class Axis(NamedTuple):
    """The widths of a page's columns of boxes, or the heights of its rows, and the gaps between, in ems."""

    sides: list[float]
    gaps: list[float]

    @property
    def length(self) -> float:
        return sum(self.sides) + sum(self.gaps)

    def span(self, index: int) -> tuple[float, float]:
        """Return where one column or row starts and ends, in units."""
        start = sum(self.sides[:index]) + sum(self.gaps[:index])
        return EM_UNITS * start, EM_UNITS * (start + self.sides[index])

    def equalised(self) -> "Axis":
        """Return the axis with every side as long as the longest side, and every gap as the longest gap."""
        return Axis([max(self.sides) for _ in self.sides], [max(self.gaps) for _ in self.gaps])

    def stretched(self, length: float) -> "Axis":
        """Return the axis stretched toward this length, by no more than 30%."""
        factor = min(max(length / self.length, 1), 1.3)
        return Axis([factor * side for side in self.sides], [factor * gap for gap in self.gaps])


@dataclass(frozen=True)
class BoxLayout:
    """The measures of a page of boxes, with its questions and answers already broken into lines."""

    questions: Mapping[int, WrappedText]
    answers: Mapping[Passage, WrappedText]
    tab_sizes: Mapping[Passage, Point]  # The width and the height of each tab, in ems.
    across: Axis
    down: Axis

    @cached_property
    def boxes(self) -> list[Box]:
        """The box of each cell, in units."""
        rows = map(self.down.span, range(len(self.down.sides)))
        columns = map(self.across.span, range(len(self.across.sides)))
        return [Box(left, top, right, bottom) for (top, bottom), (left, right) in product(rows, columns)]

    @cached_property
    def centres(self) -> list[Point]:
        return [(round(x), round(y)) for x, y in (box.at(0.5, 0.5) for box in self.boxes)]

    @property
    def bounds(self) -> Box:
        """The rectangle round all the boxes, in units."""
        return Box(0, 0, EM_UNITS * self.across.length, EM_UNITS * self.down.length)

    @property
    def is_example(self) -> bool:
        """Whether this is a worked example, which is one row of boxes with no way in."""
        return len(self.down.sides) == 1

    @property
    def page_aspect(self) -> float:
        """The height, in widths, of the room that the boxes are expected to be printed in."""
        rows, columns = len(self.down.sides), len(self.across.sides)
        return USUAL_ASPECT if rows >= columns else rows / columns

    @property
    def page_width(self) -> float:
        """The width in ems of the smallest room of the shape `page_aspect` that holds the boxes."""
        return max(self.across.length, (self.down.length + WAY_IN_EM) / self.page_aspect)

    @cached_property
    def largest_type(self) -> float:
        """The size, in units, to which the type may grow into its padding on a small page."""
        rooms = [
            *(
                (self.boxes[cell].width / EM_UNITS, self.boxes[cell].height / EM_UNITS, text)
                for cell, text in self.questions.items()
            ),
            *((*self.tab_sizes[passage], text) for passage, text in self.answers.items()),
        ]
        return EM_UNITS * min(
            min((width - LEAST_PADDING_EM) / (text.width or 1), height / text.height)
            for width, height, text in rooms
        )

    def exits(self) -> Iterator[BoxExit]:
        """Yield every way out of every box."""
        for (origin, target), answer in self.answers.items():
            across, down = heading = direction(self.centres[origin], self.centres[target])
            right = (-down, across)
            arrow_shift, tab_shift = self._shifts(origin, target, is_vertical=bool(down))
            root = move_point(
                self.boxes[origin].at(0.5 + 0.5 * across, 0.5 + 0.5 * down), right, EM_UNITS * arrow_shift
            )
            tip = move_point(
                self.boxes[target].at(0.5 - 0.5 * across, 0.5 - 0.5 * down), right, EM_UNITS * arrow_shift
            )
            width, height = (EM_UNITS * side for side in self.tab_sizes[origin, target])
            length = height if down else width
            middle = move_point(move_point(root, heading, length * 0.5), right, -EM_UNITS * tab_shift)
            yield BoxExit(
                (origin, target),
                answer,
                Box.centred(middle, width, height),
                heading,
                move_point(root, heading, length),
                tip,
            )

    def _shifts(self, origin: int, target: int, is_vertical: bool) -> tuple[float, float]:
        """Return how far an arrow keeps to its right, and how far its tab lies left of it, both in ems.

        An arrow leaves the middle of its box only where the same gap has an arrow that comes back.
        """
        if (target, origin) not in self.tab_sizes:
            return 0, 0.0
        width, _ = self.tab_sizes[origin, target]
        other_width, other_height = self.tab_sizes[target, origin]
        half = self.boxes[origin].width / EM_UNITS / 2 - TAB_TO_CORNER_EM
        if is_vertical and (width + BETWEEN_TABS_EM + other_width) / 2 > half + 0.001:
            # The tabs are too wide to stand side by side, so each arrow passes the end of the other tab.
            return half - PASSING_EM / 2, (width - PASSING_EM) / 2
        return ((other_width if is_vertical else other_height) + BETWEEN_TABS_EM) / 2, 0.0

    def frame(self, style: Style) -> Box:
        """Return the frame of the drawing: the boxes, the way in above them, and a small margin."""
        way_in = PICTURE_EM if style.pictures else WAY_IN_EM
        box = self.bounds._replace(top=0 if self.is_example else -EM_UNITS * way_in).grown(EM_UNITS * 0.2)
        return Box(floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom))


def box_layout_of(maze: MazeData, style: Style) -> BoxLayout:
    """Return the layout of a maze of questions, in the style's font."""
    return _best_layout(maze.questions, maze.grid.tiling.columns, maze.grid.tiling.rows, style.text_font)


@lru_cache(maxsize=64)
def _best_layout(boxes: Sequence[QuestionBox], columns: int, rows: int, font: Path | None) -> BoxLayout:
    """Try several ways of breaking the lines, and return a neat layout whose type prints about largest."""
    texts = [text for box in boxes for text in (box.ask, *dict(box.exits).values())]
    font = one_font_for(texts, font)
    has_words = any(map(str.isalpha, "".join(texts)))
    # The widths are in ems. Sums are all on one line, or all in columns.
    question_choices = (
        {box.cell: wrap_text(box.ask, font, width) for box in boxes}
        for width in ((30, 18, 15, 13, 11.5, 10, 9, 8, 7, 6, 5) if has_words else (30, 1))
    )
    answer_choices = (
        {(box.cell, target): wrap_text(text, font, width) for box in boxes for target, text in box.exits}
        for width in ((12, 8, 6.5, 5, 3.5) if has_words else (12,))
    )
    # `groupby` drops the widths that break the lines just as the width before did.
    choices = product(groupby(question_choices), groupby(answer_choices), (False, True))
    tight = [
        _tight_layout(columns, rows, questions, answers, stagger)
        for (questions, _), (answers, _), stagger in choices
    ]
    if rows == 1:
        return tight[0]
    even = [
        replace(layout, across=layout.across.equalised(), down=layout.down.equalised()) for layout in tight
    ]
    # The neatest come first: boxes all alike, and each text on as few lines as can be. Neatness may cost 10%.
    layouts = [*even, *tight] if has_words else even
    narrowest = min(layout.page_width for layout in layouts)
    best = next(layout for layout in layouts if layout.page_width <= 1.1 * narrowest)
    # A page with a long heading has less height to give, so not all of it is taken.
    height = 0.93 * best.page_aspect * best.page_width - WAY_IN_EM
    return replace(best, across=best.across.stretched(best.page_width), down=best.down.stretched(height))


def _tight_layout(
    columns: int,
    rows: int,
    questions: Mapping[int, WrappedText],
    answers: Mapping[Passage, WrappedText],
    stagger: bool,
) -> BoxLayout:
    """Return the layout in which each column, row and gap is no larger than its own words need.

    With `stagger`, two wide tabs between the same two rows lie one above the other, and not side by side.
    """
    tabs = _tab_sizes(answers)
    may_stagger = stagger and any(text.width >= NUMBER_WIDTH_EM for text in answers.values())
    across, down = (Axis([LEAST_TAB_EM] * count, [LEAST_TAB_EM] * (count - 1)) for count in (columns, rows))

    def widen(lengths: list[float], index: int, least: float) -> None:
        lengths[index] = max(lengths[index], least)

    for cell, text in questions.items():
        widen(across.sides, cell % columns, text.width + 2 * BOX_PADDING_EM)
        widen(down.sides, cell // columns, text.height + 2 * BOX_PADDING_EM)
    for (a, b), (width, height) in tabs.items():
        row, column = divmod(min(a, b), columns)
        in_gap = [tabs[passage] for passage in ((a, b), (b, a)) if passage in tabs]
        if a // columns == b // columns:  # The two boxes stand side by side.
            breadth = sum(tab[1] + BETWEEN_TABS_EM for tab in in_gap) - BETWEEN_TABS_EM
            widen(down.sides, row, breadth + 2 * TAB_TO_CORNER_EM)
            widen(across.gaps, column, width + LEAST_ARROW_EM)
        else:
            lanes = [tab[0] + BETWEEN_TABS_EM for tab in in_gap]
            breadth = sum(lanes) - BETWEEN_TABS_EM
            if may_stagger and len(in_gap) == 2:
                breadth = min(breadth, max(lanes) + PASSING_EM)
                widen(down.gaps, row, height + tabs[b, a][1] + 2 * BETWEEN_TABS_EM)
            widen(across.sides, column, breadth + 2 * TAB_TO_CORNER_EM)
            widen(down.gaps, row, height + LEAST_ARROW_EM)
    return BoxLayout(questions, answers, tabs, across, down)


def _tab_sizes(answers: Mapping[Passage, WrappedText]) -> dict[Passage, Point]:
    """Return each tab's width and height in ems. Where all answers are short, the tabs are equally wide."""
    widest = max(text.width for text in answers.values())
    least_width = max(LEAST_TAB_EM, widest + 2 * TAB_PADDING_EM if widest < NUMBER_WIDTH_EM else 0)
    return {
        passage: (max(least_width, text.width + 2 * TAB_PADDING_EM), text.height + TAB_PADDING_EM)
        for passage, text in answers.items()
    }
