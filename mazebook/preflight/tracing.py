"""Reads a maze back from its page as a pencil would: where it can go without touching ink.

The pixels show the maze's walls and all else that the page paints there, so a caption that lies across
a corridor counts as a wall, and a white box over a wall as a gap.
"""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from PIL import Image, ImageChops, ImageDraw

from mazebook.core.geometry import UNIT, Box, Point, point_between
from mazebook.core.graph import Passage
from mazebook.core.grids.border import Border
from mazebook.core.maze_data import MazeData
from mazebook.draw.wall_styles.line import Walls
from mazebook.draw.wall_styles.tubes import HALF_WIDTH_UNITS
from mazebook.preflight.lattice import PIXELS_PER_CORRIDOR, PixelLattice, lattice_of
from mazebook.preflight.pdf_page import PaintedMaze, PaintedPage

LARGEST_PIXEL_PT = 1.5
IS_INK = [255 * (grey < 200) for grey in range(256)]
"""Maps a grey to 255 for ink or 0 for paper.

The threshold is darker than a tint behind a maze, but lighter than a fine rule between two pixels.
"""
TUNNEL_MOUTH_SHARE = (HALF_WIDTH_UNITS + 9) / UNIT
"""The share of the way to the next cell of a weave that is past a tube's own wall, but short of a bridge."""


@dataclass(frozen=True)
class Tracing:
    """One maze as it is read back from its page: its passages, labels, shading and route.

    `walls` says only where to look. What is found there comes from the page.
    """

    page: PaintedPage
    painted: PaintedMaze
    walls: Walls

    @property
    def maze(self) -> MazeData:
        """Return the maze that the page ought to show."""
        return self.walls.maze

    @cached_property
    def gaps(self) -> set[Border]:
        """Return the borders at which the outer wall is open."""
        return self._lattice.ways_out.clear(self._wall_image)

    @cached_property
    def passages(self) -> set[Passage]:
        """Return the pairs of cells that a door or a tunnel joins."""
        return self._doors.union(self._tunnels.values())

    @cached_property
    def labels(self) -> dict[int, str]:
        """Return the text in the middle of each cell that has any."""
        corridor = self.walls.corridor
        slots = (
            Box(x - 0.42 * corridor, y - 0.1 * corridor, x + 0.42 * corridor, y + 0.1 * corridor)
            for x, y in self.walls.centres
        )
        return {
            cell: text for cell, slot in enumerate(slots) if (text := self.page.text_in(slot, self.painted))
        }

    @cached_property
    def shaded(self) -> set[int]:
        """Return the cells whose middle is not white, once the route and the labels are hidden."""
        image = self._pixels_of("Cells")
        greys = (image.getpixel(self._lattice.pixel(centre)) for centre in self.walls.centres)
        return {cell for cell, grey in enumerate(greys) if grey != 255}

    @property
    def route_touches_ink(self) -> bool:
        return bool(ImageChops.darker(self._wall_image, self._route_image).getbbox())

    @cached_property
    def steps(self) -> set[Passage]:
        """Return the passages that the route takes. A weave's route breaks at bridges, so it is joined up."""
        whole = [point for run in self._route for point in run]
        line = self._draw_lines([whole]) if self.maze.recipe.weave else self._route_image
        steps = self._lattice.thresholds.inked(line)
        for bridge, tunnel in self._tunnels.items():
            halves = {_ordered(bridge, end) for end in tunnel}
            if halves <= steps:
                steps = steps - halves | {tunnel}
        return steps

    @property
    def route_breaks(self) -> int:
        """Return the number of breaks in the route's line, other than those under bridges."""
        return len(self._route) - 1 - len(self.steps.intersection(self._tunnels.values()))

    @cached_property
    def _lattice(self) -> PixelLattice:
        fineness = ceil(self.walls.corridor * self.painted.scale / LARGEST_PIXEL_PT / PIXELS_PER_CORRIDOR)
        return lattice_of(
            self.maze.grid,
            tuple(self.walls.centres),
            self.walls.corridor,
            self.walls.overhang_corridors,
            fineness,
        )

    @cached_property
    def _wall_image(self) -> Image.Image:
        return self._pixels_of("Walls").point(IS_INK)

    @cached_property
    def _doors(self) -> set[Passage]:
        return self._lattice.ways_between.clear(self._wall_image)

    @cached_property
    def _tunnels(self) -> dict[int, Passage]:
        """Return the tunnels by the cell that bridges each: two tubes run up to its opposite sides."""
        if not self.maze.recipe.weave:
            return {}
        pixels = self._wall_image.tobytes()

        def runs_up(cell: int, bridge: int) -> bool:
            line = self._lattice.line(
                self.maze.grid.centres[cell],
                point_between(
                    self.maze.grid.centres[cell], self.maze.grid.centres[bridge], TUNNEL_MOUTH_SHARE
                ),
            )
            return _ordered(cell, bridge) not in self._doors and not any(255 in pixels[part] for part in line)

        return {
            bridge: _ordered(one, other)
            for bridge, around in enumerate(self.maze.grid.neighbours)
            if len(around) == 4
            for one, other in zip(around, around[2:])
            if runs_up(one, bridge) and runs_up(other, bridge)
        }

    @cached_property
    def _route(self) -> list[list[Point]]:
        return self.painted.route()

    @cached_property
    def _route_image(self) -> Image.Image:
        return self._draw_lines(self._route)

    def _pixels_of(self, layer: str) -> Image.Image:
        return self.page.pixels_of_layer(self.painted, layer, self._lattice.box, self._lattice.zoom)

    def _draw_lines(self, runs: list[list[Point]]) -> Image.Image:
        image = Image.new("L", self._wall_image.size)
        for run in filter(None, runs):
            ImageDraw.Draw(image).line([self._lattice.pixel(point) for point in run], 255)
        return image


def _ordered(one: int, other: int) -> Passage:
    return (one, other) if one < other else (other, one)
