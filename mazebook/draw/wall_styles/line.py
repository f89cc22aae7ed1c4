"""`wall_style: line`, which is also what every other style starts from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from mazebook.core.geometry import UNIT, Border, Box, Point, Run
from mazebook.core.graph import Passage
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_of
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.walls import inner_borders, outer_wall, walls

OUTLINE = 1.9  # In widths of a wall.


class Pen(NamedTuple):
    """Its widths are in units of the grid."""

    colour: str
    width: float
    finest: float
    rounded: bool


@dataclass
class Walls:
    """Where one maze's walls, floors and routes lie. Here, along the sides of its cells."""

    maze: MazeData
    with_ends: bool = True

    weight: ClassVar[float] = 1  # Of its line, as a share of the usual.
    stray: ClassVar[float] = 0  # How far its walls may lie beyond the sides of cells, in corridors.
    least_corridor: ClassVar[float] = 0  # In widths of the finest line that prints.
    verge: ClassVar[float] = 0  # How far its land reaches beyond the cells, if it has land.
    when_small: ClassVar[str] = "line"
    has_streets: ClassVar[bool] = False  # With ground between them, and not just a line.

    @property
    def corridor(self) -> float:
        """The width from the middle of one wall to the middle of the other."""
        return self.maze.grid.tiling.room

    @property
    def box(self) -> Box:
        """Round all the cells."""
        return self.maze.grid.box

    def is_legible(self, scale: float, least_type: float) -> bool:
        """Whether any words whose size follows its own can be read at so many points to a unit."""
        return True

    @property
    def door(self) -> float:
        """The width of the narrowest place that a route may have to pass."""
        return min(self.corridor, narrowest_door(self.maze))

    @property
    def centres(self) -> Sequence[Point]:
        """The middle of the corridor in each cell."""
        return self.maze.grid.centres

    def centre(self, cell: int) -> Point:
        """One centre, if that saves the cost of all of them."""
        return self.maze.grid.centre(cell)

    def floor(self, cell: int) -> list[Run]:
        """What takes a cell's colour."""
        return [self.maze.grid.outlines[cell]]

    def patches(self, cells: Iterable[int]) -> list[Run]:
        """Return what takes the colour of these cells, where the cells round them have none."""
        return [run for cell in cells for run in self.floor(cell)]

    def tabs(self) -> dict[Passage, Box]:
        """Where something is written on the way from one cell to another."""
        return {}

    def cell_lines(self) -> list[Run]:
        """What parts each cell from the next, for counting steps."""
        return inner_borders(self.maze.grid)

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        """A line along the path. It breaks off at `clearance` from a bridge that it goes under."""
        grid = self.maze.grid
        return [grid.tiling.line_through([grid.addresses[cell] for cell in path])]

    def ground(self, land: str, coast: str, line: float) -> Iterator[Mark]:
        """What lies under everything else, in the colours of land and of its coast."""
        return iter(())

    def marks(self, pen: Pen) -> Iterator[Mark]:
        if self.has_walls:
            yield Stroke(walls(self.maze, self.openings), pen.colour, pen.width, pen.rounded)
        else:
            yield Stroke(self.cell_lines(), pen.colour, pen.finest)
            yield Stroke(outer_wall(self.maze.grid, self.openings), pen.colour, pen.width, pen.rounded)
        yield from self.true_outline(pen)

    def true_outline(self, pen: Pen) -> Iterator[Mark]:
        """Where the grid has one, it is heavier than the walls, so that the picture is seen first."""
        if self.maze.grid.tiling.is_shaped:
            yield Stroke(outer_wall(self.maze.grid, self.openings), pen.colour, self.outline_width(pen.width))

    def outline_width(self, wall: float) -> float:
        return max(wall, min(OUTLINE * wall, 0.2 * self.corridor))

    @cached_property
    def has_walls(self) -> bool:
        return kind_of(self.maze).has_walls

    @cached_property
    def openings(self) -> list[Border]:
        return [side for side in self.maze.openings if side and self.with_ends]


def narrowest_door(maze: MazeData) -> float:
    if maze.recipe.grid == "square":
        return UNIT
    doors = (side.length for cell, other, side in maze.grid.borders if other in maze.links[cell])
    return min(doors, default=UNIT)
