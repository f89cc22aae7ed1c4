"""The `polar` grid, which makes round mazes."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from math import ceil, cos, sin, tau

from mazebook.core.geometry import UNIT, Point, Run, Step
from mazebook.core.grids.border import Border
from mazebook.core.grids.tiling import Address, Size, Tiling


@cache
def cells_in(ring: int) -> int:
    """Return the number of cells in a ring.

    It doubles whenever the cells would be half as wide again as they are deep, which keeps them even.
    """
    if ring == 0:
        return 1
    count = 8
    while ring * 44 // 7 >= count * 3 // 2:  # 44/7 is 2π.
        count *= 2
    return count


class Polar(Tiling):
    """Rings round one central cell. A row is a ring, and its columns count clockwise from the top."""

    room = 80
    ends = ("top", "centre")

    @classmethod
    def of(cls, size: Size) -> "Polar":
        """Return the tiling of a size. One number counts rings, and two give a box for the circle."""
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
        count = cells_in(row)
        split = cells_in(row + 1) // count
        outer = [self._point(row + 1, (column * split + part) / (count * split)) for part in range(split + 1)]
        if row == 0:
            return outer[:-1]
        return [*outer, self._point(row, (column + 1) / count), self._point(row, column / count)]

    def borders(self, row: int, column: int) -> list[Border]:
        radii = {row + 1: (row + 1) * UNIT, row: 0, row - 1: -row * UNIT}
        sides = zip(super().borders(row, column), self.around(row, column))
        return [Border(start, end, radii[ring]) for (start, end, *_), (ring, _) in sides]

    def centre(self, row: int, column: int) -> Point:
        return self._point(row + 0.5, _angle((row, column))) if row else self._point(0, 0)

    def line_through(self, path: Sequence[Address]) -> Run:
        """Return arcs along the rings, joined by spokes through the middle of each door between rings."""
        stretches = [list(cells) for _, cells in groupby(path, key=lambda address: address[0])]
        # A door between rings is as wide as the outer cell, which has the greater address.
        doors = [max(before[-1], after[0]) for before, after in pairwise(stretches)]
        steps: list[Step] = []
        for stretch, entry, leaving in zip(stretches, [*path[:1], *doors], [*doors, *path[-1:]]):
            steps += self._arcs(stretch[0][0], entry, [*stretch[1:-1], leaving])
        return tuple(steps)

    def _arcs(self, ring: int, entry: Address, onward: list[Address]) -> list[Step]:
        """Return the steps along the middle of a ring, from the angle of `entry` past those of `onward`."""
        if ring == 0:
            return [self._point(0, 0)]
        first = _angle(entry)
        sweep = 0.0
        for address in onward:
            sweep += (_angle(address) - first - sweep + 0.5) % 1 - 0.5  # The shorter way round.
        radius = (ring + 0.5) * UNIT * (1 if sweep > 0 else -1)
        count = ceil(abs(sweep) * 8)  # No arc is more than an eighth of a turn.
        arcs = [(radius, *self._point(ring + 0.5, first + sweep * n / count)) for n in range(1, count + 1)]
        return [self._point(ring + 0.5, first), *arcs]

    def _point(self, rings_out: float, angle: float) -> Point:
        """Return the point so many rings out, at an angle in whole turns clockwise from the top."""
        middle = self.rows * UNIT
        radius = rings_out * UNIT
        return middle + round(radius * sin(angle * tau)), middle - round(radius * cos(angle * tau))


def _angle(address: Address) -> float:
    """Return the angle of the middle of a cell, in whole turns clockwise from the top."""
    ring, place = address
    return (place + 0.5) / cells_in(ring)
