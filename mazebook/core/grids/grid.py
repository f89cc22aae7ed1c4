"""A grid: the cells of a tiling, or some of them, as a graph with geometry."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from mazebook.core.errors import NoSuchCellError
from mazebook.core.geometry import Box, Point, Run
from mazebook.core.graph import Graph
from mazebook.core.grids.border import Border
from mazebook.core.grids.square import Square
from mazebook.core.grids.tiling import Address, Tiling

Mask = tuple[str, ...]
"""The cells of a tiling that are used: one string for each row, with `#` where there is a cell."""


def mask_of(tiling: Tiling, chosen: Iterable[Address]) -> Mask:
    """Return the mask that keeps only the chosen cells of the tiling."""
    rows: list[list[str]] = [[] for _ in range(tiling.rows)]
    for row, column in sorted(chosen):
        rows[row] += "." * (column - len(rows[row])) + "#"
    return tuple("".join(row) for row in rows)


def in_mask(mask: Mask, address: Address) -> bool:
    row, column = address
    return row < len(mask) and mask[row][column : column + 1] == "#"


@dataclass(frozen=True, eq=False)
class Grid:
    """The cells of a tiling that a mask keeps, as a graph with geometry.

    Cells are numbered from 0 in the order of their addresses. Everything is worked out on first use.
    """

    tiling: Tiling
    mask: Mask | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle only the tiling and the mask, so that a process reuses a grid that it already has."""
        return grid_of, (self.tiling, self.mask)

    def __len__(self) -> int:
        return self.tiling.cell_count if self.mask is None else len(self.addresses)

    @cached_property
    def is_rectangle(self) -> bool:
        """Whether the grid is a whole rectangle of squares, where arithmetic can replace tables."""
        return isinstance(self.tiling, Square) and self.mask is None

    @property
    def is_shaped(self) -> bool:
        """Whether the grid was cut or fitted to a shape."""
        return self.mask is not None or self.tiling.is_shaped

    @cached_property
    def addresses(self) -> list[Address]:
        return [at for at in self.tiling.addresses() if self.mask is None or in_mask(self.mask, at)]

    @cached_property
    def _numbers(self) -> dict[Address, int]:
        return {address: cell for cell, address in enumerate(self.addresses)}

    def address(self, cell: int) -> Address:
        """Return the address of one cell. On a rectangle this avoids listing all the addresses."""
        return divmod(cell, self.tiling.columns) if self.is_rectangle else self.addresses[cell]

    def find(self, address: Address) -> int | None:
        """Return the number of the cell at an address, or None if there is no such cell."""
        if not self.is_rectangle:
            return self._numbers.get(address)
        row, column = address
        is_inside = 0 <= row < self.tiling.rows and 0 <= column < self.tiling.columns
        return row * self.tiling.columns + column if is_inside else None

    def cell_at(self, address: Address, key: str | None = None) -> int:
        """Return the cell at an address that a user gave, or raise a NoSuchCellError that blames `key`."""
        is_pair = isinstance(address, tuple | list) and [type(part) for part in address] == [int, int]
        cell = self.find((address[0], address[1])) if is_pair else None
        if cell is None:
            first, last = self.address(0), self.address(len(self) - 1)
            raise NoSuchCellError(
                f"there is no cell {address} in this maze; "
                f"give a (row, column) inside it, such as {first} or {last}",
                key,
            )
        return cell

    @cached_property
    def neighbours(self) -> Graph:
        """For each cell, the cells into which a passage could be opened."""
        if isinstance(self.tiling, Square) and self.mask is None:
            return self.tiling.neighbours()
        return self._graph(self.tiling.doors)

    @cached_property
    def touching(self) -> Graph:
        """For each cell, all the cells that share a side with it, however short the side is."""
        return self._graph(self.tiling.around)

    def _graph(self, beside: Callable[[int, int], Iterable[Address]]) -> Graph:
        """Return the numbers of each cell's neighbours, given a function that lists their addresses."""
        return [
            tuple(self._numbers[other] for other in beside(*at) if other in self._numbers)
            for at in self.addresses
        ]

    @cached_property
    def centres(self) -> list[Point]:
        return [self.tiling.centre(*address) for address in self.addresses]

    def centre(self, cell: int) -> Point:
        """Return the centre of one cell, without working out those of all the others."""
        return self.tiling.centre(*self.address(cell))

    def stretches(self, path: Iterable[int]) -> list[list[int]]:
        """Split a path wherever it goes from one part of the tiling to another, such as the next floor."""
        parts = groupby(path, lambda cell: self.tiling.part_of(*self.address(cell)))
        return [list(cells) for _, cells in parts]

    def sides(self, cell: int) -> Iterator[tuple[int | None, Border]]:
        """Yield each side of a cell as the cell across it, or None, and the side's border."""
        address = self.address(cell)
        return zip(map(self.find, self.tiling.around(*address)), self.tiling.borders(*address))

    @cached_property
    def borders(self) -> list[tuple[int, int | None, Border]]:
        """Every border once, with the cell on each side of it. The second is None on an edge."""
        return [
            (cell, other, border)
            for cell in range(len(self))
            for other, border in self.sides(cell)
            if other is None or other > cell
        ]

    @cached_property
    def outlines(self) -> list[Run]:
        """The closed line round each cell."""
        cells = (self.tiling.borders(*address) for address in self.addresses)
        return [(sides[0].start, *(step for side in sides for step in side.steps)) for sides in cells]

    @cached_property
    def rim(self) -> dict[int, list[Border]]:
        """The cells that could open to the outside, each with the sides through which it could.

        A hole in a shape does not count as outside.
        """
        holes = self._holes()
        rim: dict[int, list[Border]] = {}
        for cell in self._edge_cells:
            address = self.address(cell)
            if exits := [
                at for at in self.tiling.doors(*address) if self.find(at) is None and at not in holes
            ]:
                sides = zip(self.tiling.around(*address), self.tiling.borders(*address))
                rim[cell] = [border for other, border in sides if other in exits]
        return rim

    @cached_property
    def _edge_cells(self) -> list[int]:
        """The cells that have a side with no cell across it."""
        if self.is_rectangle:
            return [cell for cell, others in enumerate(self.neighbours) if len(others) < 4]
        is_cell = self._numbers.__contains__
        return [
            cell for cell, at in enumerate(self.addresses) if not all(map(is_cell, self.tiling.around(*at)))
        ]

    def _holes(self) -> set[Address]:
        """Return the addresses that the mask leaves empty and that cannot be reached from outside."""
        if self.mask is None:
            return set()
        every = set(self.tiling.addresses())
        holes = every.difference(self.addresses)
        outside = [address for address in holes if not every.issuperset(self.tiling.around(*address))]
        for address in outside:  # The list grows as the outside spreads.
            if address in holes:
                holes.remove(address)
                outside += self.tiling.around(*address)
        return holes

    @cached_property
    def box(self) -> Box:
        """The box round the grid's outer walls and trimmings."""
        sides = [border for cell in self._edge_cells for other, border in self.sides(cell) if other is None]
        sides += self.tiling.trimmings
        return Box.around(point for side in sides for point in (side.start, side.middle, *side.via))


@lru_cache(maxsize=12)
def grid_of(tiling: Tiling, mask: Mask | None) -> Grid:
    """Return a shared grid, so that its geometry is worked out once for all the mazes of a size."""
    return Grid(tiling, mask)
