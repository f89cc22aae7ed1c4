"""The public `Maze` and `Distances`, which name each cell by its `(row, column)` and not by its number."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from mazebook.core.errors import NoSuchCellError
from mazebook.core.fingerprint import code_of
from mazebook.core.graph import UNREACHED, Flood, dead_ends_of
from mazebook.core.grids.grid import Grid
from mazebook.core.grids.tiling import Address
from mazebook.core.maze_data import MazeData
from mazebook.core.measuring.difficulty import level_of
from mazebook.core.puzzles import rules_of
from mazebook.core.view_paths import require_distances


@dataclass(eq=False, repr=False)
class Distances(Mapping[Address, int]):
    """A mapping from each `(row, column)` to its distance from the root, with the nearest cells first."""

    _grid: Grid
    _flood: Flood

    def __getitem__(self, cell: Address) -> int:
        return self._flood.distance[self._reachable(cell)]

    def __iter__(self) -> Iterator[Address]:
        return map(self._grid.addresses.__getitem__, self._flood.order)

    def __len__(self) -> int:
        return len(self._flood.order)

    @property
    def root(self) -> Address:
        """The cell from which the distances are counted."""
        return next(iter(self))

    @property
    def max(self) -> int:
        """The greatest distance."""
        return self._flood.distance[self._flood.order[-1]]

    @property
    def farthest(self) -> list[Address]:
        """Every cell at the greatest distance."""
        return [cell for cell, steps in zip(self._grid.addresses, self._flood.distance) if steps == self.max]

    def path_to(self, cell: Address) -> list[Address]:
        """Return a shortest path from the root to `cell`, including both."""
        return [self._grid.addresses[step] for step in self._flood.path_to(self._reachable(cell))]

    def path_from(self, cell: Address) -> list[Address]:
        """Return a shortest path from `cell` to the root, including both."""
        return self.path_to(cell)[::-1]

    def _reachable(self, address: Address) -> int:
        cell = self._grid.cell_at(address)
        if self._flood.distance[cell] == UNREACHED:
            raise NoSuchCellError(f"the cell {address} is sealed off from {self.root}; give another")
        return cell


@dataclass(unsafe_hash=True)  # It compares and hashes as its data, which never changes.
class Maze:
    """A maze, as `mazebook.generate` returns it. A cell is a `(row, column)`, counted from 0."""

    _data: MazeData
    _shape_file: Path | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Maze {self.code}: {self._data.recipe.grid}, {self._data.recipe.size}>"

    @property
    def recipe(self) -> dict[str, object]:
        """The keys with which `generate` makes this maze again, with no search and no file."""
        return self._data.recipe.as_keys()

    @property
    def cells(self) -> list[Address]:
        return list(self._data.grid.addresses)

    @property
    def passages(self) -> list[tuple[Address, Address]]:
        """Each pair of cells that a passage joins."""
        addresses = self._data.grid.addresses
        return [(addresses[a], addresses[b]) for a, b in self._data.passages]

    @property
    def start(self) -> Address:
        return self._data.grid.address(self._data.start)

    @property
    def finish(self) -> Address:
        return self._data.grid.address(self._data.finish)

    @property
    def solution(self) -> list[Address]:
        """A shortest route from the start to the finish or, with weights, a cheapest route."""
        return self._addresses(rules_of(self._data).solution)

    @property
    def dead_ends(self) -> list[Address]:
        return self._addresses(dead_ends_of(self._data.links))

    @property
    def costs(self) -> dict[Address, int]:
        """What it costs to enter a cell, for each cell where that is more than 1."""
        return dict(zip(self._addresses(self._data.costs), self._data.costs.values()))

    @property
    def labels(self) -> dict[Address, str]:
        """The letters of a `spell` maze, or the numbers of a `count_by` maze, by cell."""
        return dict(zip(self._addresses(self._data.labels), self._data.labels.values()))

    @cached_property
    def code(self) -> str:
        """The fingerprint that is printed beside the maze and its answer."""
        return code_of(self._data)

    @cached_property
    def effort(self) -> int:
        """The steps that a sensible solver can expect to take, from the easier end."""
        return rules_of(self._data).effort

    @property
    def level(self) -> int:
        """The difficulty, on a scale from 1 to 10."""
        return level_of(self.effort)

    def distances(self, root: Address | None = None) -> Distances:
        """Return the distance of every cell from `root`, which is the start by default."""
        data = self._data
        require_distances(data, "distances()", None, "use `solution`")
        return Distances(data.grid, data.flood(data.start if root is None else data.grid.cell_at(root)))

    def longest_path(self) -> list[Address]:
        """Return the longest of all shortest paths."""
        require_distances(self._data, "longest_path()", None, "use `solution`")
        return self._addresses(self._data.longest)

    def _addresses(self, cells: Iterable[int]) -> list[Address]:
        return list(map(self._data.grid.address, cells))


def data_of(maze: Maze) -> MazeData:
    """Return the numbered form of a public maze, for use inside the package."""
    return maze._data


def shape_file_of(maze: Maze) -> Path | None:
    """Return the user's picture that can show under a public maze's walls, if it was cut from one."""
    return maze._shape_file
