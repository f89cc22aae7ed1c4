"""What an author asks for, and the mazes that could answer it."""

from dataclasses import dataclass, replace

from mazebook.core.carving import carve
from mazebook.core.chance import derive_seed
from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.grids.tiling import Size
from mazebook.core.layout import Layout
from mazebook.core.masking import mask_for, picture_for
from mazebook.core.places import FARTHEST
from mazebook.core.recipe import Recipe
from mazebook.core.silhouette import Silhouette

CHEAPEST_BRAID, CHEAPEST_WEIGHTS = 0.8, 0.2
TASK_EXCLUDES = {
    "cheapest": ("reveal", "spell", "count_by"),
    "longest": ("reveal", "count_by"),
    "distances": ("count_by",),
}


@dataclass(frozen=True)
class Order:
    """A recipe with parts left open. With no `size`, there is always a `difficulty`."""

    recipe: Recipe  # Its size is ignored.
    size: Size | None = None
    difficulty: float | None = None  # A position on the scale: see `difficulty.ramp`.
    insists: bool = True  # Whether the author asked for the difficulty, and so wants to hear of a miss.
    shape: Silhouette | None = None
    reveal: Silhouette | None = None
    task: str = "solve"

    @property
    def kind(self) -> "Order":
        """What all the mazes of a series have in common, under which findings about them are cached."""
        return replace(self, recipe=replace(self.recipe, size=Size(1), seed=0), size=None, difficulty=None)

    @property
    def counts_back(self) -> bool:
        """Whether the count starts above zero and may run below it."""
        return (self.recipe.count_by or 0) < 0 < (self.recipe.count_from or 0)

    @property
    def is_demanding(self) -> bool:
        """Whether some mazes will not do, however hard they are."""
        return bool(self.recipe.spell or self.recipe.count_by) or self.task == "cheapest"

    def settled(self) -> "Order":
        """The order with what its task and its cells imply. Refuses the impossible before any work."""
        recipe, size = self.recipe, self.size
        for key in TASK_EXCLUDES.get(self.task, ()):
            if (self.reveal or recipe.reveal_cells) if key == "reveal" else getattr(recipe, key):
                raise MazeError(f"{key} cannot be combined with `task: {self.task}`; remove one of them", key)
        if self.task == "cheapest":
            braid, weights = recipe.braid or CHEAPEST_BRAID, recipe.weights or CHEAPEST_WEIGHTS
            recipe = replace(recipe, braid=braid, weights=weights)
        if self.task == "longest":
            recipe = replace(recipe, start=recipe.start or FARTHEST, finish=recipe.finish or FARTHEST)
        if not size and (mask := recipe.cells or recipe.reveal_cells):
            columns, rows = max(map(len, mask)), len(mask)
            size = Size(rows) if recipe.grid == "polar" else Size(columns, rows)
            size = Size(2 * columns + 2, 2 * rows + 2) if recipe.reveal_cells else size
        # Any cell will stand in for a shape here, which saves cutting one that is then refused.
        cells = ("#",) if self.shape else recipe.cells
        picture = ("#",) if self.reveal else recipe.reveal_cells
        replace(recipe, size=size or Size(1), cells=cells, reveal_cells=picture).check()
        return replace(self, recipe=recipe, size=size)

    def recipe_at(self, size: Size) -> Recipe | None:
        """The recipe at this size, or None if the shape or the picture is too fine for it."""
        tiling = replace(self.recipe, size=size).tiling
        cells = mask_for(self.shape, tiling) if self.shape else self.recipe.cells
        picture = picture_for(self.reveal, tiling) if self.reveal else self.recipe.reveal_cells
        if (self.shape and not cells) or (self.reveal and not picture):
            return None
        return replace(self.recipe, size=tiling.size, cells=cells, reveal_cells=picture)

    def candidate(self, size: Size, number: int) -> Layout | None:
        """One of the order's mazes, if it will do. The first has the order's own seed."""
        if not (recipe := self.recipe_at(size)):
            return None
        if number:
            recipe = replace(recipe, seed=derive_seed(recipe.seed, "candidate", number))
        try:
            layout = carve(recipe)
        except ShortRouteError:
            return None
        if self.counts_back and int(layout.labels[layout.finish]) < 0:
            return None
        # Of the routes with fewest steps this is the cheapest, so none of them is a right answer.
        if self.task == "cheapest" and layout.cost(layout.fewest_steps) == layout.cost(layout.solution):
            return None
        return layout
