"""The mazes of generator 3 that could answer a request."""

from mazebook.core import MazeData, Recipe
from mazebook.generators.v2.generate import DesignedCandidates
from mazebook.generators.v3.generate import generate_maze


class PictureBookCandidates(DesignedCandidates):
    """The mazes of generator 3 that could answer a request, among which its search chooses."""

    def generate(self, recipe: Recipe) -> MazeData:
        return generate_maze(recipe, self.task)
