"""`floors`: mazes one above the other, joined by lettered stairs. The way up must at times go down."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from mazebook.core.graph import Passage
from mazebook.core.grids import TILINGS
from mazebook.core.grids.fitted import FITTED
from mazebook.core.grids.tiling import Size
from mazebook.core.grids.trail import TRAIL
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.constraint import EXCLUDED_KEYS, ConstraintLook
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.kinds.plain import PlainRules
from mazebook.core.puzzles.look import Say, maze_of_corridors
from mazebook.core.recipe import Recipe


class FloorsRules(PlainRules):
    """A flight of stairs is a passage like any other, so the moves are those of a plain maze."""

    @property
    def is_fair(self) -> bool:
        """Whether the solution goes back down, some stairs lead astray, and no stairs are walled in."""
        floors = [int(self.maze.signs["floor"][cell]) for cell in self.solution]
        stairs = self.maze.signs["stairs"]
        are_open = all(len(self.maze.links[cell]) == 2 for cell in stairs)
        return floors != sorted(floors) and 2 * len(self.stairs_taken) < len(stairs) and are_open

    @property
    def stairs_taken(self) -> list[str]:
        """The letters of the flights that the solution takes, in order."""
        floor_of, letters = self.maze.signs["floor"], self.maze.signs["stairs"]
        return [str(letters[a]) for a, b in pairwise(self.solution) if floor_of[a] != floor_of[b]]


class FloorsLook(ConstraintLook[FloorsRules]):
    prompt_label = "prompt_floors"
    least_cell = (4.5, "for the letters of its stairs")

    def outcome(self, say: Say) -> str:
        return say("outcome_floors", letters=", ".join(self.rules.stairs_taken))

    @property
    def text_signs(self) -> Mapping[int, str]:
        return {
            cell: f"{letter}{'^' if self.maze.climbs_from(cell) else 'v'}"
            for cell, letter in self.maze.signs["stairs"].items()
        }

    def example(self) -> MazeData:
        recipe = Recipe(Size(3, 2), generator=self.maze.recipe.generator, floors=2)
        corridors = [(2, 5, 4, 3, 9, 6, 7, 10, 11, 8), (4, 1, 0)]
        return with_stair_signs(maze_of_corridors(recipe, corridors, start=2, finish=8), [(3, 9)], "A")


def with_stair_signs(maze: MazeData, stairs: Sequence[Passage], letters: Sequence[str]) -> MazeData:
    """Return the maze with each cell's floor noted, and with one letter at both ends of each flight."""
    return replace(
        maze,
        signs={
            "floor": {cell: 1 + maze.grid.tiling.part_of(*at) for cell, at in enumerate(maze.grid.addresses)},
            "stairs": {cell: letter for flight, letter in zip(stairs, letters) for cell in flight},
        },
    )


FLOORS = PuzzleKind(
    "floors",
    FloorsRules,
    FloorsLook,
    key="floors",
    excludes=EXCLUDED_KEYS,
    grids=tuple(grid for grid in TILINGS if grid not in (FITTED, TRAIL)),
)
