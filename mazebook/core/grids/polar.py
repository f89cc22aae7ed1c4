"""Rings round one central cell. Places in a ring count clockwise from the top."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from math import ceil, cos, sin, tau

from mazebook.core.geometry import UNIT, Border, Point, Run, Step
from mazebook.core.grids.tiling import Address, Size, Tiling


@cache
def cells_in(ring: int) -> int:
    """Cells split in two when they grow half as wide again as they are deep, which keeps them even."""
    if ring == 0:
        return 1
    count = 8
    while ring * 44 // 7 >= count * 3 // 2:
        count *= 2
    return count


class Polar(Tiling):
    room = 80
    ends = ("top", "centre")

    @classmethod
    def of(cls, size: Size) -> "Polar":
        """A single number counts rings; columns by rows is a box that the circle fits."""
        rings = max(1, min(size.columns, size.rows) // 2) if size.rows else size.columns
        return cls(rings, rings)

    @classmethod
    def across(cls, columns: int, aspect: float) -> Size:
        return Size(max(2, columns // 2))

    @property
    def size(self) -> Size:
        return Size(self.rows)

    @property
    def cell_count(self) -> int:
        return sum(map(cells_in, range(self.rows)))

    @property
    def extent(self) -> Point:
        return 2 * self.rows * UNIT, 2 * self.rows * UNIT

    def addresses(self) -> list[Address]:
        return [(ring, place) for ring in range(self.rows) for place in range(cells_in(ring))]

    def around(self, row: int, column: int) -> list[Address]:
        count = cells_in(row)
        split = cells_in(row + 1) // count
        outer = [(row + 1, column * split + part) for part in range(split)]
        if row == 0:
            return outer
        inner = (row - 1, column * cells_in(row - 1) // count)
        return [*outer, (row, (column + 1) % count), inner, (row, (column - 1) % count)]

    def corners(self, row: int, column: int) -> list[Point]:
        count, outer_count = cells_in(row), cells_in(row + 1)
        split = outer_count // count
        outer = [self._point(row + 1, (column * split + part) / outer_count) for part in range(split + 1)]
        if row == 0:
            return outer[:-1]
        return [*outer, self._point(row, (column + 1) / count), self._point(row, column / count)]

    def borders(self, row: int, column: int) -> list[Border]:
        radii = {row + 1: (row + 1) * UNIT, row: 0, row - 1: -row * UNIT}
        sides = zip(super().borders(row, column), self.around(row, column))
        return [Border(start, end, radii[ring]) for (start, end, *_), (ring, _) in sides]

    def centre(self, row: int, column: int) -> Point:
        return self._point(row + 0.5, _turn((row, column))) if row else self._point(0, 0)

    def line_through(self, path: Sequence[Address]) -> Run:
        """Arcs along the rings, and spokes through the middle of each door between them."""
        stretches = [list(cells) for _, cells in groupby(path, key=lambda address: address[0])]
        steps: list[Step] = []
        for index, stretch in enumerate(stretches):
            ring = stretch[0][0]
            if ring == 0:
                steps.append(self._point(0, 0))
                continue
            # A door between rings is as wide as the outer cell, which has the greater address.
            entry = max(stretch[0], stretches[index - 1][-1]) if index else stretch[0]
            leaving = max(
                stretch[-1], *(following[0] for following in stretches[index + 1 : index + 2]), (0, 0)
            )
            turn, sweep = _turn(entry), 0.0
            for address in (*stretch[1:-1], leaving):
                sweep += (_turn(address) - turn - sweep + 0.5) % 1 - 0.5
            steps.append(self._point(ring + 0.5, turn))
            radius, arcs = (ring + 0.5) * UNIT * (1 if sweep > 0 else -1), ceil(abs(sweep) * 8)
            steps += [(radius, *self._point(ring + 0.5, turn + sweep * n / arcs)) for n in range(1, arcs + 1)]
        return tuple(steps)

    def _point(self, rings_out: float, turn: float) -> Point:
        middle, radius = self.rows * UNIT, rings_out * UNIT
        return middle + round(radius * sin(turn * tau)), middle - round(radius * cos(turn * tau))


def _turn(address: Address) -> float:
    """The share of a full turn at which the middle of a cell lies."""
    ring, place = address
    return (place + 0.5) / cells_in(ring)
