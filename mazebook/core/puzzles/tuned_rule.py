"""The rules whose puzzles are found by local search."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import count, islice
from typing import ClassVar

from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.places import RANDOM
from mazebook.core.puzzles.kind import Designer, Obstacle, Toolkit
from mazebook.core.puzzles.rule import Rule
from mazebook.core.puzzles.tuning import Draft, Tuner
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng

ATTEMPTS, ROUGH_DRAFTS = 12, 4


class TunedRule(Rule[int]):
    """Its states and moves are those of its `Draft`."""

    excludes = (*Rule.excludes, "shape", "text")
    grids = ("square",)
    gains_from_room = False
    heeds_algorithm = False
    least_side: ClassVar[int]
    longest_side: ClassVar[int]

    @classmethod
    @abstractmethod
    def draft_of(cls, maze: MazeData) -> Draft: ...

    @classmethod
    @abstractmethod
    def rough(cls, maze: MazeData, rng: Rng) -> Draft:
        """Where the search begins, given a maze with the ends."""

    @classmethod
    @abstractmethod
    def usual_effort(cls, cells: int) -> int: ...

    @classmethod
    def check(cls, recipe: Recipe) -> None:
        if cls.is_asked_for(recipe) and max(recipe.size.columns, recipe.size.rows or 0) > cls.longest_side:
            most = f"{cls.longest_side}x{cls.longest_side}"
            raise MazeError(f"{cls.as_typed()} has a limit of {most} cells; make it smaller", "size")

    @classmethod
    def size_for(cls, recipe: Recipe, effort: int) -> Size:
        """The smallest that is likely to reach it: square, or up to a third higher than wide."""
        sizes = (
            (columns * rows, Size(columns, rows))
            for columns in range(cls.least_side, cls.longest_side)
            for rows in range(columns + columns // 7, min(4 * columns // 3, cls.longest_side) + 1)
        )
        in_order = sorted(sizes)
        return next((size for cells, size in in_order if cls.usual_effort(cells) >= effort), in_order[-1][1])

    @classmethod
    def largest_size(cls, *, level_was_asked: bool) -> tuple[int, int]:
        return cls.longest_side, cls.longest_side

    @classmethod
    def no_room(cls, recipe: Recipe) -> Obstacle:
        return Obstacle("size", f"there is no room for {cls.as_typed()}", "move start and finish apart")

    @classmethod
    def make(cls, recipe: Recipe, tools: Toolkit, design: Designer) -> MazeData:
        problem = f"there is no room for {cls.as_typed()}"
        if min(recipe.tiling.columns, recipe.tiling.rows) < cls.least_side:
            raise ShortRouteError(f"{problem}; use `size: {cls.least_side}x{cls.least_side}` or more", "size")
        # Only the ends are kept of a plain maze, so the quickest will do.
        quick, rng = replace(recipe, algorithm="backtracker"), tools.rng_for("tuning")
        plain = (replace(design(quick, number), recipe=recipe) for number in count())
        for _ in range(ATTEMPTS):
            tuners = (Tuner(cls.rough(maze, rng), recipe.effort, rng) for maze in islice(plain, ROUGH_DRAFTS))
            if maze := max(tuners, key=lambda tuner: (tuner.draft.has_good_ends, tuner.best.merit)).run():
                return maze
        # With both ends given, another seed would fare no better.
        error = ShortRouteError if {recipe.start, recipe.finish} & {None, RANDOM} else MazeError
        remedy = "use a larger `size`, or remove `start` and `finish`"
        raise error(f"{problem} between these ends at size {recipe.size}; {remedy}", "size")

    @cached_property
    def draft(self) -> Draft:
        return self.draft_of(self.maze)

    def first_state(self) -> int:
        return self.draft.first

    def moves(self, state: int) -> Iterable[int]:
        return self.draft.moves[state]

    def is_solved(self, state: int) -> bool:
        return state == self.draft.last

    def cell_of(self, state: int) -> int:
        return self.draft.cells[state]

    @cached_property
    def effort(self) -> int:
        return self.draft.effort()
