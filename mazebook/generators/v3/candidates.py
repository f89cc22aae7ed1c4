"""The mazes of generator 3 that could answer a request."""

from dataclasses import replace

from mazebook.core import FITTED, MazeData, Recipe, Size
from mazebook.generators.v2.generate import DesignedCandidates
from mazebook.generators.v3.generate import generate_maze
from mazebook.generators.v3.shapes.outlines import outline_for


class PictureBookCandidates(DesignedCandidates):
    """The mazes of generator 3 that could answer a request, among which its search chooses."""

    def generate(self, recipe: Recipe) -> MazeData:
        return generate_maze(recipe, self.task)

    def recipe_at(self, size: Size) -> Recipe | None:
        """Return the recipe at this size. The outline of a picture's shape says where that picture lies."""
        shape = self.shape
        if shape and shape.picture and self.recipe.grid == FITTED:
            size = replace(self.recipe, size=size).tiling.size
            if outline := outline_for(shape, size):
                return replace(self.recipe, size=size, outline=outline)
            return None
        return super().recipe_at(size)
