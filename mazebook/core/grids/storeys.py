"""The grid of a maze with several floors, which lie side by side on one page with the first at the bottom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, isqrt

from mazebook.core.geometry import Box, Point, Run, move_point, place_run
from mazebook.core.grids.border import Border
from mazebook.core.grids.grid import Grid, Mask, grid_of
from mazebook.core.grids.tiling import Address, Size, Tiling

PAGE_WIDTH, PAGE_HEIGHT = 7, 8
"""The proportions that the floors are arranged to fill."""
TINY_FLOOR_CELLS = 9
"""Floors of so few cells illustrate a line of text, and stand in a row."""
LEAST_GAP = 110
GAPS_ACROSS = 17
"""The gap grows with the whole, so that a floor's number is as legible over a large maze as a small one."""


@dataclass(frozen=True)
class Storeys(Tiling):
    """Several copies of one tiling, as the floors of a building. No cell touches a cell of another floor.

    Floors count from 0, and the rows go on counting from one floor to the next.
    """

    plan: Tiling  # The tiling of each floor.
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
        left, top, right, _ = self._floor_box
        return [Box(x + left, y + top - self._gap, x + right, y + top) for x, y in self._origins]

    def part_of(self, row: int, column: int) -> int:
        return row // self.plan.rows

    def addresses(self) -> list[Address]:
        return [self._address_on(floor, *at) for floor in range(self.count) for at in self.plan.addresses()]

    def around(self, row: int, column: int) -> list[Address]:
        floor, row = divmod(row, self.plan.rows)
        return [self._address_on(floor, *other) for other in self.plan.around(row, column)]

    def doors(self, row: int, column: int) -> list[Address]:
        floor, row = divmod(row, self.plan.rows)
        return [self._address_on(floor, *other) for other in self.plan.doors(row, column)]

    def borders(self, row: int, column: int) -> list[Border]:
        floor, row = divmod(row, self.plan.rows)
        origin = self._origins[floor]
        return [
            Border(move_point(side.start, origin, 1), move_point(side.end, origin, 1), side.radius)
            for side in self.plan.borders(row, column)
        ]

    def centre(self, row: int, column: int) -> Point:
        floor, row = divmod(row, self.plan.rows)
        return move_point(self.plan.centre(row, column), self._origins[floor], 1)

    def line_through(self, path: Sequence[Address]) -> Run:
        line = self.plan.line_through([(row % self.plan.rows, column) for row, column in path])
        return place_run(line, 1, self._origins[self.part_of(*path[0])])

    def _address_on(self, floor: int, row: int, column: int) -> Address:
        """Return the address of a floor's own row and column. A row beyond the floor is beyond all floors."""
        if row >= self.plan.rows:
            floor = self.count - 1
        return (row if row < 0 else floor * self.plan.rows + row), column

    @cached_property
    def _floor_box(self) -> Box:
        return Box(*map(round, grid_of(self.plan, None).box))

    @cached_property
    def _gap(self) -> int:
        return max(
            LEAST_GAP, isqrt(int(self.count * self._floor_box.width * self._floor_box.height)) // GAPS_ACROSS
        )

    @cached_property
    def _origins(self) -> list[Point]:
        """Where each floor lies. They fill rows from the bottom, and a short top row is centred."""
        width, height = self._floor_box.width + self._gap, self._floor_box.height + self._gap

        def page_needed(abreast: int) -> float:
            return max(
                (abreast * width - self._gap) * PAGE_HEIGHT, ceil(self.count / abreast) * height * PAGE_WIDTH
            )

        is_tiny = self.plan.cell_count <= TINY_FLOOR_CELLS
        abreast = self.count if is_tiny else min(range(1, self.count + 1), key=page_needed)
        top_row = (self.count - 1) // abreast
        indent = (-self.count % abreast) * width // 2
        return [
            (place * width + (indent if row == top_row else 0), (top_row - row) * height)
            for row, place in (divmod(floor, abreast) for floor in range(self.count))
        ]


def stacked(plan: Tiling, mask: Mask | None, count: int) -> Grid:
    """Return the grid of `count` floors, each with this tiling and mask.

    A cell's number is that of the cell below it, plus the number of cells in a floor.
    """
    if mask:
        mask = (*mask, *[""] * plan.rows)[: plan.rows] * count  # Each floor gets exactly its own rows.
    return grid_of(Storeys(plan.columns, count * plan.rows, plan, count), mask)
