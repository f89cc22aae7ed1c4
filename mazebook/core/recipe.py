"""A recipe: everything that decides a maze."""

from dataclasses import dataclass, fields, replace

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.errors import MazeError
from mazebook.core.grids import TILINGS
from mazebook.core.grids.fitted import FITTED, Fitted
from mazebook.core.grids.fitted.outline import Outline
from mazebook.core.grids.grid import Grid, Mask, grid_of
from mazebook.core.grids.storeys import stacked
from mazebook.core.grids.tiling import Size, Tiling
from mazebook.core.places import Place
from mazebook.core.question import Question

CUT_INTO = {"shape": "cells", "text": "cells", "reveal": "reveal_cells"}
"""A recipe holds no file or name of a shape, but its outline or the cells that it was cut into."""


@dataclass(frozen=True)
class Recipe:
    size: Size
    seed: int = 0
    grid: str = "square"
    algorithm: str = "backtracker"
    start: Place | None = None
    finish: Place | None = None
    cells: Mask | None = None
    reveal_cells: Mask | None = None  # The hidden picture, in blocks of two cells by two.
    braid: float = 0
    weave: float = 0
    weights: float = 0
    spell: str | None = None
    count_by: int | None = None
    count_from: int | None = None
    generator: int = 1
    effort: int | None = None  # What the designer aims at.
    outline: Outline | None = None  # What a fitted grid has in place of `cells`.
    rule: str | None = None
    floors: int | None = None
    sums: tuple[str, ...] = ()
    tables: tuple[int, ...] = ()
    up_to: int | None = None
    questions: tuple[Question, ...] = ()

    @property
    def tiling(self) -> Tiling:
        tiling = TILINGS[self.grid].of(self.size)
        return Fitted(tiling.columns, tiling.rows, self.outline) if self.outline else tiling

    @property
    def laid_grid(self) -> Grid:
        """With floors, `tiling` and `cells` are those of each."""
        if self.floors:
            return stacked(self.tiling, self.cells, self.floors)
        return grid_of(self.tiling, self.cells)

    def uses(self, key: str) -> bool:
        return bool(getattr(self, self.key_for(key)))

    def key_for(self, key: str) -> str:
        """The key of its own that stands for one of an author's."""
        return "outline" if self.outline and key in ("shape", "text") else CUT_INTO.get(key, key)

    def without(self, *keys: str) -> "Recipe":
        return replace(self, **{key: getattr(Recipe, key) for key in keys})

    def as_keys(self) -> dict[str, object]:
        """The maze keys that give this recipe again, as JSON can hold them."""
        keys: dict[str, object] = {"size": str(self.tiling.size), "seed": self.seed}
        if self.generator != Recipe.generator:  # Each has defaults of its own.
            keys |= {"generator": self.generator, "grid": self.grid, "algorithm": self.algorithm}
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name not in keys and value != field.default:
                keys[field.name] = list(value) if isinstance(value, tuple) else value
        if self.questions:
            keys["questions"] = [each._asdict() | {"wrong": list(each.wrong)} for each in self.questions]
        return keys

    def check_size(self) -> None:
        tiling = TILINGS[self.grid].of(self.size)
        most = tiling.most_cells
        # The product comes first, because counting the cells of a million rings is itself slow.
        if tiling.columns * tiling.rows > most or tiling.cell_count > most:
            problem = f"size {self.size} is over the limit of {most:,} cells"
            raise MazeError(f"{problem}; make it smaller", "size")

    def check(self) -> None:
        """Refuse what the grid cannot do."""
        self.check_size()
        if self.grid == FITTED and not self.outline:
            raise MazeError(
                "a fitted grid follows a shape; add `shape` or `text`, or use another grid", "grid"
            )
        if self.outline and self.grid != FITTED:
            raise MazeError("an outline works on the fitted grid only; remove `grid`", "grid")
        carver = ALGORITHMS.get(self.algorithm)  # A generator may bring an algorithm of its own.
        if carver and carver.needs_rectangle and (self.grid != "square" or self.cells):
            able = ", ".join(name for name, entry in ALGORITHMS.items() if not entry.needs_rectangle)
            where = "in a shape" if self.cells else f"on the {self.grid} grid"
            raise MazeError(f"{self.algorithm} cannot work {where}; use one of: {able}", "algorithm")
        if self.weave and self.grid != "square":
            raise MazeError("weave works on square grids only; remove it or use `grid: square`", "weave")
