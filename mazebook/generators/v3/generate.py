"""Turns a recipe into a maze as generator 3 does: like generator 2, with some stages of its own."""

from mazebook.core import TRAIL, MazeData, Recipe
from mazebook.generators.v2 import generate as v2
from mazebook.generators.v3.trails import TRAIL_STAGES

STAGES = v2.Stages(ends=v2.ends_for, passages=v2.passages_for)


def generate_maze(recipe: Recipe, task: str = "solve") -> MazeData:
    """Return the one maze that this recipe gives."""
    return v2.generate_maze(recipe, task, TRAIL_STAGES if recipe.grid == TRAIL else STAGES)
