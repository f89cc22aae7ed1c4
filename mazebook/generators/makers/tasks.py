"""What each value of `task` changes in the making of a maze."""

from dataclasses import replace

from mazebook.core import FARTHEST, Recipe
from mazebook.generators.makers.maker import Maker, Obstacle


class DistancesMaker(Maker):
    usual_level = "easy"

    def largest_size(self, recipe: Recipe, *, level_was_asked: bool) -> tuple[int, int]:
        return 10, 9  # Cells of 10 mm on half a page.


class CheapestMaker(Maker):
    usual_level = "easy"
    may_be_unfair = True
    gains_from_size = False

    def with_implied_keys(self, recipe: Recipe) -> Recipe:
        return replace(recipe, braid=recipe.braid or 0.8, weights=recipe.weights or 0.2)

    def no_room(self, recipe: Recipe) -> Obstacle:
        return Obstacle(
            "size", "the cheapest route is never longer than the shortest", "change `braid` or `weights`"
        )


class LongestMaker(Maker):
    usual_level = "easy"

    def with_implied_keys(self, recipe: Recipe) -> Recipe:
        return replace(recipe, start=recipe.start or FARTHEST, finish=recipe.finish or FARTHEST)


TASK_MAKERS = {
    "solve": Maker,
    "distances": DistancesMaker,
    "cheapest": CheapestMaker,
    "longest": LongestMaker,
}
