"""Makes the mazes of a rule by local search on a whole board, where no ordinary maze would serve."""

from abc import ABC, abstractmethod
from dataclasses import replace
from itertools import count, islice
from typing import ClassVar

from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.places import RANDOM
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng
from mazebook.generators.makers.maker import Carver, Maker, Obstacle, RandomStreams
from mazebook.generators.makers.tools.local_search import EditableTable, LocalSearch

ATTEMPTS = 12
BOARDS_PER_ATTEMPT = 4


class SearchMaker(Maker, ABC):
    """Fills a few boards at random, and improves the most promising by `LocalSearch`."""

    shortest_side: ClassVar[int]
    longest_side: ClassVar[int]

    may_be_unfair = True
    gains_from_size = False

    @abstractmethod
    def random_board(self, maze: MazeData, rng: Rng) -> EditableTable:
        """Return a board for the search to begin with, which has the grid and the ends of this maze."""

    @abstractmethod
    def usual_effort(self, cells: int) -> int:
        """Return the effort that the search can usually reach on a board of so many cells."""

    def check(self, recipe: Recipe) -> None:
        if max(recipe.size.columns, recipe.size.rows or 0) > self.longest_side:
            most = f"{self.longest_side}x{self.longest_side}"
            raise MazeError(f"{self.kind.as_typed} has a limit of {most} cells; make it smaller", "size")

    def size_for(self, recipe: Recipe, effort: int) -> Size:
        """Return the smallest size that usually reaches the effort: square, or up to a third higher."""
        sizes = sorted(
            (columns * rows, Size(columns, rows))
            for columns in range(self.shortest_side, self.longest_side)
            for rows in range(columns + columns // 7, min(4 * columns // 3, self.longest_side) + 1)
        )
        return next((size for cells, size in sizes if self.usual_effort(cells) >= effort), sizes[-1][1])

    def largest_size(self, recipe: Recipe, *, level_was_asked: bool) -> tuple[int, int]:
        return self.longest_side, self.longest_side

    def no_room(self, recipe: Recipe) -> Obstacle:
        return Obstacle("size", f"there is no room for {self.kind.as_typed}", "move start and finish apart")

    def make(self, recipe: Recipe, streams: RandomStreams, carve: Carver) -> MazeData:
        problem = self.no_room(recipe).problem
        if min(recipe.tiling.columns, recipe.tiling.rows) < self.shortest_side:
            least = Size(self.shortest_side, self.shortest_side)
            raise ShortRouteError(f"{problem}; use `size: {least}` or more", "size")
        rng = streams.for_stage("tuning")
        # Only the ends of these mazes are kept, so the quickest algorithm will do.
        mazes = (carve(replace(recipe, algorithm="backtracker"), attempt) for attempt in count())
        boards = (self.random_board(replace(maze, recipe=recipe), rng) for maze in mazes)
        for _ in range(ATTEMPTS):
            searches = (
                LocalSearch(board, recipe.effort, rng) for board in islice(boards, BOARDS_PER_ATTEMPT)
            )
            if maze := max(
                searches, key=lambda search: (search.board.has_good_ends, search.best.merit)
            ).run():
                return maze
        # With both ends given, another seed would fare no better.
        error = ShortRouteError if {recipe.start, recipe.finish} & {None, RANDOM} else MazeError
        remedy = "use a larger `size`, or remove `start` and `finish`"
        raise error(f"{problem} between these ends at size {recipe.size}; {remedy}", "size")
