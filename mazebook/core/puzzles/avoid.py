"""`rule: avoid`: many ways lead to the finish, and all but one run into a hazard."""

from collections.abc import Iterable
from dataclasses import replace

from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.branches import Branches
from mazebook.core.puzzles.examples import by_hand
from mazebook.core.puzzles.kind import StartToFinish
from mazebook.core.puzzles.short_cuts import short_cuts
from mazebook.core.puzzles.sign_rule import SignRule, opened
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

HAZARDS = (2, 3, 4, 6, 8, 11, 15, 20, 26, 34)
"""At each level, where there is room."""


class Avoid(SignRule[int], StartToFinish):
    tag = "avoid"
    usual_level = "easy"
    cell_room = (3.5, "for its hazards")
    cells_at_level = (30, 50, 80, 130, 205, 330, 540, 880, 1400, 2300)
    most_cells = 10_000

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int]:
        return 45, 60

    @classmethod
    def with_signs(cls, branches: Branches, level: int, rng: Rng) -> MazeData:
        """A dead end is broken through and gets the hazard, so no cell is shut off and one way stays safe."""
        tips = set(branches.dead_ends)
        cuts = short_cuts(branches, filter(tips.intersection, branches.walls()), HAZARDS[level - 1], rng)
        hazards = sorted(far if far in tips else near for near, far in cuts)
        return replace(opened(branches.maze, cuts), signs={"hazard": dict.fromkeys(hazards, True)})

    def moves(self, state: int) -> Iterable[int]:
        return (cell for cell in self.maze.links[state] if cell not in self.maze.signs["hazard"])

    @property
    def barred_cells(self) -> Iterable[int]:
        return self.maze.signs["hazard"]

    def example(self) -> MazeData:
        maze = by_hand(Recipe(Size(3, 2), rule=self.tag), [(0, 1, 2), (0, 3, 4, 5, 2)], 0, 2)
        return replace(maze, signs={"hazard": {1: True}})
