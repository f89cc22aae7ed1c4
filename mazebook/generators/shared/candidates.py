"""The mazes that could answer a request, among which a search chooses."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import fields, replace
from math import inf
from typing import ClassVar, Self

from mazebook.core import MazeData, Recipe, ShortRouteError, Size, derive_seed, rules_of
from mazebook.generators.request import MazeRequest
from mazebook.generators.shared.masks import mask_for, picture_for


class Candidates(MazeRequest, ABC):
    """A request that can make its own mazes. Each generator has a subclass, and so can share the searches."""

    simplifies_pictures: ClassVar[bool] = False
    """Whether a picture with too much detail for a size is made bolder until it fits."""
    most_aspect: ClassVar[float] = inf
    """How many times as high as it is wide a maze may be, if it has no shape and its size is open."""

    @classmethod
    def of(cls, request: MazeRequest) -> Self:
        settled = request.settled()
        return cls(*(getattr(settled, field.name) for field in fields(settled)))

    @property
    def levels_tolerated(self) -> int:
        """By how many levels a maze may miss the one that was asked for, without a warning."""
        return 0

    @property
    def known_yield(self) -> tuple[float, float] | None:
        """The effort of one cell and the share of cells that the shape keeps, if they need no trial."""
        return None

    def has_room_for(self, size: Size) -> bool:
        """Return whether this size leaves the solver corridors that are wide enough."""
        return True

    @abstractmethod
    def generate(self, recipe: Recipe) -> MazeData:
        """Make the one maze that a recipe gives, for this request's task."""

    def recipe_at(self, size: Size) -> Recipe | None:
        """Return the recipe at this size, or None if the shape or the hidden picture is too fine for it."""
        tiling = replace(self.recipe, size=size).tiling
        cells = mask_for(self.shape, tiling) if self.shape else self.recipe.cells
        picture = picture_for(self.picture, tiling) if self.picture else self.recipe.reveal_cells
        if (self.shape and not cells) or (self.picture and not picture):
            return None
        return replace(self.recipe, size=tiling.size, cells=cells, reveal_cells=picture)

    def candidate(self, size: Size, number: int) -> MazeData | None:
        """Return the maze of this size and number, or None if it is unfair. Maze 0 keeps the seed."""
        if not (recipe := self.recipe_at(size)):
            return None
        if number:
            recipe = replace(recipe, seed=derive_seed(recipe.seed, "candidate", number))
        try:
            maze = self.generate(recipe)
        except ShortRouteError:
            return None
        return maze if rules_of(maze).is_fair else None

    def fair_mazes(self, size: Size, tries: int) -> Iterator[MazeData]:
        """Return the fair ones among the first so many mazes of this size. Each is made only when needed."""
        return filter(None, (self.candidate(size, number) for number in range(tries)))
