"""A maze of a book's own kind that is none of its puzzles, to adorn a title page or a cover."""

from collections import Counter
from collections.abc import Sequence

from mazebook.compose.documents import Puzzle
from mazebook.core.carving import carve
from mazebook.core.chance import derive_seed
from mazebook.core.grids import TILINGS
from mazebook.core.layout import Layout
from mazebook.core.recipe import Recipe


def ornament(puzzles: Sequence[Puzzle], name: str, cells_across: int, aspect: float) -> Layout:
    """`aspect` is height over width. `cells_across` counts square cells; other grids match their size."""
    kinds = Counter((puzzle.layout.recipe.grid, bool(puzzle.layout.recipe.weave)) for puzzle in puzzles)
    grid, is_woven = kinds.most_common(1)[0][0] if kinds else (Recipe.grid, False)
    tiling = TILINGS[grid]
    size = tiling.across(round(cells_across * TILINGS["square"].pitch[0] / tiling.pitch[0]), aspect)
    return carve(Recipe(size, derive_seed("ornament", name), grid, weave=0.7 * is_woven))
