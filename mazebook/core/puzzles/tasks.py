"""The values of `task` that ask for more than the way through."""

from dataclasses import replace

from mazebook.core.places import FARTHEST
from mazebook.core.puzzles.kind import Obstacle, Say
from mazebook.core.puzzles.plain import Plain
from mazebook.core.recipe import Recipe


class WriteDistances(Plain):
    """`task: distances`: write in every cell how far it is from the start."""

    excludes = ("count_by",)
    usual_level = "easy"
    shows_cells = True
    takes_pictures = False
    given_distances = 4
    answer_view = "numbers"
    cell_room = (10, "to write in")

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int]:
        return 10, 9  # Cells of 10 mm on half a page.

    def goal(self, *, with_answer: bool) -> dict[str, object]:
        return {"start": self.maze.start, "given": self.given_distances}

    def prompt(self, say: Say) -> str:
        costs = self.maze.costs
        return say("prompt_distances_cost", cost=max(costs.values())) if costs else say("prompt_distances")

    def outcome(self, say: Say) -> str:
        return "" if self.maze.costs else super().outcome(say)  # No route is asked for, so no cost is.


BRAID, WEIGHTS = 0.8, 0.2


class Cheapest(Plain):
    """`task: cheapest`: a maze with loops and water, in which the shortest route is not the cheapest."""

    excludes = ("reveal", "spell", "count_by")
    usual_level = "easy"
    is_demanding = True
    gains_from_room = False
    shows_cells = True

    @classmethod
    def implied(cls, recipe: Recipe) -> Recipe:
        return replace(recipe, braid=recipe.braid or BRAID, weights=recipe.weights or WEIGHTS)

    @classmethod
    def no_room(cls, recipe: Recipe) -> Obstacle:
        problem = "the cheapest route is never longer than the shortest"
        return Obstacle("size", problem, "change `braid` or `weights`")

    @property
    def will_do(self) -> bool:
        # Of the routes with fewest steps this is the cheapest, so none of them is a right answer.
        return self.maze.cost(self.maze.fewest_steps) > self.maze.cost(self.solution)


class Longest(Plain):
    """`task: longest`: find the two cells that are farthest apart."""

    excludes = ("reveal", "count_by")
    usual_level = "easy"
    shows_ends = False  # To mark them would be to give the answer away.
    shows_cells = True
    takes_pictures = False
    answer_view = "longest"

    @classmethod
    def implied(cls, recipe: Recipe) -> Recipe:
        return replace(recipe, start=recipe.start or FARTHEST, finish=recipe.finish or FARTHEST)

    def goal(self, *, with_answer: bool) -> dict[str, object]:
        maze = self.maze
        anywhere: dict[str, object] = {"start": len(maze.grid) // 2}
        if not with_answer:
            return anywhere
        return anywhere | {"longest": {"end": maze.longest[0], "cost": maze.cost(maze.longest)}}

    def prompt(self, say: Say) -> str:
        costs = self.maze.costs
        return say("prompt_longest_cost", cost=max(costs.values())) if costs else say("prompt_longest")

    def outcome(self, say: Say) -> str:
        maze = self.maze
        label = "outcome_longest_cost" if maze.costs else "outcome_longest"
        return say(label, steps=len(maze.longest) - 1, cost=maze.cost(maze.longest))
