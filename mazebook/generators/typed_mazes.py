"""Makes the maze that an author has typed and named with `walls`. It is the same in every generator."""

from mazebook.core import UNREACHED, MazeData, MazeError, Recipe, grid_of, mask_of, pack
from mazebook.core.grids.square import Square
from mazebook.core.wall_text import read_wall_text
from mazebook.generators.edited_mazes import check_task


def typed_maze(recipe: Recipe, task: str) -> MazeData:
    """Return the maze in the recipe's `walls`, or raise `MazeError` if it has no way through."""
    typed = read_wall_text(recipe.walls)
    tiling = Square.of(typed.size)
    mask = None if len(typed.cells) == tiling.cell_count else mask_of(tiling, typed.cells)
    grid = grid_of(tiling, mask)
    maze = MazeData(
        Recipe(typed.size, generator=recipe.generator, walls=recipe.walls),
        pack((grid.cell_at(one), grid.cell_at(other)) for one, other in typed.passages),
        grid.cell_at(typed.start),
        grid.cell_at(typed.finish),
        task=task,
        kept_cells=mask,
        gaps=tuple(tiling.borders(*cell)[tiling.around(*cell).index(beyond)] for cell, beyond in typed.gaps),
    )
    if maze.flood(maze.start).distance[maze.finish] == UNREACHED:
        nearest = min(maze.flood(maze.start).order, key=lambda cell: _steps_apart(maze, cell))
        raise MazeError(
            f"the maze has no way through, as the start leads no nearer than {list(grid.address(nearest))}, "
            "in rows and columns from 0; open a wall",
            "walls",
        )
    check_task(maze, "walls")
    return maze


def _steps_apart(maze: MazeData, cell: int) -> int:
    """Return how many steps a cell would be from the finish if there were no walls."""
    return sum(abs(a - b) for a, b in zip(maze.grid.address(cell), maze.grid.address(maze.finish)))
