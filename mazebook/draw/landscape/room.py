"""Keeps track of where a landscape still has room, and finds the places in which an outline fits.

The room is a grid of small squares, held as the bits of one integer, row after row. So one shift and one
`and` try a whole row of an outline in every place at once.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, floor, inf, sqrt

from mazebook.core import Box, Point, Rng

Span = tuple[int, int]
"""The first column of a stretch of squares, and the column after its last."""
Patch = int
"""A set of squares, as bits."""
ANYWHERE: Patch = -1

SET_BITS = [[bit for bit in range(8) if octet >> bit & 1] for octet in range(256)]
BIT_COUNTS = bytes(map(len, SET_BITS))


class Room:
    """The free squares of a box. `square` is their side."""

    def __init__(self, box: Box, square: float) -> None:
        self.box = box
        self.square = square
        self._columns = floor(box.width / square)
        self._rows = floor(box.height / square)
        self._stride = self._columns + 1  # A square that is never free parts each row from the next.
        self._left_column = self._patch((row, (0, 1)) for row in range(self._rows))
        self.free: Patch = self.patch_of(box)

    def take(self, patch: Patch) -> None:
        self.free &= ~patch

    def patch_of(self, box: Box) -> Patch:
        """Return the squares that a box touches."""
        first_row = max(self._row(box.top), 0)
        rows = min(self._row(box.bottom) + 1, self._rows) - first_row
        one_row = self._patch([(0, (self._column(box.left), self._column(box.right) + 1))])
        # To multiply one row by a column repeats it downward.
        column = self._left_column & (1 << max(rows, 0) * self._stride) - 1
        return one_row * column << first_row * self._stride

    def patch_round(self, centres: Iterable[Point], radius: float) -> Patch:
        """Return the squares within a distance of any of these points."""
        spans = _disc_spans(round(2 * radius / self.square))
        middle = len(spans) // 2
        whole = self._patch(enumerate(spans))
        patch = 0
        for x, y in centres:
            column, row = self._column(x) - middle, self._row(y) - middle
            if 0 <= column <= self._columns - len(spans) and row >= 0:
                patch |= whole << row * self._stride + column
            else:
                patch |= self._patch(_moved(spans, column, row))
        return patch

    def patch_within(self, ring: Iterable[Point]) -> Patch:
        """Return the squares from the left of a polygon to its right, in each row that it reaches."""
        squares = [((x - self.box.left) / self.square, (y - self.box.top) / self.square) for x, y in ring]
        return self._patch((row, (floor(a), ceil(b))) for row, (a, b) in row_extents([squares]).items())

    def patch_under(self, spans: Sequence[Span], corner: Point) -> Patch:
        """Return the squares of an outline that has its top left corner at one of `places`."""
        return self._patch(_moved(spans, self._column(corner[0]), self._row(corner[1])))

    def grown(self, patch: Patch, by: float) -> Patch:
        """Return a patch with all the squares within a length of it, across and down."""
        whole = self.patch_of(self.box)
        for _ in range(ceil(by / self.square)):
            patch = (patch | patch << 1 | patch >> 1) & whole
            patch |= patch << self._stride | patch >> self._stride
        return patch

    def places(
        self,
        spans: Sequence[Span],
        within: Patch = ANYWHERE,
        standing_on: Patch = ANYWHERE,
        foot_rows: int = 0,
    ) -> "Places":
        """Return where an outline's top left corner may lie, for all of it to be free and `within` a patch.

        The outline's last row, and that so many `foot_rows` above it, must lie in the patch `standing_on`.
        """
        stretches = _Stretches({1: self.free & within})
        fits = ANYWHERE
        for row in (len(spans) - 1, max(len(spans) - 1 - foot_rows, 0)):
            first, after = spans[row]
            for column in (first, (first + after) // 2, after - 1):
                fits &= standing_on >> row * self._stride + column
        for row, (first, after) in enumerate(spans):
            if not (fits := fits & stretches[after - first] >> row * self._stride + first):
                break
        return Places(self, fits)

    def point_of(self, bit: int) -> Point:
        """Return the middle of the square that a bit stands for."""
        row, column = divmod(bit, self._stride)
        return self.box.left + (column + 0.5) * self.square, self.box.top + (row + 0.5) * self.square

    def _column(self, x: float) -> int:
        return floor((x - self.box.left) / self.square)

    def _row(self, y: float) -> int:
        return floor((y - self.box.top) / self.square)

    def _patch(self, rows: Iterable[tuple[int, Span]]) -> Patch:
        patch = 0
        for row, (first, after) in rows:
            first, after = max(first, 0), min(after, self._columns)
            if 0 <= row < self._rows and first < after:
                patch |= (1 << after - first) - 1 << row * self._stride + first
        return patch


class _Stretches(dict[int, Patch]):
    """For each length, the squares at which so many free ones begin. All follow from those of length 1."""

    def __missing__(self, length: int) -> Patch:
        half = 1 << (length - 1).bit_length() - 1
        self[length] = self[half] & self[half] >> length - half
        return self[length]


class Places:
    """The places in which an outline fits. It is false if there are none."""

    def __init__(self, room: Room, patch: Patch) -> None:
        self._room = room
        self._patch = patch

    def __bool__(self) -> bool:
        return bool(self._patch)

    def some(self, count: int, rng: Rng) -> list[Point]:
        """Return so many of the places, each drawn at random."""
        octets = self._patch.to_bytes(self._patch.bit_length() // 8 + 1, "little")
        totals = list(accumulate(octets.translate(BIT_COUNTS)))
        draws = [rng.below(totals[-1]) for _ in range(count if self else 0)]
        found = ((draw, bisect_right(totals, draw)) for draw in draws)
        return [self._room.point_of(8 * at + SET_BITS[octets[at]][draw - totals[at]]) for draw, at in found]


def disc_spans(radius: float, room: Room) -> Sequence[Span]:
    """Return the outline of a disc, in the room's squares."""
    return _disc_spans(round(2 * radius / room.square))


def row_extents(lines: Iterable[Sequence[Point]]) -> dict[int, tuple[float, float]]:
    """Return how far some polygons reach to the left and to the right, in each row of height 1."""
    extents: dict[int, tuple[float, float]] = {}
    for line in lines:
        for (x, y), (to_x, to_y) in pairwise([*line, line[0]]):
            steps = 1 + floor(2 * abs(to_y - y))
            for step in range(1, steps + 1):
                across, row = x + (to_x - x) * step / steps, floor(y + (to_y - y) * step / steps)
                left, right = extents.get(row, (inf, -inf))
                if not left <= across <= right:
                    extents[row] = min(left, across), max(right, across)
    return extents


@lru_cache(maxsize=256)
def _disc_spans(diameter: int) -> Sequence[Span]:
    middle = diameter // 2
    halves = (round(sqrt(max(0, diameter * diameter / 4 - row * row))) for row in range(-middle, middle + 1))
    return [(middle - min(half, middle), middle + min(half, middle) + 1) for half in halves]


def _moved(spans: Sequence[Span], column: int, row: int) -> Iterable[tuple[int, Span]]:
    return ((number, (first + column, after + column)) for number, (first, after) in enumerate(spans, row))
