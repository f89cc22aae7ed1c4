"""Draws a jumping maze: the number in each cell, and the leaps of its answer.

An answer's line would lie on top of itself, so its steps are numbered instead, unless they are few.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import dist

from mazebook.core import Point, direction, move_point, place_run, point_between
from mazebook.draw.drawing import WHITE, Fill, Label, Mark, Spot, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through
from mazebook.draw.geometry.symbols import DIGIT_HEIGHT_EM, DIGIT_WIDTH_EM, arrowhead
from mazebook.draw.layers.canvas import Canvas

FEW_LEAPS = 3
"""Up to so many leaps are clearer as arrows than as numbers."""
TAB_HEIGHT_EM = 1.02  # In ems of the tab's number.
CARD_SHARE = 0.94  # The share of a cell's side that its card takes.


def jump_marks(canvas: Canvas) -> Iterator[Mark]:
    """Yield each cell's number, which says how far to jump, unless an answer has no room for them."""
    leaps = Leaps(canvas)
    if canvas.route and not (leaps.leaves_room and canvas.least_type <= canvas.walls.corridor):
        return
    for cell, jump in canvas.maze.signs.get("jump", {}).items():
        centre, height = leaps.room_in(cell)
        yield Label(
            str(jump), centre, max(canvas.least_type, min(0.52 * canvas.walls.corridor, 0.85 * height))
        )


@dataclass
class Leaps:
    """The route of a jumping maze, drawn as curved arrows or, if there are many leaps, as numbered steps.

    Each cell that is leapt from then becomes a card, with a tab that tells which step it is and which way.
    """

    canvas: Canvas

    def line(self) -> Iterator[Mark]:
        """Yield the curves of the leaps, unless the steps are numbered."""
        if not self._is_numbered:
            yield Stroke(
                [curve_through(*hop) for hop in self._hops], self.canvas.style.highlight, self._line_width
            )

    def guides(self) -> Iterator[Mark]:
        """Yield the heads of the arrows, or else the numbered cards."""
        ink = self.canvas.style.highlight
        if not self._is_numbered:
            size = max(0.11 * self._corridor, 2 * self._line_width)
            yield Fill([place_run(arrowhead(end.heading), size, end.at) for *_, end in self._hops], ink)
            return
        centres = list(map(self.canvas.walls.centre, self.canvas.route))
        cards = [Spot(centre, CARD_SHARE * self._corridor / 2).box for centre in centres[:-1]]
        if not self._has_tabs:
            yield Fill([Spot(centre, self._corridor / 2).box.corners for centre in centres[:-1]], ink)
            yield from (Label(str(n), at, self._font_size, WHITE) for n, at in enumerate(centres[:-1], 1))
            return
        tabs = [card._replace(bottom=card.top + TAB_HEIGHT_EM * self._font_size) for card in cards]
        yield Fill([card.corners for card in cards], WHITE)
        yield Fill([tab.corners for tab in tabs], ink)
        yield Stroke(
            [(*card.corners, card.corners[0]) for card in cards],
            ink,
            self._line_width / 2 + self.canvas.least_line / 2,
        )
        pointers = []
        for number, (tab, leap) in enumerate(zip(tabs, pairwise(centres)), 1):
            half = DIGIT_WIDTH_EM * len(str(number)) * self._font_size / 2
            yield Label(
                str(number),
                move_point(tab.at(0.5, 0.5), (-1, 0), 0.36 * self._font_size),
                self._font_size,
                WHITE,
            )
            spot = move_point(tab.at(0.5, 0.5), (1, 0), half + 0.02 * self._font_size)
            pointers.append(place_run(arrowhead(direction(*leap)), 0.28 * self._font_size, spot))
        yield Fill(pointers, WHITE)

    @property
    def leaves_room(self) -> bool:
        """Whether the cells' own numbers can be shown. In a tiny answer they would be taken for steps."""
        return self._has_tabs or len(self.canvas.route) - 1 <= FEW_LEAPS

    def room_in(self, cell: int) -> tuple[Point, float]:
        """Return the middle and the height of the part of a cell that its card's tab leaves free."""
        centre = self.canvas.walls.centre(cell)
        if self._is_numbered and cell in self.canvas.route[:-1]:
            tab_height = TAB_HEIGHT_EM * self._font_size
            return move_point(centre, (0, 1), tab_height / 2), CARD_SHARE * self._corridor - tab_height
        return centre, self._corridor

    @property
    def _corridor(self) -> float:
        return self.canvas.walls.corridor

    @property
    def _line_width(self) -> float:
        return max(self.canvas.least_line, 0.055 * self._corridor)

    @cached_property
    def _font_size(self) -> float:
        return max(0.34 * self._corridor, self.canvas.least_type)

    @cached_property
    def _is_numbered(self) -> bool:
        leaps = len(self.canvas.route) - 1
        return (
            leaps > FEW_LEAPS and max(1, DIGIT_WIDTH_EM * len(str(leaps))) * self._font_size <= self._corridor
        )

    @property
    def _has_tabs(self) -> bool:
        return (TAB_HEIGHT_EM + DIGIT_HEIGHT_EM + 0.2) * self._font_size <= CARD_SHARE * self._corridor

    @cached_property
    def _hops(self) -> list[list[Pose]]:
        """The curve of each leap, which bows out to its left to pass what stands in the cells between."""
        hops = []
        for here, there in pairwise(map(self.canvas.walls.centre, self.canvas.route)):
            way = direction(here, there)
            start, end = (
                Pose(here, way).ahead(0.24 * self._corridor),
                Pose(there, way).ahead(-0.3 * self._corridor),
            )
            first, last = start.left(0.24 * self._corridor).at, end.left(0.24 * self._corridor).at
            rise = min(0.16 * self._corridor, 0.2 * dist(first, last))
            top = Pose(point_between(first, last, 0.5), way).left(rise)
            aim = top.left(rise).at  # Where the tangents of a parabola meet.
            hops.append([Pose(first, direction(first, aim)), top, Pose(last, direction(aim, last))])
        return hops
