"""Draws the answer to a jumping maze. A line would lie on top of itself, so the steps are numbered."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import dist

from mazebook.core.geometry import Box, Point, direction, move_point, place_run, point_between
from mazebook.draw.drawing import WHITE, Fill, Label, Mark, Stroke
from mazebook.draw.geometry.curves import Pose, curve_through
from mazebook.draw.geometry.symbols import DIGIT_HEIGHT_EM, DIGIT_WIDTH_EM, arrowhead
from mazebook.draw.layers.canvas import Canvas

FEW_LEAPS = 3
"""Up to so many leaps are clearer as arrows than as numbers."""
TAB = 1.02  # The height of a tab, in ems of its number.
CARD = 0.94  # The side of the card that a tab heads, in cells.


@dataclass
class Leaps:
    """Each cell that is leapt from becomes a card, with a tab that tells which step it is and which way."""

    canvas: Canvas

    def line(self) -> Iterator[Mark]:
        if not self._is_numbered:
            yield Stroke(
                [curve_through(*hop) for hop in self._hops], self.canvas.style.highlight, self._width
            )

    def guides(self) -> Iterator[Mark]:
        ink = self.canvas.style.highlight
        if not self._is_numbered:
            size = max(0.11 * self._room, 2 * self._width)
            yield Fill([place_run(arrowhead(end.heading), size, end.at) for *_, end in self._hops], ink)
            return
        centres = list(map(self.canvas.walls.centre, self.canvas.route))
        cards = [Box(*centre, *centre).grown(CARD * self._room / 2) for centre in centres[:-1]]
        if not self._has_tabs:
            yield Fill([Box(*centre, *centre).grown(self._room / 2).corners for centre in centres[:-1]], ink)
            yield from (Label(str(n), at, self._size, WHITE) for n, at in enumerate(centres[:-1], 1))
            return
        tabs = [card._replace(bottom=card.top + TAB * self._size) for card in cards]
        yield Fill([card.corners for card in cards], WHITE)
        yield Fill([tab.corners for tab in tabs], ink)
        yield Stroke(
            [(*card.corners, card.corners[0]) for card in cards],
            ink,
            self._width / 2 + self.canvas.least_line / 2,
        )
        pointers = []
        for number, (tab, leap) in enumerate(zip(tabs, pairwise(centres)), 1):
            half = DIGIT_WIDTH_EM * len(str(number)) * self._size / 2
            yield Label(
                str(number), move_point(tab.at(0.5, 0.5), (-1, 0), 0.36 * self._size), self._size, WHITE
            )
            spot = move_point(tab.at(0.5, 0.5), (1, 0), half + 0.02 * self._size)
            pointers.append(place_run(arrowhead(direction(*leap)), 0.28 * self._size, spot))
        yield Fill(pointers, WHITE)

    @property
    def leaves_room(self) -> bool:
        """Whether the cells' own numbers can be shown. In a tiny answer they would be taken for steps."""
        return self._has_tabs or len(self.canvas.route) - 1 <= FEW_LEAPS

    def room_in(self, cell: int) -> tuple[Point, float]:
        """Return the middle and the height of the part of a cell that its card's tab leaves free."""
        centre = self.canvas.walls.centre(cell)
        if self._is_numbered and cell in self.canvas.route[:-1]:
            return move_point(centre, (0, 1), TAB * self._size / 2), CARD * self._room - TAB * self._size
        return centre, self._room

    @property
    def _room(self) -> float:
        return self.canvas.walls.corridor

    @property
    def _width(self) -> float:
        return max(self.canvas.least_line, 0.055 * self._room)

    @cached_property
    def _size(self) -> float:
        return max(0.34 * self._room, self.canvas.least_type)

    @cached_property
    def _is_numbered(self) -> bool:
        leaps = len(self.canvas.route) - 1
        return leaps > FEW_LEAPS and max(1, DIGIT_WIDTH_EM * len(str(leaps))) * self._size <= self._room

    @property
    def _has_tabs(self) -> bool:
        return (TAB + DIGIT_HEIGHT_EM + 0.2) * self._size <= CARD * self._room

    @cached_property
    def _hops(self) -> list[list[Pose]]:
        """The curve of each leap, which bows out to its left to pass what stands in the cells between."""
        hops = []
        room = self._room
        for here, there in pairwise(map(self.canvas.walls.centre, self.canvas.route)):
            way = direction(here, there)
            start, end = Pose(here, way).ahead(0.24 * room), Pose(there, way).ahead(-0.3 * room)
            first, last = start.left(0.24 * room).at, end.left(0.24 * room).at
            rise = min(0.16 * room, 0.2 * dist(first, last))
            top = Pose(point_between(first, last, 0.5), way).left(rise)
            aim = top.left(rise).at  # Where the tangents of a parabola meet.
            hops.append([Pose(first, direction(first, aim)), top, Pose(last, direction(aim, last))])
        return hops
