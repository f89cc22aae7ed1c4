"""The mazes of generator 3 that could answer a request."""

from collections.abc import Iterator
from dataclasses import replace

from mazebook.core import FITTED, MazeData, Recipe, Size
from mazebook.generators.silhouette import Silhouette
from mazebook.generators.v2.generate import DesignedCandidates
from mazebook.generators.v3.generate import generate_maze
from mazebook.generators.v3.shapes.figures import is_built_in
from mazebook.generators.v3.shapes.outlines import outline_for, plumper_versions

EFFORT_PER_CELL = 1.04
CELLS_PER_SQUARE = 0.93
"""A fitted grid has so many cells for each square of a corridor's width that its figure covers."""


class PictureBookCandidates(DesignedCandidates):
    """The mazes of generator 3 that could answer a request, among which its search chooses."""

    def generate(self, recipe: Recipe) -> MazeData:
        return generate_maze(recipe, self.task)

    @property
    def known_yield(self) -> tuple[float, float] | None:
        """A plain maze in a built-in picture needs no trial, as all their stickers are much alike."""
        is_plain = not (self.maker.kind.key or self.recipe.asks_for_room)
        if self.shape and is_built_in(self.shape) and self.recipe.grid == FITTED and is_plain:
            return EFFORT_PER_CELL, CELLS_PER_SQUARE * self.shape.fullness
        return None

    def recipe_at(self, size: Size) -> Recipe | None:
        """Return the recipe at this size, unless that is too small for its shape or its room."""
        recipe = self._shaped_recipe_at(size)
        return None if recipe and recipe.asks_for_room and not recipe.room else recipe

    def _shaped_recipe_at(self, size: Size) -> Recipe | None:
        """Return the recipe at this size. The outline of a picture's shape says where that picture lies."""
        shape = self.shape
        if shape and shape.picture and self.recipe.grid == FITTED:
            size = replace(self.recipe, size=size).tiling.size
            outline = outline_for(shape, size)
            if outline or is_built_in(shape):
                return replace(self.recipe, size=size, outline=outline) if outline else None
        return super().recipe_at(size)

    def versions_of(self, shape: Silhouette) -> Iterator[Silhouette]:
        return plumper_versions(shape) if is_built_in(shape) else super().versions_of(shape)
