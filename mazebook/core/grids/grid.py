"""A grid: the cells of a tiling, or some of them, as a graph with geometry."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from mazebook.core.errors import NoSuchCellError
from mazebook.core.geometry import Border, Box, Point, Run
from mazebook.core.graph import Graph
from mazebook.core.grids.square import Square
from mazebook.core.grids.tiling import Address, Tiling

Mask = tuple[str, ...]
"""A string a row, with `#` where there is a cell."""


def mask_of(tiling: Tiling, chosen: Iterable[Address]) -> Mask:
    rows: list[list[str]] = [[] for _ in range(tiling.rows)]
    for row, column in sorted(chosen):
        rows[row] += "." * (column - len(rows[row])) + "#"
    return tuple("".join(row) for row in rows)


def in_mask(mask: Mask, address: Address) -> bool:
    row, column = address
    return row < len(mask) and mask[row][column : column + 1] == "#"


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells are numbered from 0 in the order of their addresses. Everything is worked out on first use."""

    tiling: Tiling
    mask: Mask | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return grid_of, (self.tiling, self.mask)

    def __len__(self) -> int:
        return self.tiling.cell_count if self.mask is None else len(self.addresses)

    @cached_property
    def is_rectangle(self) -> bool:
        return isinstance(self.tiling, Square) and self.mask is None

    @property
    def is_shaped(self) -> bool:
        return self.mask is not None or self.tiling.is_shaped

    @cached_property
    def addresses(self) -> list[Address]:
        every = self.tiling.addresses()
        return every if self.mask is None else [address for address in every if in_mask(self.mask, address)]

    @cached_property
    def _numbers(self) -> dict[Address, int]:
        return {address: cell for cell, address in enumerate(self.addresses)}

    def address(self, cell: int) -> Address:
        """One address. On a rectangle, without the cost of all of them."""
        return divmod(cell, self.tiling.columns) if self.is_rectangle else self.addresses[cell]

    def find(self, address: Address) -> int | None:
        if not self.is_rectangle:
            return self._numbers.get(address)
        (row, column), rows, columns = address, self.tiling.rows, self.tiling.columns
        return row * columns + column if 0 <= row < rows and 0 <= column < columns else None

    def cell_at(self, address: Address, key: str | None = None) -> int:
        is_pair = isinstance(address, tuple | list) and [type(part) for part in address] == [int, int]
        cell = self.find((address[0], address[1])) if is_pair else None
        if cell is None:
            first, last = self.address(0), self.address(len(self) - 1)
            remedy = f"give a (row, column) inside it, such as {first} or {last}"
            raise NoSuchCellError(f"there is no cell {address} in this maze; {remedy}", key)
        return cell

    @cached_property
    def neighbours(self) -> Graph:
        """For each cell, those into which a passage could be opened."""
        if isinstance(self.tiling, Square) and self.mask is None:
            return self.tiling.neighbours()
        numbers, doors = self._numbers, self.tiling.doors
        return [tuple(numbers[door] for door in doors(*at) if door in numbers) for at in self.addresses]

    @cached_property
    def touching(self) -> Graph:
        """For each cell, all that share a side with it, however short."""
        numbers, around = self._numbers, self.tiling.around
        return [tuple(numbers[other] for other in around(*at) if other in numbers) for at in self.addresses]

    @cached_property
    def centres(self) -> list[Point]:
        return [self.tiling.centre(*address) for address in self.addresses]

    def centre(self, cell: int) -> Point:
        """One centre, without the cost of all of them."""
        return self.tiling.centre(*self.address(cell))

    def stretches(self, path: Iterable[int]) -> list[list[int]]:
        """The path, cut wherever it goes from one part of the tiling to another."""
        parts = groupby(path, lambda cell: self.tiling.part_of(*self.address(cell)))
        return [list(cells) for _, cells in parts]

    def sides(self, cell: int) -> Iterator[tuple[int | None, Border]]:
        """Each side of a cell, with the cell across it if there is one."""
        address = self.address(cell)
        return zip(map(self.find, self.tiling.around(*address)), self.tiling.borders(*address))

    @cached_property
    def borders(self) -> list[tuple[int, int | None, Border]]:
        """Every border once, with the cells that it parts."""
        return [
            (cell, other, border)
            for cell in range(len(self))
            for other, border in self.sides(cell)
            if other is None or other > cell
        ]

    @cached_property
    def outlines(self) -> list[Run]:
        every = (self.tiling.borders(*address) for address in self.addresses)
        return [(borders[0].start, *(step for side in borders for step in side.steps)) for borders in every]

    @cached_property
    def rim(self) -> dict[int, list[Border]]:
        """The cells that could open to the outside, each with the sides that could. A hole is not outside."""
        tiling, outside = self.tiling, self._outside()
        rim: dict[int, list[Border]] = {}
        for cell in self._exposed:
            address = self.address(cell)
            doors = [door for door in tiling.doors(*address) if self.find(door) is None]
            if exits := [door for door in doors if outside.get(door, True)]:
                sides = zip(tiling.around(*address), tiling.borders(*address))
                rim[cell] = [border for other, border in sides if other in exits]
        return rim

    @cached_property
    def _exposed(self) -> list[int]:
        """The cells that have a side with no cell across it."""
        if self.is_rectangle:
            return [cell for cell, others in enumerate(self.neighbours) if len(others) < 4]
        has, around = self._numbers.__contains__, self.tiling.around
        return [cell for cell, address in enumerate(self.addresses) if not all(map(has, around(*address)))]

    def _outside(self) -> dict[Address, bool]:
        """For each place that the mask leaves empty, whether it can be reached from beyond the tiling."""
        if self.mask is None:
            return {}
        every = set(self.tiling.addresses())
        outside = {address: False for address in every if self.find(address) is None}
        reached = [address for address in outside if not every.issuperset(self.tiling.around(*address))]
        for address in reached:
            if outside.get(address) is False:
                outside[address] = True
                reached += self.tiling.around(*address)
        return outside

    @cached_property
    def box(self) -> Box:
        sides = [border for cell in self._exposed for other, border in self.sides(cell) if other is None]
        sides += self.tiling.trimmings
        return Box.around(point for side in sides for point in (side.start, side.middle, *side.via))


@lru_cache(maxsize=12)
def grid_of(tiling: Tiling, mask: Mask | None) -> Grid:
    """One grid, and so one lot of geometry, for all the mazes of a size."""
    return Grid(tiling, mask)
