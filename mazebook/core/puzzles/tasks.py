"""The values of the key `task`, which asks for something other than the way through an ordinary maze."""

from typing import Any, NamedTuple

from mazebook.core.puzzles.kinds.plain import PlainLook, PlainRules
from mazebook.core.puzzles.look import PuzzleLook, Say
from mazebook.core.puzzles.rules import Rules

GIVEN_DISTANCES = 4


class Task(NamedTuple):
    """What the solver is asked to do. A task's classes override those of the kind that it is set on."""

    rules: type
    look: type[PuzzleLook[Any]]
    excludes: tuple[str, ...] = ()
    """The maze keys that cannot be combined with the task."""
    takes_any_walls: bool = True
    """Whether the task can be set on a maze that the author has typed or edited."""
    needs_every_cell: bool = True
    """Whether the task is about the whole maze, so that no cell may be sealed off."""
    takes_trails: bool = True
    """Whether the task can be set on a trail, whose ends are clearings and so cannot move."""


class DistancesRules(PlainRules):
    """With `task: distances`, the solver writes in every cell how far it is from the start."""

    def goal(self, *, with_answer: bool) -> dict[str, object]:
        return {"start": self.maze.start, "given": GIVEN_DISTANCES}


class DistancesLook(PlainLook):
    prompt_label = "prompt_distances"
    cost_prompt_label = "prompt_distances_cost"
    least_cell = (10, "to write in")
    answer_view = "numbers"
    given_distances = GIVEN_DISTANCES
    shows_cells = True
    takes_pictures = False

    def outcome(self, say: Say) -> str:
        return "" if self.maze.costs else super().outcome(say)  # No route is asked for, so no cost is.


class CheapestRules(PlainRules):
    """With `task: cheapest`, the maze has loops and water, and its shortest route is not its cheapest."""

    @property
    def is_fair(self) -> bool:
        # `fewest_steps` is the cheapest of the shortest routes, so none of those is a right answer.
        return self.maze.cost(self.maze.fewest_steps) > self.maze.cost(self.solution)


class CheapestLook(PlainLook):
    shows_cells = True


class LongestRules(PlainRules):
    """With `task: longest`, the solver looks for the two cells that are farthest apart."""

    def goal(self, *, with_answer: bool) -> dict[str, object]:
        goal: dict[str, object] = {"start": len(self.maze.grid) // 2}  # Any cell will do to begin with.
        if with_answer:
            goal["longest"] = {"end": self.maze.longest[0], "cost": self.maze.cost(self.maze.longest)}
        return goal


class LongestLook(PlainLook):
    prompt_label = "prompt_longest"
    cost_prompt_label = "prompt_longest_cost"
    answer_view = "longest"
    shows_ends = False  # To mark them would be to give the answer away.
    shows_cells = True
    takes_pictures = False

    def outcome(self, say: Say) -> str:
        return say(
            "outcome_longest_cost" if self.maze.costs else "outcome_longest",
            steps=len(self.maze.longest) - 1,
            cost=self.maze.cost(self.maze.longest),
        )


TASKS = {
    "solve": Task(Rules, PuzzleLook, needs_every_cell=False),  # The base classes override nothing.
    "distances": Task(DistancesRules, DistancesLook, excludes=("count_by",)),
    "cheapest": Task(
        CheapestRules, CheapestLook, excludes=("reveal", "spell", "count_by"), takes_any_walls=False
    ),
    "longest": Task(LongestRules, LongestLook, excludes=("reveal", "count_by"), takes_trails=False),
}
