"""The maze as programs outside the package see it, with cells as addresses."""

from collections.abc import Iterable
from functools import cached_property

from mazebook.core.difficulty import level_of
from mazebook.core.distances import Distances
from mazebook.core.effort import measure_effort
from mazebook.core.fingerprint import code_of
from mazebook.core.grids.tiling import Address
from mazebook.core.layout import Layout


class Maze:
    """A maze, as `mazebook.generate` returns it. A cell is a `(row, column)`, counted from 0."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def __repr__(self) -> str:
        return f"<Maze {self.code}: {self._layout.recipe.grid}, {self._layout.recipe.size}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._layout == other._layout

    def __hash__(self) -> int:
        return hash(self._layout)

    @property
    def recipe(self) -> dict[str, object]:
        """The keys with which `generate` makes this maze again, with no search and no file."""
        return self._layout.recipe.as_keys()

    @property
    def cells(self) -> list[Address]:
        return list(self._layout.grid.addresses)

    @property
    def passages(self) -> list[tuple[Address, Address]]:
        addresses = self._layout.grid.addresses
        return [(addresses[a], addresses[b]) for a, b in self._layout.passages]

    @property
    def start(self) -> Address:
        return self._layout.grid.address(self._layout.start)

    @property
    def finish(self) -> Address:
        return self._layout.grid.address(self._layout.finish)

    @property
    def solution(self) -> list[Address]:
        """A shortest route from start to finish; with weights, a cheapest one."""
        return self._addresses(self._layout.solution)

    @property
    def dead_ends(self) -> list[Address]:
        return self._addresses(cell for cell, links in enumerate(self._layout.links) if len(links) == 1)

    @property
    def costs(self) -> dict[Address, int]:
        """What it costs to enter a cell, where that is more than 1."""
        return dict(zip(self._addresses(self._layout.costs), self._layout.costs.values()))

    @property
    def labels(self) -> dict[Address, str]:
        """The letters of a `spell` maze, or the numbers of a `count_by` maze."""
        return dict(zip(self._addresses(self._layout.labels), self._layout.labels.values()))

    @cached_property
    def code(self) -> str:
        """The fingerprint that is printed beside the maze and its answer."""
        return code_of(self._layout)

    @cached_property
    def effort(self) -> int:
        """The steps that a sensible solver can expect to take, from the easier end."""
        return measure_effort(self._layout)

    @property
    def level(self) -> int:
        """The effort on a scale from 1 to 10."""
        return level_of(self.effort)

    def distances(self, root: Address | None = None) -> Distances:
        """The distance of every cell from `root`, which is the start by default."""
        layout = self._layout
        return Distances(
            layout.grid, layout.flood(layout.start if root is None else layout.grid.cell_at(root))
        )

    def longest_path(self) -> list[Address]:
        """The longest of all shortest paths."""
        return self._addresses(self._layout.longest)

    def _addresses(self, cells: Iterable[int]) -> list[Address]:
        return list(map(self._layout.grid.address, cells))


def layout_of(maze: Maze) -> Layout:
    return maze._layout
