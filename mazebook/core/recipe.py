"""A recipe: everything that decides a maze."""

from dataclasses import dataclass, fields

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.errors import MazeError
from mazebook.core.grid import Mask
from mazebook.core.grids import TILINGS
from mazebook.core.grids.tiling import Size, Tiling
from mazebook.core.places import FARTHEST, Place

MAX_CELLS = 1_000_000
MAX_REVEAL_CELLS = 40_000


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

    @property
    def tiling(self) -> Tiling:
        return TILINGS[self.grid].of(self.size)

    def as_keys(self) -> dict[str, object]:
        """The maze keys that give this recipe again, as JSON can hold them."""
        keys: dict[str, object] = {"size": str(self.tiling.size), "seed": self.seed}
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name not in keys and value != field.default:
                keys[field.name] = list(value) if isinstance(value, tuple) else value
        return keys

    def check_size(self) -> None:
        tiling = self.tiling
        # The product comes first, because counting the cells of a million rings is itself slow.
        if tiling.columns * tiling.rows > MAX_CELLS or tiling.cell_count > MAX_CELLS:
            raise MazeError(
                f"size {self.size} is over the limit of {MAX_CELLS:,} cells; make it smaller", "size"
            )

    def check(self) -> None:
        """Refuse keys that cannot go together."""
        self.check_size()
        if ALGORITHMS[self.algorithm].needs_rectangle and (self.grid != "square" or self.cells):
            able = ", ".join(name for name, entry in ALGORITHMS.items() if not entry.needs_rectangle)
            where = "in a shape" if self.cells else f"on the {self.grid} grid"
            raise MazeError(f"{self.algorithm} cannot work {where}; use one of: {able}", "algorithm")
        used = {
            "reveal": self.reveal_cells,
            "shape": self.cells,
            **{key: getattr(self, key) for key in ("braid", "weave", "weights", "spell", "count_by")},
        }
        for key in ("weave", "reveal"):
            if used[key] and self.grid != "square":
                raise MazeError(f"{key} works on square grids only; remove it or use `grid: square`", key)
        for key, rivals in EXCLUDES.items():
            if used[key] and (rival := next((name for name in rivals if used[name]), None)):
                raise MazeError(f"{key} cannot be combined with {rival}; remove one of them", key)
        if self.count_from is not None and not self.count_by:
            raise MazeError("count_from has no step to count in; add `count_by: 1`", "count_from")
        if self.reveal_cells and FARTHEST in (self.start, self.finish):
            raise MazeError("a reveal maze has no use for `farthest`; name a place on the edge", "reveal")
        if self.reveal_cells and self.tiling.cell_count > MAX_REVEAL_CELLS:
            raise MazeError(f"reveal has a limit of {MAX_REVEAL_CELLS:,} cells; use a smaller size", "size")


# These promise exactly one route, or need the middle of each cell for themselves.
EXCLUDES = {
    "reveal": ("shape", "braid", "weave", "spell", "count_by"),
    "count_by": ("braid", "weave", "weights", "spell"),
    "spell": ("braid", "weights"),
}
