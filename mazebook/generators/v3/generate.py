"""Turns a recipe into a maze as generator 3 does: like generator 2, with some stages of its own."""

from mazebook.core import FITTED, TRAIL, MazeData, Recipe
from mazebook.generators.v2 import generate as v2
from mazebook.generators.v3.rooms import with_room
from mazebook.generators.v3.shapes.contours import passages_along_contours
from mazebook.generators.v3.top_down import stages_for
from mazebook.generators.v3.trails import TRAIL_STAGES


def generate_maze(recipe: Recipe, task: str = "solve") -> MazeData:
    """Return the one maze that this recipe gives."""
    stages = TRAIL_STAGES if recipe.grid == TRAIL else stages_for(recipe)
    if recipe.grid == FITTED:
        stages = stages._replace(passages=passages_along_contours)
    if recipe.asks_for_room:
        stages = with_room(stages)
    return v2.generate_maze(recipe, task, stages)
