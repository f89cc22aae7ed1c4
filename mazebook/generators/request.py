"""The request for one maze, which a generator's search turns into a recipe."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

from mazebook.core import FITTED, MazeError, Recipe, Size
from mazebook.generators.makers import maker_for
from mazebook.generators.makers.maker import Maker
from mazebook.generators.recipe_checks import check_recipe
from mazebook.generators.silhouette import Silhouette


@dataclass(frozen=True)
class MazeRequest:
    """What an author asks for: a recipe with parts left open. It has a `size`, a `difficulty` or both."""

    recipe: Recipe  # Its size is ignored.
    size: Size | None = None
    difficulty: float | None = None  # A position on the scale of levels, which may lie between two.
    insists: bool = True  # Whether the author asked for the difficulty, and so wants to hear of a miss.
    shape: Silhouette | None = None  # This is cut into the recipe's `cells` once the size is known.
    picture: Silhouette | None = None  # The hidden picture, which is cut into `reveal_cells`.
    task: str = "solve"
    age: int | None = None  # The solver's, for whom a generator may keep the corridors wide enough.
    aspect: float | None = None  # The height that a maze of open size should have, as a share of its width.

    def __reduce__(self) -> tuple[type["MazeRequest"], tuple[object, ...]]:
        """Pickle only the fields, so that equal requests travel between processes as equal bytes."""
        return MazeRequest, tuple(getattr(self, field.name) for field in fields(self))

    @property
    def family(self) -> Self:
        """The request without its seed, size, level and age. Findings about sizes are cached under it."""
        recipe = replace(self.recipe, size=Size(1), seed=0)
        return replace(self, recipe=recipe, size=None, difficulty=None, age=None)

    def with_seed(self, seed: int) -> Self:
        return replace(self, recipe=replace(self.recipe, seed=seed))

    def aiming_at(self, effort: int) -> Self:
        """Return the request with an effort for the designer, or for the kind's maker, to aim at."""
        return replace(self, recipe=replace(self.recipe, effort=effort))

    @cached_property
    def maker(self) -> Maker:
        return maker_for(self._rough_recipe(), self.task)

    def settled(self) -> "MazeRequest":
        """Return the request with the keys that its kind and its cells imply, or raise if they conflict."""
        size = self.size
        if self.recipe.outline and not size:
            raise MazeError("an outline has no size of its own; add `size`, or use `shape`", "outline")
        if not size and (mask := self.recipe.cells or self.recipe.reveal_cells):
            columns, rows = max(map(len, mask)), len(mask)
            size = Size(rows) if self.recipe.grid == "polar" else Size(columns, rows)
            size = Size(2 * columns + 2, 2 * rows + 2) if self.recipe.reveal_cells else size
        settled = replace(self, recipe=self.maker.with_implied_keys(self.recipe), size=size)
        check_recipe(settled._rough_recipe(), self.task)
        return settled

    def _rough_recipe(self) -> Recipe:
        """Return a recipe with one cell in place of each shape, to check the keys before a shape is cut."""
        shape: dict[str, Any] = {"outline" if self.recipe.grid == FITTED else "cells": ("#",)}
        recipe = replace(self.recipe, **shape) if self.shape else self.recipe
        return replace(
            recipe,
            size=self.size or Size(1),
            reveal_cells=("#",) if self.picture else self.recipe.reveal_cells,
        )
