"""Where the boxes and their arrows lie. The words set all the measures, so the whole scales with its type."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, product
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple, TypeVar

from mazebook.core.geometry import Box, Point, direction, moved
from mazebook.core.graph import Passage
from mazebook.core.maze_data import MazeData
from mazebook.core.question import QuestionBox
from mazebook.draw.boxes.text import Text, one_font_for, set_text
from mazebook.draw.style import Style

K = TypeVar("K")

LEAST_TYPE = 10  # In points, on a puzzle.
EM = 60
"""The size of the type, in units of the drawing. The measures below are in ems."""
BOX_PADDING, TAB_PADDING, LEAST_TAB = 0.4, 0.28, 1.5
TIGHT = 0.3  # What is left of a padding, on both sides together, at the least.
ARROW, LANE, CORNER = 0.9, 0.22, 0.2
"""The least of an arrow beyond its tab, the space between two tabs, and that from a tab to a corner."""
PASSING = 1.1
"""Two tabs that are too wide to stand side by side leave this for each other's arrow."""
MARGIN, WAY_IN, PICTURE = 0.2, 1.9, 3.6
WORDY_WIDTHS = (30, 18, 15, 13, 11.5, 10, 9, 8, 7, 6, 5), (12, 8, 6.5, 5, 3.5)
SUM_WIDTHS = (30, 1), (12,)
"""Those at which questions and answers are tried. Sums are all on one line, or all in columns."""
TALL = 1.12
"""The height, in widths, of the room that a page usually has under its heading."""
MOST_STRETCH = 1.3
SLACK = 1.1
"""A handsomer plan may need a page so much wider than the tightest one does."""
NUMBER_WIDTH = 3  # If no answer is wider, all tabs are alike.


class Way(NamedTuple):
    """A tab on the side of a box holds the answer, and an arrow leads on from it."""

    origin: int
    to: int
    answer: Text
    tab: Box
    heading: Point
    tail: Point
    tip: Point


class Axis(NamedTuple):
    """Across the page or down it: the side of the boxes in each column or row, and the gaps between those."""

    sides: list[float]
    gaps: list[float]

    @property
    def length(self) -> float:
        return sum(self.sides) + sum(self.gaps)

    def span(self, at: int) -> tuple[float, float]:
        start = sum(self.sides[:at]) + sum(self.gaps[:at])
        return EM * start, EM * (start + self.sides[at])

    def evened(self) -> "Axis":
        return Axis(*([max(values) for _ in values] for values in self))

    def stretched(self, length: float) -> "Axis":
        factor = min(max(length / self.length, 1), MOST_STRETCH)
        return Axis(*([factor * value for value in values] for values in self))


@dataclass(frozen=True)
class Plan:
    asks: Mapping[int, Text]
    answers: Mapping[Passage, Text]
    tabs: Mapping[Passage, Point]  # The width and the height of each.
    across: Axis
    down: Axis

    @cached_property
    def boxes(self) -> list[Box]:
        rows, columns = (map(axis.span, range(len(axis.sides))) for axis in (self.down, self.across))
        return [Box(left, top, right, bottom) for (top, bottom), (left, right) in product(rows, columns)]

    @cached_property
    def centres(self) -> list[Point]:
        return [(round(x), round(y)) for x, y in (box.at(0.5, 0.5) for box in self.boxes)]

    @property
    def box(self) -> Box:
        return Box(0, 0, EM * self.across.length, EM * self.down.length)

    @property
    def is_strip(self) -> bool:
        """A worked example is one row of boxes, with no way in."""
        return len(self.down.sides) == 1

    @property
    def page_width(self) -> float:
        """That of the least room of the usual shape that holds it."""
        return max(self.across.length, (self.down.length + WAY_IN) / self.tall)

    @property
    def tall(self) -> float:
        return TALL if (ratio := len(self.down.sides) / len(self.across.sides)) >= 1 else ratio

    def _room_for_words(self) -> Iterator[tuple[Point, Text]]:
        for cell, text in self.asks.items():
            yield (self.boxes[cell].width / EM, self.boxes[cell].height / EM), text
        yield from ((self.tabs[way], text) for way, text in self.answers.items())

    @cached_property
    def largest_type(self) -> float:
        """In units. On a small page, the type may grow into the padding round it."""
        rooms = self._room_for_words()
        return EM * min(min((w - TIGHT) / (text.width or 1), h / text.height) for (w, h), text in rooms)

    def ways(self) -> Iterator[Way]:
        for (origin, to), answer in self.answers.items():
            across, down = heading = direction(self.centres[origin], self.centres[to])
            along, size, back = bool(down), self.tabs[origin, to], self.tabs.get((to, origin))
            # Where a gap has an arrow each way, each keeps to its right.
            aside, inset = (back[not along] + LANE) / 2 if back else 0, 0.0
            half = self.boxes[origin].width / EM / 2 - CORNER
            if back and along and (size[0] + LANE + back[0]) / 2 > half + 0.001:
                aside, inset = half - PASSING / 2, (size[0] - PASSING) / 2
            root, tip = (
                moved(
                    self.boxes[cell].at(0.5 + side * across, 0.5 + side * down), (-down, across), EM * aside
                )
                for cell, side in ((origin, 0.5), (to, -0.5))
            )
            middle, tail = (moved(root, heading, EM * size[along] * share) for share in (0.5, 1))
            middle = moved(middle, (down, -across), EM * inset)
            yield Way(origin, to, answer, Box.centred(middle, EM * size[0], EM * size[1]), heading, tail, tip)

    def frame(self, style: Style) -> Box:
        above = 0 if self.is_strip else PICTURE if style.pictures else WAY_IN
        left, top, right, bottom = self.box._replace(top=-EM * above).grown(EM * MARGIN)
        return Box(floor(left), floor(top), ceil(right), ceil(bottom))


