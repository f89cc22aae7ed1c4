"""Distances from one cell to every other, by address."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from mazebook.core.graph import Flood
from mazebook.core.grid import Grid
from mazebook.core.grids.tiling import Address


class Distances(Mapping[Address, int]):
    """Maps each `(row, column)` to its distance from the root, nearest first."""

    def __init__(self, grid: Grid, flood: Flood) -> None:
        self._grid, self._flood = grid, flood

    def __getitem__(self, cell: Address) -> int:
        return self._flood.distance[self._grid.cell_at(cell)]

    def __iter__(self) -> Iterator[Address]:
        return map(self._grid.addresses.__getitem__, self._flood.order)

    def __len__(self) -> int:
        return len(self._flood.order)

    @property
    def root(self) -> Address:
        return next(iter(self))

    @property
    def max(self) -> int:
        """The greatest distance."""
        return self._flood.distance[self._flood.order[-1]]

    @property
    def farthest(self) -> list[Address]:
        """Every cell at the greatest distance."""
        order, distance, _ = self._flood
        cells = takewhile(lambda cell: distance[cell] == distance[order[-1]], reversed(order))
        return sorted(self._grid.addresses[cell] for cell in cells)

    def path_to(self, cell: Address) -> list[Address]:
        """A shortest path from the root to `cell`, with both ends."""
        return [self._grid.addresses[step] for step in self._flood.path_to(self._grid.cell_at(cell))]

    def path_from(self, cell: Address) -> list[Address]:
        """The same path, from `cell` to the root."""
        return self.path_to(cell)[::-1]
