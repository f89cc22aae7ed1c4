"""`rule: collect`: the finish counts only once every item has been fetched."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.branches import Branches
from mazebook.core.puzzles.examples import by_hand
from mazebook.core.puzzles.kind import Say
from mazebook.core.puzzles.sign_rule import Fetching, Pocket
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

ITEMS = (2, 2, 3, 3, 4, 4, 5, 5, 5, 5)
"""At each level."""
MOST_STATES = 24_000
"""Each item doubles them, and a site's page holds them all. So a very large maze has fewer items."""


class Collect(Fetching):
    tag = "collect"
    usual_level = "easy"
    cell_room = (4, "for its treasures")
    cells_at_level = (14, 20, 28, 44, 68, 110, 160, 260, 460, 720)

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int]:
        return 30, 40

    @classmethod
    def with_signs(cls, branches: Branches, level: int, rng: Rng) -> MazeData | None:
        """Each item has a turning off the route to itself. Two in one could be fetched in either order."""
        turnings = defaultdict[int, list[int]](list)
        for cell in branches.dead_ends:
            turnings[branches.fork(cell)].append(cell)
        count = min(ITEMS[level - 1], (MOST_STATES // len(branches.order)).bit_length() - 1)
        if len(turnings) < count:
            return None

        def hiddenness(cell: int) -> float:
            return branches.depth(cell) * (0.25 + rng.random())

        items = sorted((max(cells, key=hiddenness) for cells in turnings.values()), key=hiddenness)[-count:]
        return replace(branches.maze, signs={"item": dict.fromkeys(sorted(items), True)})

    def moves(self, state: Pocket) -> Iterable[Pocket]:
        (here, held), items = state, self.maze.signs["item"]
        return ((cell, held | {cell} if cell in items else held) for cell in self.maze.links[here])

    def is_solved(self, state: Pocket) -> bool:
        return state[0] == self.maze.finish and len(state[1]) == len(self.maze.signs["item"])

    @property
    def finds(self) -> Mapping[int, str]:
        return dict.fromkeys(self.maze.signs["item"], "")

    def prompt(self, say: Say) -> str:
        return say("prompt_collect", count=len(self.maze.signs["item"]))

    def example(self) -> MazeData:
        maze = by_hand(Recipe(Size(4, 2), rule=self.tag), [(0, 1, 2, 3), (1, 5, 4), (2, 6, 7)], 0, 3)
        return replace(maze, signs={"item": {4: True, 7: True}})
