"""What an author asks for."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

from mazebook.core.errors import MazeError
from mazebook.core.grids.fitted import FITTED
from mazebook.core.grids.tiling import Size
from mazebook.core.puzzles import Kind, check_keys, kind_for
from mazebook.core.recipe import Recipe
from mazebook.generators.silhouette import Silhouette


@dataclass(frozen=True)
class MazeRequest:
    """A recipe with parts left open. With no `size`, there is always a `difficulty`."""

    recipe: Recipe  # Its size is ignored.
    size: Size | None = None
    difficulty: float | None = None  # A position on the scale: see `difficulty.ramp`.
    insists: bool = True  # Whether the author asked for the difficulty, and so wants to hear of a miss.
    shape: Silhouette | None = None  # To be cut into the recipe's `cells`, once the size is known.
    picture: Silhouette | None = None  # The same for its `reveal_cells`.
    task: str = "solve"

    def __reduce__(self) -> tuple[type["MazeRequest"], tuple[object, ...]]:
        """Without what has been worked out, so that equal requests travel as equal bytes."""
        return MazeRequest, tuple(getattr(self, field.name) for field in fields(self))

    @property
    def family(self) -> Self:
        """What all the mazes of a group have in common, under which findings about them are cached."""
        return replace(self, recipe=replace(self.recipe, size=Size(1), seed=0), size=None, difficulty=None)

    def with_seed(self, seed: int) -> Self:
        return replace(self, recipe=replace(self.recipe, seed=seed))

    @cached_property
    def kind(self) -> Kind:
        return kind_for(self._stand_in(), self.task)

    def settled(self) -> "MazeRequest":
        """The request with what its kind and its cells imply. Refuses the impossible before any work."""
        size = self.size
        if self.recipe.outline and not size:
            raise MazeError("an outline has no size of its own; add `size`, or use `shape`", "outline")
        if not size and (mask := self.recipe.cells or self.recipe.reveal_cells):
            columns, rows = max(map(len, mask)), len(mask)
            size = Size(rows) if self.recipe.grid == "polar" else Size(columns, rows)
            size = Size(2 * columns + 2, 2 * rows + 2) if self.recipe.reveal_cells else size
        settled = replace(self, recipe=self.kind.implied(self.recipe), size=size)
        check_keys(settled._stand_in(), self.task)
        return settled

    def _stand_in(self) -> Recipe:
        """With any cell in place of a shape, which saves cutting one that is then refused."""
        shape: dict[str, Any] = {"outline" if self.recipe.grid == FITTED else "cells": ("#",)}
        recipe = replace(self.recipe, **shape) if self.shape else self.recipe
        picture = ("#",) if self.picture else self.recipe.reveal_cells
        return replace(recipe, size=self.size or Size(1), reveal_cells=picture)
