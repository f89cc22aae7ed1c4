"""Finds which parts of a page a maze covers, and room for pictures in the rest. Lengths are in points."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from math import ceil, floor, hypot

from mazebook.core import Box, Rng, Run, arc_as_curve
from mazebook.draw import (
    Background,
    Clipped,
    Fill,
    Mark,
    Placed,
    Stamp,
    Stroke,
    UserPicture,
    draw,
    frame_of,
    walls_of,
)
from mazebook.layout.placed_art import MazeArt, printed_scale

CELL_PT = 4
"""The side of the square cells in which room is counted."""


class FreeRoom:
    """A map of which cells of a box are still free.

    Each row of cells is an integer, with a bit set for each cell that is free. Rows count from the bottom,
    and bits from the left.
    """

    def __init__(self, box: Box, taken: Iterable[Box]) -> None:
        self.box = box
        self._free_row = _bits(0, floor(box.width / CELL_PT))
        self._rows = [self._free_row] * floor(box.height / CELL_PT)
        for cells in set(map(self._cells_under, taken)):  # Many small boxes touch the same cells.
            self._take_cells(*cells)
        # A hole in a shape is no place for a picture, so all between a row's outermost taken cells is taken.
        for index, row in enumerate(self._rows):
            if used := self._free_row & ~row:
                self._rows[index] &= ~_bits((used & -used).bit_length() - 1, used.bit_length())

    def take(self, box: Box) -> None:
        """Mark every cell that the box touches as taken."""
        self._take_cells(*self._cells_under(box))

    def free_stretches(self, height: float) -> Iterator[Box]:
        """Yield the free parts of a band of this height along the bottom, from left to right."""
        band = self._free_row
        for row in self._rows[: ceil(height / CELL_PT)]:
            band &= row
        left, _, _, bottom = self.box
        for run in re.finditer("1+", f"{band:b}"[::-1]):
            yield Box(left + CELL_PT * run.start(), bottom - height, left + CELL_PT * run.end(), bottom)

    def find_square(
        self, least_side: float, most_side: float, lowest: float, highest: float, rng: Rng
    ) -> Box | None:
        """Choose by chance one of the largest free squares within these sizes, or None if there is none.

        Its bottom edge lies between the heights `lowest` and `highest` above the bottom of the box.
        """
        first_row = floor(lowest / CELL_PT)
        row_count = 1 + floor((highest - lowest) / CELL_PT)
        # A bit of `corners` is set where a free square of `side` cells has its bottom left corner.
        corners = self._rows[first_row:]
        side = 1
        while (side + 1) * CELL_PT <= most_side:
            # A square one cell larger fits where four neighbouring squares of the last size do.
            larger = [below & above & ((below & above) >> 1) for below, above in pairwise(corners)]
            if not any(larger[:row_count]):
                break
            corners = larger
            side += 1
        if side * CELL_PT < least_side or not any(corners[:row_count]):
            return None
        column, row = _choose_bit(corners[:row_count], rng)
        left, bottom = self.box.left + CELL_PT * column, self.box.bottom - CELL_PT * (row + first_row)
        return Box(left, bottom - CELL_PT * side, left + CELL_PT * side, bottom)

    def _cells_under(self, box: Box) -> tuple[int, int, int, int]:
        """Return the start and stop of the columns that a box touches, and then those of the rows."""
        return (
            max(0, floor((box.left - self.box.left) / CELL_PT)),
            max(0, ceil((box.right - self.box.left) / CELL_PT)),
            max(0, floor((self.box.bottom - box.bottom) / CELL_PT)),
            max(0, ceil((self.box.bottom - box.top) / CELL_PT)),
        )

    def _take_cells(self, left: int, right: int, low: int, high: int) -> None:
        self._rows[low:high] = [row & ~_bits(left, right) for row in self._rows[low:high]]


def _bits(start: int, stop: int) -> int:
    """Return an integer in which the bits of `range(start, stop)` are set."""
    return (1 << stop) - (1 << start)


def _choose_bit(rows: list[int], rng: Rng) -> tuple[int, int]:
    """Choose one of the set bits by chance, and return its column and row. Only its own row is spelt out."""
    bits_before = [0, *accumulate(row.bit_count() for row in rows)]
    chosen = floor(rng.random() * bits_before[-1])
    row = bisect_right(bits_before, chosen) - 1
    columns = [column for column in range(rows[row].bit_length()) if rows[row] >> column & 1]
    return columns[chosen - bits_before[row]], row


def footprint_by_layer(art: MazeArt, room: Box) -> dict[str, list[Box]]:
    """Return boxes that cover each layer of a maze, as it is printed in the middle of the room."""
    frame = frame_of(art.maze, art.style)
    scale = printed_scale(frame, art.style, room)
    x, y = frame.at(0.5, 0.5)
    to_x, to_y = room.at(0.5, 0.5)

    def on_page(box: Box) -> Box:
        left, top, right, bottom = box.left - x, box.top - y, box.right - x, box.bottom - y
        if art.style.is_turned:
            left, top, right, bottom = top, -right, bottom, -left
        return Box(to_x + left * scale, to_y + top * scale, to_x + right * scale, to_y + bottom * scale)

    layers = {
        name: [box for mark in marks for box in _boxes_over(mark, is_whole=name == "ends")]
        for name, marks in draw(art.maze, art.view, art.style, scale).layers.items()
    }
    cells = (
        [walls_of(art.maze, art.style).box]
        if art.maze.grid.is_rectangle
        else map(_bounds, art.maze.grid.outlines)
    )
    layers["cells"] = [*cells, *layers.get("cells", ())]
    return {name: [*map(on_page, set(boxes))] for name, boxes in layers.items()}


def _boxes_over(mark: Mark, *, is_whole: bool) -> Iterator[Box]:
    """Yield boxes that cover a mark: one for each of its runs if `is_whole`, or else one for each step."""
    if isinstance(mark, Stamp | UserPicture | Background):
        yield mark.box
    elif isinstance(mark, Placed):
        # Whichever way the marks are turned, they stay within this distance of the origin.
        boxes = (box for one in mark.marks for box in _boxes_over(one, is_whole=True))
        reach = max((hypot(*corner) for box in boxes for corner in box.corners), default=0)
        yield Box(*mark.origin, *mark.origin).grown(mark.scale * reach)
    elif isinstance(mark, Fill | Stroke | Clipped):
        steps = ((before[-2:], step) for run in mark.runs for before, step in pairwise(run))
        yield from map(_bounds, mark.runs if is_whole else steps)


def _bounds(run: Run) -> Box:
    """Return a box that holds a run. A curve lies within its control points, so those are enough."""
    numbers = [*run[0]]
    for before, step in pairwise(run):
        is_arc = len(step) == 3
        numbers += arc_as_curve((before[-2], before[-1]), step) if is_arc else step
    return Box.around(zip(numbers[::2], numbers[1::2]))
