"""`rule: avoid`: many ways lead to the finish, and all but one run into a hazard."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.constraint import ConstraintLook, ConstraintRules, rule_kind
from mazebook.core.puzzles.look import maze_of_corridors
from mazebook.core.puzzles.rules import CellRules
from mazebook.core.recipe import Recipe


class AvoidRules(ConstraintRules[int], CellRules):
    def moves(self, state: int) -> Iterable[int]:
        return (cell for cell in self.maze.links[state] if cell not in self.maze.signs["hazard"])


class AvoidLook(ConstraintLook[AvoidRules]):
    prompt_label = "prompt_avoid"
    least_cell = (3.5, "for its hazards")

    @property
    def typed_signs(self) -> Mapping[int, str]:
        return dict.fromkeys(self.maze.signs["hazard"], "X")

    @property
    def barred_cells(self) -> Iterable[int]:
        return self.maze.signs["hazard"]

    def example(self) -> MazeData:
        corridors = [(0, 1, 2), (0, 3, 4, 5, 2)]
        maze = maze_of_corridors(Recipe(Size(3, 2), rule="avoid"), corridors, start=0, finish=2)
        return replace(maze, signs={"hazard": {1: True}})


AVOID = rule_kind("avoid", AvoidRules, AvoidLook)
