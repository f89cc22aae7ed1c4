"""The values of `wall_style`. A new one is a `Walls` in a file of its own and a line in this table."""

from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_of
from mazebook.draw.style import Style
from mazebook.draw.wall_styles.blocks import Blocks
from mazebook.draw.wall_styles.boxes import BoxWalls
from mazebook.draw.wall_styles.curved import Curved
from mazebook.draw.wall_styles.fitted_road import FittedRoad
from mazebook.draw.wall_styles.line import Walls
from mazebook.draw.wall_styles.road import CurvedTubes, Road
from mazebook.draw.wall_styles.tubes import Tubes

STYLES: dict[str, tuple[type[Walls], type[Walls], type[Walls]]] = {
    "line": (Walls, Tubes, Walls),
    "curved": (Curved, CurvedTubes, Curved),
    "road": (Road, Road, FittedRoad),
}
"""For a flat maze, for a woven one, and for one that is fitted to a shape."""


def walls_of(maze: MazeData, style: Style, scale: float = 0, *, with_ends: bool = True) -> Walls:
    """Given the points to a unit, an answer that is too small for its style takes a simpler one."""
    if maze.questions:
        return BoxWalls(maze, style)
    walls = _in_style(style.wall_style, maze, with_ends)
    if kind_of(maze).needs_streets and not walls.has_streets:
        walls = Blocks(maze, with_ends)
    if style.is_answer and 0 < walls.corridor * scale < walls.least_corridor * style.least_line:
        return _in_style(walls.when_small, maze, with_ends)
    return walls


def _in_style(name: str, maze: MazeData, with_ends: bool) -> Walls:
    flat, woven, fitted = STYLES[name]
    chosen = fitted if maze.grid.tiling.is_shaped else woven if maze.recipe.weave else flat
    return chosen(maze, with_ends)
