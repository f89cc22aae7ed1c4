"""Finds room for pictures on a page, clear of what is there already. In points."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from math import ceil, floor

from mazebook.core.geometry import Box
from mazebook.core.rng import Rng

STEP = 4
"""The side of the squares in which room is counted."""


class FreeRoom:
    """Each row of squares is a number, with a bit set for each that is free. Both count from bottom left."""

    def __init__(self, box: Box, taken: Iterable[Box]) -> None:
        self.box, self.whole = box, (1 << floor(box.width / STEP)) - 1
        self.rows = [self.whole] * floor(box.height / STEP)
        for squares in set(map(self._squares, taken)):  # Many small boxes touch the same ones.
            self._fill(*squares)
        for at, row in enumerate(self.rows):  # A hole in a shape is no place for a picture.
            if used := self.whole & ~row:
                self.rows[at] &= ~((1 << used.bit_length()) - (used & -used))

    def take(self, box: Box) -> None:
        self._fill(*self._squares(box))

    def _squares(self, box: Box) -> tuple[int, int, int, int]:
        """The range of columns that it touches, and of rows."""
        x, y, (left, top, right, bottom) = self.box.left, self.box.bottom, box
        return (
            floor((left - x) / STEP),
            ceil((right - x) / STEP),
            floor((y - bottom) / STEP),
            ceil((y - top) / STEP),
        )

    def _fill(self, left: int, right: int, low: int, high: int) -> None:
        others, rows = ~((1 << max(0, right)) - (1 << max(0, left))), slice(max(0, low), max(0, high))
        self.rows[rows] = [row & others for row in self.rows[rows]]

    def stretches(self, height: float) -> Iterator[Box]:
        """The free parts of a band along the foot."""
        band = self.whole
        for row in self.rows[: ceil(height / STEP)]:
            band &= row
        left, _, _, bottom = self.box
        for found in re.finditer("1+", f"{band:b}"[::-1]):
            yield Box(left + STEP * found.start(), bottom - height, left + STEP * found.end(), bottom)

    def square(self, least: float, most: float, lowest: float, highest: float, rng: Rng) -> Box | None:
        """One of the largest between these sizes, whose foot is between these heights above the bottom."""
        rows, side, feet = self.rows[floor(lowest / STEP) :], 1, 1 + floor((highest - lowest) / STEP)
        while (side + 1) * STEP <= most:
            # A square one larger fits where four of the last size do, side by side.
            larger = [(both := below & above) & both >> 1 for below, above in pairwise(rows)]
            if not any(larger[:feet]):
                break
            rows, side = larger, side + 1
        counts = [row.bit_count() for row in rows[:feet]]
        if side * STEP < least or not any(counts):
            return None
        # The places are counted row by row, and only the chosen row is spelt out.
        chosen, before = floor(rng.random() * sum(counts)), [0, *accumulate(counts)]
        y = bisect_right(before, chosen) - 1
        x = [x for x in range(rows[y].bit_length()) if rows[y] >> x & 1][chosen - before[y]]
        left, bottom = self.box.left + STEP * x, self.box.bottom - STEP * (y + floor(lowest / STEP))
        return Box(left, bottom - STEP * side, left + STEP * side, bottom)
