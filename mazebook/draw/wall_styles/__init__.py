"""Decides where a maze's walls, floors and routes lie, in each value of the key `wall_style`.

`walls_of` takes a maze and a style, and returns a `Walls`. Other code asks that object for lines and
measures, and never which style it is. To add a style, write a subclass of `Walls` and list it in
`WALL_CLASSES`. Its name also goes in `presets.looks.WALL_STYLES`, and a test holds the two together.
"""

from mazebook.core import TRAIL, MazeData, look_of
from mazebook.draw.style import Style
from mazebook.draw.trail.walls import TrailWalls
from mazebook.draw.wall_styles.blocks import BlockWalls
from mazebook.draw.wall_styles.boxes import BoxWalls
from mazebook.draw.wall_styles.curved import CurvedWalls
from mazebook.draw.wall_styles.fitted_line import BranchingWalls, SweepingWalls
from mazebook.draw.wall_styles.fitted_road import FittedRoad
from mazebook.draw.wall_styles.line import Walls
from mazebook.draw.wall_styles.road import CurvedTubes, Road
from mazebook.draw.wall_styles.tubes import Tubes

WALL_CLASSES: dict[str, type[Walls]] = {"line": Walls, "curved": CurvedWalls, "road": Road}

WOVEN_VARIANTS: dict[str, type[Walls]] = {"line": Tubes, "curved": CurvedTubes}
"""The styles that need another class when passages cross over each other."""
FITTED_VARIANTS: dict[str, type[Walls]] = {
    "line": SweepingWalls,
    "curved": BranchingWalls,
    "road": FittedRoad,
}
"""The styles that need another class when the cells are fitted to a shape."""


def walls_of(maze: MazeData, style: Style, scale: float = 0, *, with_ends: bool = True) -> Walls:
    """Return the maze's walls. If a scale is given, an answer too small for its style takes a simpler one."""
    if maze.questions:
        return BoxWalls(maze, style)
    if maze.recipe.grid == TRAIL:
        return TrailWalls(maze, with_ends, style)
    walls = _wall_class(style.wall_style, maze)(maze, with_ends)
    if look_of(maze).needs_streets and not walls.has_streets:
        walls = BlockWalls(maze, with_ends)
    if style.is_answer and 0 < walls.corridor * scale < walls.least_corridor_lines * style.least_line:
        return _wall_class(walls.simpler_style, maze)(maze, with_ends)
    return walls


def _wall_class(name: str, maze: MazeData) -> type[Walls]:
    if maze.grid.tiling.is_shaped:
        return FITTED_VARIANTS.get(name, WALL_CLASSES[name])
    return WOVEN_VARIANTS.get(name, WALL_CLASSES[name]) if maze.recipe.weave else WALL_CLASSES[name]