def plan_of(maze: MazeData, style: Style) -> Plan:
    return _plan(maze.questions, maze.grid.tiling.columns, maze.grid.tiling.rows, style.text_font)


@lru_cache(maxsize=64)
def _plan(questions: Sequence[QuestionBox], columns: int, rows: int, font: Path | None) -> Plan:
    """With the lines broken so that the type comes out largest on a page."""
    texts = [text for box in questions for text in (box.ask, *dict(box.exits).values())]
    font, is_wordy = one_font_for(texts, font), any(map(str.isalpha, "".join(texts)))
    ask_widths, answer_widths = WORDY_WIDTHS if is_wordy else SUM_WIDTHS
    asks = ({box.cell: set_text(box.ask, font, width) for box in questions} for width in ask_widths)
    answers = (
        {(box.cell, to): set_text(text, font, width) for box in questions for to, text in box.exits}
        for width in answer_widths
    )
    choices = product(_distinct(asks), _distinct(answers), (False, True))
    tight = [_tight(columns, rows, ask, answer, staggers=staggers) for ask, answer, staggers in choices]
    if rows == 1:
        return tight[0]
    even = [replace(plan, across=plan.across.evened(), down=plan.down.evened()) for plan in tight]
    # The handsomest come first: boxes all alike, and each text on as few lines as can be.
    plans = [*even, *tight] if is_wordy else even
    least = min(plan.page_width for plan in plans)
    best = next(plan for plan in plans if plan.page_width <= SLACK * least)
    # A page with a long heading has less height to give, so not all of it is taken.
    width, height = best.page_width, 0.93 * best.tall * best.page_width - WAY_IN
    return replace(best, across=best.across.stretched(width), down=best.down.stretched(height))


def _tight(
    columns: int, rows: int, asks: Mapping[int, Text], answers: Mapping[Passage, Text], *, staggers: bool
) -> Plan:
    """Each column, row and gap is no larger than its own words need."""
    widest = max(text.width for text in answers.values())
    least = max(LEAST_TAB, widest + 2 * TAB_PADDING if widest < NUMBER_WIDTH else 0)
    tabs = {
        way: (max(least, t.width + 2 * TAB_PADDING), t.height + TAB_PADDING) for way, t in answers.items()
    }
    axes = [Axis([0] * count, [0] * (count - 1)) for count in (columns, rows)]

    def need(values: list[float], at: int, length: float) -> None:
        values[at] = max(values[at], length)

    for cell, text in asks.items():
        for axis, at, side in zip(axes, divmod(cell, columns)[::-1], (text.width, text.height)):
            need(axis.sides, at, side + 2 * BOX_PADDING)
    for a, b in tabs:
        along, place = a // columns != b // columns, divmod(min(a, b), columns)[::-1]
        lanes = [tabs[way][not along] + LANE for way in ((a, b), (b, a)) if way in tabs]
        breadth = sum(lanes) - LANE
        if staggers and along and len(lanes) == 2 and widest >= NUMBER_WIDTH:
            breadth = min(breadth, max(lanes) + PASSING)
            need(axes[along].gaps, place[along], tabs[a, b][along] + tabs[b, a][along] + 2 * LANE)
        need(axes[not along].sides, place[not along], breadth + 2 * CORNER)
        need(axes[along].gaps, place[along], tabs[a, b][along] + ARROW)
    return Plan(
        asks,
        answers,
        tabs,
        *(Axis(*([max(v, LEAST_TAB) for v in values] for values in axis)) for axis in axes),
    )


def _distinct(settings: Iterator[dict[K, Text]]) -> list[dict[K, Text]]:
    return [setting for setting, _ in groupby(settings)]
