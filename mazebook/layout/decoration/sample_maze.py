"""Makes a maze of a book's own kind that is none of its puzzles, to adorn a title page or a cover."""

from collections import Counter
from collections.abc import Sequence

from mazebook.compose.documents import Puzzle
from mazebook.core import FITTED, TILINGS, TRAIL, MazeData, Recipe, derive_seed
from mazebook.generators import GENERATORS

STAND_IN_GRIDS = {FITTED: "square", TRAIL: "voronoi"}
"""An ornament has no shape to fit, and no clearings."""


def make_sample_maze(puzzles: Sequence[Puzzle], name: str, cells_across: int, aspect: float) -> MazeData:
    """Make a maze with the grid and the weave that most of the puzzles have. `name` is its seed.

    `aspect` is height over width. `cells_across` counts square cells; other grids match their size.
    """
    kinds = Counter((puzzle.maze.recipe.grid, bool(puzzle.maze.recipe.weave)) for puzzle in puzzles)
    grid, is_woven = kinds.most_common(1)[0][0] if kinds else (Recipe.grid, False)
    grid = STAND_IN_GRIDS.get(grid, grid)
    tiling = TILINGS[grid]
    size = tiling.across(round(cells_across * TILINGS["square"].pitch[0] / tiling.pitch[0]), aspect)
    return GENERATORS[1].generate(
        Recipe(size, derive_seed("ornament", name), grid, weave=0.7 if is_woven else 0.0)
    )


def make_example_maze(puzzles: Sequence[Puzzle], name: str, cells_across: int, aspect: float) -> MazeData:
    """Make a maze that shows how to solve the puzzles. Among trails it is a trail, and otherwise a sample."""
    trails = [puzzle.maze.recipe for puzzle in puzzles if puzzle.maze.recipe.grid == TRAIL]
    if 2 * len(trails) <= len(puzzles):
        return make_sample_maze(puzzles, name, cells_across, aspect)
    size = TILINGS[TRAIL].across(max(cells_across, 6), max(aspect, 1))
    generator = GENERATORS[trails[0].generator]
    return generator.generate(
        Recipe(size, derive_seed(name), TRAIL, generator.algorithm, generator=trails[0].generator)
    )
