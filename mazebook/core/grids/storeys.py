"""Several floors of one tiling, laid out on one page. Like a building, it has its first at the bottom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, isqrt

from mazebook.core.geometry import Border, Box, Point, Run, moved, placed
from mazebook.core.grids.grid import Grid, Mask, grid_of
from mazebook.core.grids.tiling import Address, Size, Tiling

PAGE = (7, 8)
"""The proportions that the floors are arranged to fill."""
TINY = 9
"""Floors of so few cells illustrate a line of text, and stand in a row."""
LEAST_GAP, GAPS_ACROSS = 110, 17
"""The gap grows with the whole, so that a floor's number is as legible over a large maze as a small one."""


@dataclass(frozen=True)
class Storeys(Tiling):
    """Rows go on counting through the floors, which count from 0. No cell touches one of another floor."""

    plan: Tiling  # That of each floor.
    count: int

    @property
    def room(self) -> float:  # type: ignore[override]
        return self.plan.room

    @property
    def size(self) -> Size:
        return self.plan.size

    @property
    def cell_count(self) -> int:
        return self.count * self.plan.cell_count

    @cached_property
    def headings(self) -> list[Box]:
        left, top, right, _ = self._box
        return [Box(x + left, y + top - self._gap, x + right, y + top) for x, y in self._origins]

    def part_of(self, row: int, column: int) -> int:
        return row // self.plan.rows

    def addresses(self) -> list[Address]:
        own, rows = self.plan.addresses(), self.plan.rows
        return [(floor * rows + row, column) for floor in range(self.count) for row, column in own]

    def around(self, row: int, column: int) -> list[Address]:
        floor, row = divmod(row, self.plan.rows)
        return [self._on(floor, *other) for other in self.plan.around(row, column)]

    def doors(self, row: int, column: int) -> list[Address]:
        floor, row = divmod(row, self.plan.rows)
        return [self._on(floor, *other) for other in self.plan.doors(row, column)]

    def corners(self, row: int, column: int) -> list[Point]:
        return [side.start for side in self.borders(row, column)]

    def borders(self, row: int, column: int) -> list[Border]:
        floor, row = divmod(row, self.plan.rows)
        origin = self._origins[floor]
        return [
            Border(moved(side.start, origin, 1), moved(side.end, origin, 1), side.radius)
            for side in self.plan.borders(row, column)
        ]

    def centre(self, row: int, column: int) -> Point:
        floor, row = divmod(row, self.plan.rows)
        return moved(self.plan.centre(row, column), self._origins[floor], 1)

    def line_through(self, path: Sequence[Address]) -> Run:
        line = self.plan.line_through([(row % self.plan.rows, column) for row, column in path])
        return placed(line, 1, self._origins[self.part_of(*path[0])])

    def _on(self, floor: int, row: int, column: int) -> Address:
        """What lies outside a floor lies outside them all."""
        floors_before = 0 if row < 0 else floor if row < self.plan.rows else self.count - 1
        return floors_before * self.plan.rows + row, column

    @cached_property
    def _box(self) -> Box:
        return Box(*map(round, grid_of(self.plan, None).box))

    @cached_property
    def _gap(self) -> int:
        return max(LEAST_GAP, isqrt(int(self.count * self._box.width * self._box.height)) // GAPS_ACROSS)

    @cached_property
    def _origins(self) -> list[Point]:
        """A top row that is not full stands in the middle."""
        count, width, height = self.count, self._box.width + self._gap, self._box.height + self._gap

        def page_needed(abreast: int) -> float:
            return max((abreast * width - self._gap) * PAGE[1], ceil(count / abreast) * height * PAGE[0])

        abreast = count if self.plan.cell_count <= TINY else min(range(1, count + 1), key=page_needed)
        top = (count - 1) // abreast
        return [
            (place * width + (row == top) * (-count % abreast) * width // 2, (top - row) * height)
            for row, place in (divmod(floor, abreast) for floor in range(count))
        ]


def stacked(plan: Tiling, mask: Mask | None, count: int) -> Grid:
    """The grid of so many floors. A cell's number is that of the one below it, plus the cells of a floor."""
    rows = mask and (*mask, *[""] * plan.rows)[: plan.rows] * count
    return grid_of(Storeys(plan.columns, count * plan.rows, plan, count), rows)
