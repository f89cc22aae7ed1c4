"""The mazes that could answer a request."""

from dataclasses import fields, replace
from typing import Self

from mazebook.core.errors import ShortRouteError
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.recipe import Recipe
from mazebook.core.rng import derive_seed
from mazebook.generators.request import MazeRequest
from mazebook.generators.v1.generate import generate_maze
from mazebook.generators.v1.masks import mask_for, picture_for


class Candidates(MazeRequest):
    """A later generator can borrow the search in this folder by giving it candidates of its own."""

    @classmethod
    def of(cls, request: MazeRequest) -> Self:
        settled = request.settled()
        return cls(*(getattr(settled, field.name) for field in fields(settled)))

    def generate(self, recipe: Recipe) -> MazeData:
        return generate_maze(recipe, self.task)

    def recipe_at(self, size: Size) -> Recipe | None:
        """The recipe at this size, or None if the shape or the picture is too fine for it."""
        tiling = replace(self.recipe, size=size).tiling
        cells = mask_for(self.shape, tiling) if self.shape else self.recipe.cells
        picture = picture_for(self.picture, tiling) if self.picture else self.recipe.reveal_cells
        if (self.shape and not cells) or (self.picture and not picture):
            return None
        return replace(self.recipe, size=tiling.size, cells=cells, reveal_cells=picture)

    def candidate(self, size: Size, number: int) -> MazeData | None:
        """One of the mazes, if it will do. The first has the request's own seed."""
        if not (recipe := self.recipe_at(size)):
            return None
        if number:
            recipe = replace(recipe, seed=derive_seed(recipe.seed, "candidate", number))
        try:
            maze = self.generate(recipe)
        except ShortRouteError:
            return None
        return maze if self.kind(maze).will_do else None
