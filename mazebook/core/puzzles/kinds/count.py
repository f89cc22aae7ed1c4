"""`count_by`: numbers take the place of walls, and the route is the one way to count to the finish."""

from mazebook.core.grids import TILINGS
from mazebook.core.grids.trail import TRAIL
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.look import PuzzleLook, Say
from mazebook.core.puzzles.rules import CellRules
from mazebook.core.recipe import Recipe


class CountRules(CellRules):
    has_walls = False

    def moves(self, state: int) -> list[int]:
        following = self.number_in(state) + self.step
        return [cell for cell in self.maze.grid.touching[state] if self.number_in(cell) == following]

    @property
    def is_fair(self) -> bool:
        return not must_stop_at_zero(self.maze.recipe) or self.number_in(self.maze.finish) >= 0

    @property
    def decoys(self) -> dict[int, list[int]]:
        """The neighbours with a wrong number. The number before is no decoy, as to go there is to go back."""
        return {
            cell: [to for to in others if abs(self.number_in(to) - self.number_in(cell)) != abs(self.step)]
            for cell, others in enumerate(self.maze.grid.touching)
        }

    @property
    def step(self) -> int:
        return self.maze.recipe.count_by or 1

    def number_in(self, cell: int) -> int:
        return int(self.maze.labels[cell])


class CountLook(PuzzleLook[CountRules]):
    def prompt(self, say: Say) -> str:
        return say(
            "prompt_count" if self.rules.step > 0 else "prompt_count_back",
            step=abs(self.rules.step),
            first=self.rules.number_in(self.maze.start),
            last=self.rules.number_in(self.maze.finish),
        )


def must_stop_at_zero(recipe: Recipe) -> bool:
    """Return whether the count goes back from a positive number, with no `up_to` to say where it ends."""
    return not recipe.up_to and (recipe.count_by or 0) < 0 < (recipe.count_from or 0)


COUNT = PuzzleKind(
    "count",
    CountRules,
    CountLook,
    key="count_by",
    excludes=("braid", "weave", "weights", "spell"),
    grids=tuple(grid for grid in TILINGS if grid != TRAIL),
    takes_tasks=True,
)
