"""A maze in cell numbers: the form in which everything inside the package works on it."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain

from mazebook.core.errors import MazeError
from mazebook.core.geometry import Border
from mazebook.core.graph import (
    Costs,
    Flood,
    Graph,
    Passage,
    Tree,
    flood,
    linked,
    longest_in_graph,
    longest_in_tree,
    rooted_tree,
)
from mazebook.core.grids.grid import Grid
from mazebook.core.places import opening
from mazebook.core.question import QuestionBox
from mazebook.core.recipe import Recipe

MAX_LOOPED_CELLS = 40_000
"""The longest path of a maze with loops or weights takes many searches, so its size is bounded."""

Signs = Mapping[str, Mapping[int, bool | int | str]]
"""What stands in cells, by its name in the maze's JSON, such as `{"key": {4: "A"}, "door": {9: "A"}}`."""


def pack(passages: Iterable[Passage]) -> "array[int]":
    """As `MazeData.packed` holds them."""
    return array("I", chain.from_iterable(passages))


@dataclass(frozen=True, eq=False)
class MazeData:
    recipe: Recipe
    packed: "array[int]"  # The two cells of each passage in turn: a tenth of the memory of pairs.
    start: int
    finish: int
    costs: Costs = field(default_factory=dict)
    labels: Mapping[int, str] = field(default_factory=dict)
    task: str = "solve"  # What is asked of the solver. What it implies for the walls is in the recipe.
    signs: Signs = field(default_factory=dict)
    one_way: tuple[Passage, ...] = ()  # From and to. Each is a passage too.
    questions: tuple[QuestionBox, ...] = ()
    kept_code: str = ""  # The code of an earlier draft with the same answer, which stays its code.

    def __reduce__(self) -> tuple[object, ...]:
        """Travel between processes without what has been worked out, but for a grid that was slow to lay."""
        kept = {"grid": self.grid} if self.recipe.outline else None
        return MazeData, tuple(getattr(self, entry.name) for entry in fields(self)), kept

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MazeData) and self.recipe == other.recipe

    def __hash__(self) -> int:
        return hash(self.recipe)

    @cached_property
    def grid(self) -> Grid:
        return self.recipe.laid_grid

    @property
    def additions(self) -> list[object]:
        """All that its kind has added to the walls, beside costs and labels, in a fixed order."""
        signs = sorted((name, sorted(cells.items())) for name, cells in self.signs.items())
        return [*signs, *sorted(self.one_way), *map(tuple, self.questions)]

    @property
    def passages(self) -> Iterator[Passage]:
        return zip(self.packed[::2], self.packed[1::2])

    @cached_property
    def links(self) -> Graph:
        return linked(len(self.grid), self.passages)

    @property
    def has_loops(self) -> bool:
        return len(self.packed) // 2 >= len(self.grid)

    @cached_property
    def _from_start(self) -> Flood:
        return flood(self.links, self.start, costs=self.costs)

    def flood(self, root: int) -> Flood:
        return self._from_start if root == self.start else flood(self.links, root, costs=self.costs)

    @cached_property
    def tree(self) -> Tree:
        """The maze hung from its start. Only for one without loops."""
        return rooted_tree(len(self.grid), self.passages, self.start)

    @cached_property
    def solution(self) -> list[int]:
        return (self._from_start if self.has_loops else self.tree).path_to(self.finish)

    @cached_property
    def fewest_steps(self) -> list[int]:
        """The shortest route if costs are ignored, and the cheapest of those."""
        step = 1 + sum(self.costs.values())
        lopsided = {cell: step + self.costs.get(cell, 1) for cell in range(len(self.grid))}
        return flood(self.links, self.start, costs=lopsided).path_to(self.finish)

    def cost(self, path: Sequence[int]) -> int:
        return sum(self.costs.get(cell, 1) for cell in path[1:])

    @cached_property
    def longest(self) -> list[int]:
        if not self.has_loops and not self.costs:
            return longest_in_tree(self.links)
        if len(self.grid) > MAX_LOOPED_CELLS:
            problem = f"with braid or weights, the longest path has a limit of {MAX_LOOPED_CELLS:,} cells"
            raise MazeError(f"{problem}; use a smaller size", "size")
        return longest_in_graph(self.links, self.costs)

    @cached_property
    def tunnels(self) -> dict[int, Passage]:
        """For each crossing of a weave, the passage that runs under it."""
        if not self.recipe.weave:
            return {}
        neighbours = self.grid.neighbours
        leaps = ((a, b) for a, b in self.passages if b not in neighbours[a])
        return {next(cell for cell in neighbours[a] if cell in neighbours[b]): (a, b) for a, b in leaps}

    def climbs_from(self, cell: int) -> bool:
        """Whether stairs lead up from it."""
        floors = self.signs["floor"]
        return any(int(floors[other]) > int(floors[cell]) for other in self.links[cell])

    @cached_property
    def openings(self) -> tuple[Border | None, Border | None]:
        """The gaps in the outer wall at the start and at the finish."""
        way_in = opening(self.grid, self.start)
        return way_in, opening(self.grid, self.finish, taken=way_in)
