"""The mazes of generator 2 that could answer a request, in shapes that are fitted and made bolder."""

from dataclasses import replace

from mazebook.core import MazeData, Recipe, Size, edges
from mazebook.core.grids.fitted import FITTED
from mazebook.generators.shared.candidates import Candidates
from mazebook.generators.v2.generate import generate_maze
from mazebook.generators.v2.shapes.outlines import outline_for
from mazebook.generators.v2.shapes.simplifying import versions_of

LEAST_DOORS_PER_CELL = 1.2
"""A shape with fewer doorways between its cells is all corridors, and leaves a maze few choices."""


class DesignedCandidates(Candidates):
    simplifies_pictures = True

    def generate(self, recipe: Recipe) -> MazeData:
        return generate_maze(recipe, self.task)

    def recipe_at(self, size: Size) -> Recipe | None:
        """Return the recipe at this size, with as much of a picture's detail as the size can show."""
        if self.shape and self.shape.emoji and self.recipe.grid == FITTED:
            return self._unsimplified_at(size)  # A bolder shape would part from its art.
        if self.shape and self.shape.may_simplify:
            versions = (replace(self, shape=shape) for shape in versions_of(self.shape))
        elif self.picture and self.picture.may_simplify:
            versions = (replace(self, picture=picture) for picture in versions_of(self.picture))
        else:
            return self._unsimplified_at(size)
        thin = None
        for recipe in filter(None, (version._unsimplified_at(size) for version in versions)):
            grid = recipe.laid_grid
            if len(edges(grid.neighbours)) >= LEAST_DOORS_PER_CELL * len(grid):
                return recipe
            thin = recipe
        return thin

    def _unsimplified_at(self, size: Size) -> Recipe | None:
        if not (self.shape and self.recipe.grid == FITTED):
            return super().recipe_at(size)
        size = replace(self.recipe, size=size).tiling.size
        outline = outline_for(self.shape, size)
        return replace(self.recipe, size=size, outline=outline) if outline else None
