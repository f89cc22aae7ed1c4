"""A maze with numbered cells, which is the form that everything inside the package works on."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import chain

from mazebook.core.errors import MazeError
from mazebook.core.graph import (
    UNREACHED,
    Costs,
    Flood,
    Graph,
    Passage,
    Tree,
    flood,
    graph_from_passages,
    longest_in_graph,
    longest_in_tree,
    rooted_tree,
    tunnels_of,
)
from mazebook.core.grids.border import Border
from mazebook.core.grids.grid import Grid, Mask, grid_of, mask_of
from mazebook.core.grids.room import Room
from mazebook.core.places import opening
from mazebook.core.recipe import Recipe
from mazebook.core.school_questions.question import QuestionBox

MAX_LOOPED_CELLS = 40_000
"""The longest path of a maze with loops or weights takes many searches, so its size is bounded."""

Signs = Mapping[str, Mapping[int, bool | int | str]]
"""What stands in cells, by its name in the maze's JSON, such as `{"key": {4: "A"}, "door": {9: "A"}}`."""


def pack(passages: Iterable[Passage]) -> "array[int]":
    """Return the passages as one flat array of cell numbers, as `MazeData.packed` holds them."""
    return array("I", chain.from_iterable(passages))


@dataclass(frozen=True, eq=False)
class MazeData:
    """A finished maze: its passages, its two ends, and whatever its puzzle has put in its cells.

    Two mazes are equal if their recipes are. Whatever follows from the fields is worked out on first use.
    """

    recipe: Recipe
    packed: "array[int]"  # The two cells of each passage in turn: a tenth of the memory of pairs.
    start: int
    finish: int
    costs: Costs = field(default_factory=dict)
    labels: Mapping[int, str] = field(default_factory=dict)  # The letters or numbers printed in cells.
    task: str = "solve"  # What is asked of the solver. What it implies for the walls is in the recipe.
    signs: Signs = field(default_factory=dict)
    one_way: tuple[Passage, ...] = ()  # The passages that may be walked only from first cell to second.
    questions: tuple[QuestionBox, ...] = ()
    kept_code: str = ""  # The code of an earlier draft with the same answer, which stays its code.
    kept_cells: Mask | None = None  # The cells that a trail or a typed maze uses, of its whole tiling.
    gaps: tuple[Border, ...] = ()  # The openings that were typed. An end in such a cell opens there.

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the fields without the cached values, except for a fitted grid, which is slow to lay."""
        kept = {"grid": self.grid} if self.recipe.outline else None
        return MazeData, tuple(getattr(self, entry.name) for entry in fields(self)), kept

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MazeData) and self.recipe == other.recipe

    def __hash__(self) -> int:
        return hash(self.recipe)

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.recipe.tiling, self.kept_cells) if self.kept_cells else self.recipe.laid_grid

    def with_only(self, cells: Sequence[int]) -> "MazeData":
        """Return the maze without its other cells and their passages. The cells keep their addresses."""
        numbers = {cell: number for number, cell in enumerate(cells)}
        return replace(
            self,
            packed=pack((numbers[a], numbers[b]) for a, b in self.passages if a in numbers and b in numbers),
            start=numbers[self.start],
            finish=numbers[self.finish],
            costs={numbers[cell]: cost for cell, cost in self.costs.items() if cell in numbers},
            kept_cells=mask_of(self.grid.tiling, map(self.grid.address, cells)),
        )

    @property
    def additions(self) -> list[object]:
        """The signs, one-way passages and questions in a fixed order, for the fingerprint."""
        signs = sorted((name, sorted(cells.items())) for name, cells in self.signs.items())
        return [*signs, *sorted(self.one_way), *map(tuple, self.questions)]

    @property
    def passages(self) -> Iterator[Passage]:
        return zip(self.packed[::2], self.packed[1::2])

    @cached_property
    def links(self) -> Graph:
        """For each cell, the cells that a passage joins it to."""
        return graph_from_passages(len(self.grid), self.passages)

    @property
    def has_loops(self) -> bool:
        return len(self.packed) // 2 >= len(self.grid)

    @cached_property
    def sealed(self) -> list[int]:
        """The cells that cannot be reached from the start. Only an author's own walls leave any."""
        distances = self._from_start.distance if self.recipe.is_hand_made else ()
        return [cell for cell, distance in enumerate(distances) if distance == UNREACHED]

    @property
    def is_tree(self) -> bool:
        """Whether there is just one way from any cell to any other."""
        return not self.has_loops and not self.sealed

    @cached_property
    def _from_start(self) -> Flood:
        return flood(self.links, self.start, costs=self.costs)

    def flood(self, root: int) -> Flood:
        """Return the cheapest paths from `root` to every cell, ignoring the puzzle's rules."""
        return self._from_start if root == self.start else flood(self.links, root, costs=self.costs)

    @cached_property
    def tree(self) -> Tree:
        """The maze as a tree whose root is the start. The maze must be a tree."""
        return rooted_tree(len(self.grid), self.passages, self.start)

    @cached_property
    def solution(self) -> list[int]:
        """The cells of a cheapest route from start to finish, ignoring the puzzle's rules."""
        return (self.tree if self.is_tree else self._from_start).path_to(self.finish)

    @cached_property
    def fewest_steps(self) -> list[int]:
        """The route with the fewest steps or, if there are several, the cheapest of them."""
        step_cost = 1 + sum(self.costs.values())  # One step more outweighs any saving in costs.
        costs = {cell: step_cost + self.costs.get(cell, 1) for cell in range(len(self.grid))}
        return flood(self.links, self.start, costs=costs).path_to(self.finish)

    def cost(self, path: Sequence[int]) -> int:
        """Return what it costs to walk the path. Its first cell is free."""
        return sum(self.costs.get(cell, 1) for cell in path[1:])

    @cached_property
    def longest(self) -> list[int]:
        """The longest of all shortest paths."""
        if self.is_tree and not self.costs:
            return longest_in_tree(self.links)
        if len(self.grid) > MAX_LOOPED_CELLS:
            raise MazeError(
                f"with braid or weights, the longest path has a limit of {MAX_LOOPED_CELLS:,} cells; "
                "use a smaller size",
                "size",
            )
        return longest_in_graph(self.links, self.costs, self.sealed)

    @cached_property
    def tunnels(self) -> dict[int, Passage]:
        """Each crossing of a weave, with the passage that runs under it."""
        return tunnels_of(self.grid.neighbours, self.passages) if self.recipe.weave else {}

    def climbs_from(self, cell: int) -> bool:
        """Return whether stairs lead up from the cell."""
        floors = self.signs["floor"]
        return any(int(floors[other]) > int(floors[cell]) for other in self.links[cell])

    @cached_property
    def room(self) -> Room | None:
        """The room in the middle, if the finish opens into one."""
        room = self.recipe.room
        return room if room and self.finish in room.doors else None

    @cached_property
    def openings(self) -> tuple[Border | None, Border | None]:
        """The gaps in the wall at the start and at the finish. An end among other cells has None."""
        way_in = self._opening(self.start)
        return way_in, self.room.doors[self.finish] if self.room else self._opening(self.finish, way_in)

    def _opening(self, cell: int, taken: Border | None = None) -> Border | None:
        typed = (gap for gap in self.gaps if gap in self.grid.rim.get(cell, ()))
        return next(typed, None) or opening(self.grid, cell, taken=taken)
