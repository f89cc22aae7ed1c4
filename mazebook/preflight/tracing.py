"""Reads a maze back from its page as a pencil would: where it can go without touching ink.

The pixels show the maze's walls and all else that the page paints there, so a caption that lies across
a corridor counts as a wall, and a white box over a wall as a gap.
"""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from PIL import Image, ImageChops, ImageDraw

from mazebook.core.geometry import UNIT, Border, Box, Point, between
from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.maze_data import MazeData
from mazebook.draw.wall_styles.line import Walls
from mazebook.draw.wall_styles.tubes import HALF
from mazebook.preflight.lattice import PIXELS_ACROSS, Lattice, lattice_of
from mazebook.preflight.pdf_page import Page, PaintedMaze

LARGEST_PIXEL = 1.5  # In points.
IS_INK = [255 * (grey < 200) for grey in range(256)]
"""Darker than a tint behind a maze, but lighter than a fine rule that falls between two pixels."""
MOUTH = (HALF + 9) / UNIT
"""How far to the next cell of a weave one has passed a tube's own wall, but not yet met a bridge."""


@dataclass(frozen=True)
class Tracing:
    page: Page
    painted: PaintedMaze
    walls: Walls

    @property
    def maze(self) -> MazeData:
        return self.walls.maze

    @cached_property
    def gaps(self) -> set[Border]:
        """In the outer wall."""
        return self._lattice.ways_out.clear(self._ink)

    @cached_property
    def passages(self) -> set[Passage]:
        return self._doors.union(self._tunnels.values())

    @cached_property
    def labels(self) -> dict[int, str]:
        room = self.walls.corridor
        slots = (
            Box(x - 0.42 * room, y - 0.1 * room, x + 0.42 * room, y + 0.1 * room)
            for x, y in self.walls.centres
        )
        return {
            cell: text for cell, slot in enumerate(slots) if (text := self.page.text_in(slot, self.painted))
        }

    @cached_property
    def shaded(self) -> set[int]:
        """The cells whose middle is not white, but for the route and the labels."""
        with self._only("Cells"):
            image = self.page.pixels(self._lattice.box, self._lattice.zoom, self.painted)
        greys = (image.getpixel(self._lattice.pixel(centre)) for centre in self.walls.centres)
        return {cell for cell, grey in enumerate(greys) if grey != 255}

    @property
    def route_touches_ink(self) -> bool:
        return bool(ImageChops.darker(self._ink, self._route_line).getbbox())

    @cached_property
    def steps(self) -> set[Passage]:
        """Between the cells that the route visits. A weave's is made whole, as it breaks at bridges."""
        whole = [point for run in self._route for point in run]
        line = self._lines([whole]) if self.maze.recipe.weave else self._route_line
        steps = self._lattice.sills.inked(line)
        for bridge, tunnel in self._tunnels.items():
            if (halves := {_ordered(bridge, end) for end in tunnel}) <= steps:
                steps = steps - halves | {tunnel}
        return steps

    @property
    def route_breaks(self) -> int:
        """Other than under bridges."""
        return len(self._route) - 1 - len(self.steps.intersection(self._tunnels.values()))

    @property
    def _grid(self) -> Grid:
        return self.maze.grid

    @cached_property
    def _lattice(self) -> Lattice:
        room = self.walls.corridor
        fineness = ceil(room * self.painted.scale / LARGEST_PIXEL / PIXELS_ACROSS)
        return lattice_of(self._grid, tuple(self.walls.centres), room, self.walls.stray, fineness)

    @cached_property
    def _ink(self) -> Image.Image:
        with self._only("Walls"):
            return self.page.pixels(self._lattice.box, self._lattice.zoom, self.painted).point(IS_INK)

    @cached_property
    def _doors(self) -> set[Passage]:
        return self._lattice.ways_between.clear(self._ink)

    @cached_property
    def _tunnels(self) -> dict[int, Passage]:
        """Where two tubes run up to opposite sides of a third, by the cell that bridges them."""
        if not self.maze.recipe.weave:
            return {}
        pixels, centres = self._ink.tobytes(), self._grid.centres

        def runs_up(cell: int, bridge: int) -> bool:
            walk = self._lattice.walk(centres[cell], between(centres[cell], centres[bridge], MOUTH))
            return _ordered(cell, bridge) not in self._doors and not any(255 in pixels[part] for part in walk)

        return {
            bridge: _ordered(one, other)
            for bridge, around in enumerate(self._grid.neighbours)
            if len(around) == 4
            for one, other in zip(around, around[2:])
            if runs_up(one, bridge) and runs_up(other, bridge)
        }

    @cached_property
    def _route(self) -> list[list[Point]]:
        return self.painted.route()

    @cached_property
    def _route_line(self) -> Image.Image:
        return self._lines(self._route)

    def _only(self, layer: str) -> AbstractContextManager[None]:
        layers = self.painted.layers
        return self.page.without([thing for name in layers.keys() - {layer} for thing, _ in layers[name]])

    def _lines(self, runs: list[list[Point]]) -> Image.Image:
        image = Image.new("L", self._ink.size)
        for run in filter(None, runs):
            ImageDraw.Draw(image).line([self._lattice.pixel(point) for point in run], 255)
        return image


def _ordered(one: int, other: int) -> Passage:
    return (one, other) if one < other else (other, one)
