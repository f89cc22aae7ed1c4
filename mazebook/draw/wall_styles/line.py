"""Draws `wall_style: line`. Its class, `Walls`, is also the base of every other wall style."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from mazebook.core import UNIT, Border, Box, MazeData, Passage, Point, Run, rules_of
from mazebook.draw.drawing import Mark, Stroke
from mazebook.draw.geometry.curves import Pose
from mazebook.draw.geometry.doorways import distance_to_sides, middle_of_crossing, side_toward, way_out
from mazebook.draw.geometry.wall_runs import outer_wall_runs, wall_runs

LARGEST_PICTURE_CORRIDORS = 0.56
PICTURE_SHARE = 0.88
"""The share of the way to the nearest side that a picture takes. It has a margin of its own."""


class Pen(NamedTuple):
    """The colour and the widths with which walls are drawn. Widths are in units of the grid."""

    colour: str
    width: float
    finest: float  # The width of the lines between cells, in a puzzle without walls.
    rounded: bool


@dataclass
class Walls:
    """The places of one maze's walls, floors and routes, in units of the grid.

    This class draws walls as lines along the sides of cells. Other styles override what differs.
    """

    maze: MazeData
    with_ends: bool = True  # The outer wall is open at the start and the finish.

    weight: ClassVar[float] = 1
    """The weight of this style's line, as a share of the usual."""
    overhang_corridors: ClassVar[float] = 0
    """How far the walls may lie beyond the sides of cells, in corridors."""
    least_corridor_lines: ClassVar[float] = 0
    """The narrowest corridor that suits this style in an answer, in widths of the finest line that prints."""
    simpler_style: ClassVar[str] = "line"
    """The style that an answer takes if its corridors are narrower than `least_corridor_lines`."""
    verge: ClassVar[float] = 0
    """How far the land reaches beyond the cells. It is 0 in a style without land."""
    has_streets: ClassVar[bool] = False
    """Whether there is ground between two corridors, and not just a line."""
    keeps_to_grid: ClassVar[bool] = True
    """Whether each cell is drawn where the grid has it."""
    letter_corridors: ClassVar[float] = 0.52
    """The size of a letter in a cell, in corridors."""

    @property
    def corridor(self) -> float:
        """The width of a corridor, from the middle of one wall to the middle of the other."""
        return self.maze.grid.tiling.room

    @property
    def narrowest_gap(self) -> float:
        """The width of the narrowest place that a route may have to pass."""
        return min(self.corridor, self._narrowest_door)

    @property
    def box(self) -> Box:
        """The box round all the cells."""
        return self.maze.grid.box

    @property
    def centres(self) -> Sequence[Point]:
        """The middle of the corridor in each cell."""
        return self.maze.grid.centres

    @cached_property
    def paving(self) -> list[Run]:
        """The edges of the roads, in a style that has land between them."""
        return []

    def centre(self, cell: int) -> Point:
        """Return the middle of the corridor in one cell, if possible without working out all the others."""
        return self.maze.grid.centre(cell)

    def door(self, cell: int, other: int) -> Pose:
        """Return the pose in which the way from a cell passes into its neighbour."""
        return way_out(side_toward(self.maze.grid, cell, other))

    def door_width(self, cell: int, other: int) -> float:
        return min(self.corridor, side_toward(self.maze.grid, cell, other).length)

    def crossing_middle(self, before: int, cell: int, after: int) -> Pose:
        """Return the middle of the bend by which a route crosses a cell."""
        return middle_of_crossing(self.maze.grid, cell, self.door(cell, before).back, self.door(cell, after))

    def ways_round(self, cell: int) -> list[int | None]:
        """Return the cells round one, clockwise, as they are drawn."""
        return [other for other, _ in self.maze.grid.sides(cell)]

    def picture_radius(self, cell: int) -> float:
        """Return the radius of a picture in a cell. Most cells of a fitted grid have more than a corridor."""
        grid = self.maze.grid
        nearest = distance_to_sides(grid, cell)
        return self.corridor * min(
            LARGEST_PICTURE_CORRIDORS, PICTURE_SHARE * max(0.5, nearest / grid.tiling.room)
        )

    def is_legible(self, scale: float, least_type: float) -> bool:
        """Tell whether any words that shrink with the maze are at least `least_type` points at this scale."""
        return True

    def floor(self, cell: int) -> list[Run]:
        """Return the outlines of the area that takes a cell's colour."""
        return [self.maze.grid.outlines[cell]]

    def patches(self, cells: Iterable[int]) -> list[Run]:
        """Return the outlines that take the colour of these cells, where the cells round them have none."""
        return [run for cell in cells for run in self.floor(cell)]

    def tabs(self) -> dict[Passage, Box]:
        """Return the box of any words that are written on the way from one cell to another."""
        return {}

    def cell_lines(self) -> list[Run]:
        """Return the lines that part each cell from the next, for counting steps."""
        return [(side.start, *side.steps) for _, other, side in self.maze.grid.borders if other is not None]

    def route(self, path: Sequence[int], clearance: float) -> list[Run]:
        """Return a line along the path, which breaks off at `clearance` from a bridge that it goes under."""
        return [self.maze.grid.tiling.line_through([self.maze.grid.addresses[cell] for cell in path])]

    def ground(self, land: str, coast: str, coast_width: float) -> Iterator[Mark]:
        """Yield what lies under everything else, in the colours of the land and of its coast."""
        return iter(())

    def marks(self, pen: Pen) -> Iterator[Mark]:
        """Yield the marks of the walls, or of the lines between cells in a puzzle that has no walls."""
        if self.has_walls:
            yield Stroke(wall_runs(self.maze, self.openings), pen.colour, pen.width, pen.rounded)
        else:
            yield Stroke(self.cell_lines(), pen.colour, pen.finest)
            yield Stroke(outer_wall_runs(self.maze.grid, self.openings), pen.colour, pen.width, pen.rounded)
        yield from self._shape_outline(pen)

    def outline_width(self, wall_width: float) -> float:
        """Return the width of a shape's outline. It is heavier than a wall, so that it is seen first."""
        return max(wall_width, min(1.9 * wall_width, 0.2 * self.corridor))

    @cached_property
    def has_walls(self) -> bool:
        return rules_of(self.maze).has_walls

    @cached_property
    def openings(self) -> list[Border]:
        """The sides at which the outer wall is left open."""
        return [side for side in self.maze.openings if side and self.with_ends]

    def _shape_outline(self, pen: Pen) -> Iterator[Mark]:
        if self.maze.grid.tiling.is_shaped:
            yield Stroke(
                outer_wall_runs(self.maze.grid, self.openings), pen.colour, self.outline_width(pen.width)
            )

    @property
    def _narrowest_door(self) -> float:
        """The length of the shortest side that a passage goes through."""
        if self.maze.recipe.grid == "square":
            return UNIT
        doors = (side for cell, other, side in self.maze.grid.borders if other in self.maze.links[cell])
        return min((side.length for side in doors), default=UNIT)
