"""Reads a maze back from its page as a pencil would: where it can go without touching ink.

The pixels show the maze's walls and all else that the page paints there, so a caption that lies across
a corridor counts as a wall, and a white box over a wall as a gap.
"""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from PIL import Image, ImageChops, ImageDraw, ImageStat

from mazebook.core import (
    UNIT,
    Border,
    Box,
    Graph,
    MazeData,
    Passage,
    Point,
    graph_from_passages,
    point_between,
)
from mazebook.draw.trail.walls import TrailWalls
from mazebook.draw.wall_styles.line import Walls
from mazebook.draw.wall_styles.tubes import HALF_WIDTH_UNITS
from mazebook.preflight.lattice import PIXELS_PER_CORRIDOR, PixelLattice, lattice_of
from mazebook.preflight.pdf_page import PaintedMaze, PaintedPage
from mazebook.preflight.trail_lattice import TrailLattice

LARGEST_PIXEL_PT = 1.5
IS_INK = [255 * (grey < 200) for grey in range(256)]
"""Maps a grey to 255 for ink or 0 for paper.

The threshold is darker than a tint behind a maze, but lighter than a fine rule between two pixels.
"""
TUNNEL_MOUTH_SHARE = (HALF_WIDTH_UNITS + 9) / UNIT
"""The share of the way to the next cell of a weave that is past a tube's own wall, but short of a bridge."""
SIGN_PIXELS_PER_CORRIDOR = 24
LABEL_SLOT_CORRIDORS = (0.84, 0.2)
"""The width and height of the box, in the middle of a cell, in which its label is read."""
LETTER_REACH_CORRIDORS = 0.2
"""The letter of a sign lies this near to the centre of its cell."""
SIGN_REACH_CORRIDORS = 0.32
"""Any sign lies this near to the centre of its cell."""
SPILL_SHARE = 0.1
"""Less than this share of the darkest sign's ink is only the corner of a picture in the next cell."""


@dataclass(frozen=True)
class Tracing:
    """One maze as it is read back from its page: its passages, labels, signs, shading and route.

    `walls` says only where to look. What is found there comes from the page. The grid cannot say where to
    look, as a trail's cells and doors settle elsewhere when it is drawn.
    """

    page: PaintedPage
    painted: PaintedMaze
    walls: Walls

    @property
    def maze(self) -> MazeData:
        """The maze that the page ought to show."""
        return self.walls.maze

    @cached_property
    def gaps(self) -> set[Border]:
        """The borders at which the outer wall is open."""
        return self._lattice.ways_out.clear(self._wall_image)

    @cached_property
    def passages(self) -> set[Passage]:
        """The pairs of cells that a door or a tunnel joins."""
        return self._doors.union(self._tunnels.values())

    @cached_property
    def links(self) -> Graph:
        """The cells that a passage joins to each cell."""
        return graph_from_passages(len(self.maze.grid), self.passages)

    @cached_property
    def labels(self) -> dict[int, str]:
        """The text in the middle of each cell that has any."""
        width, height = (share * self.walls.corridor for share in LABEL_SLOT_CORRIDORS)
        slots = (Box.centred(centre, width, height) for centre in self.walls.centres)
        return {
            cell: text for cell, slot in enumerate(slots) if (text := self.page.text_in(slot, self.painted))
        }

    @cached_property
    def shaded(self) -> set[int]:
        """The cells whose middle is not white, once the route and the labels are hidden."""
        image = self._pixels_of("Cells")
        greys = (image.getpixel(self._lattice.pixel(centre)) for centre in self.walls.centres)
        return {cell for cell, grey in enumerate(greys) if grey != 255}

    @cached_property
    def cells_with_signs(self) -> set[int]:
        """The cells in which a sign stands."""
        inks = [self.sign_ink_at(centre, SIGN_REACH_CORRIDORS) for centre in self.walls.centres]
        least = SPILL_SHARE * max(inks)
        return {cell for cell, ink in enumerate(inks) if ink > least}

    def sign_ink_at(self, point: Point, reach: float) -> float:
        """Return how much of a square the signs ink. It extends `reach` corridors each way from the point."""
        x, y = point[0] - self._lattice.box.left, point[1] - self._lattice.box.top
        square = Box(x, y, x, y).grown(reach * self.walls.corridor)
        left, top, right, bottom = (round(side * self._sign_zoom) for side in square)
        return ImageStat.Stat(self._sign_image.crop((left, top, right, bottom))).mean[0] / 255

    def sign_letter(self, cell: int) -> str:
        """Return the letter on the sign in a cell, or nothing."""
        side = 2 * LETTER_REACH_CORRIDORS * self.walls.corridor
        return self.page.text_in(Box.centred(self.walls.centres[cell], side, side), self.painted)

    @property
    def route_touches_ink(self) -> bool:
        """Whether the route's line meets a wall."""
        return bool(ImageChops.darker(self._wall_image, self._route_image).getbbox())

    @cached_property
    def steps(self) -> set[Passage]:
        """The passages that the route takes. A weave's route breaks at bridges, so it is joined up."""
        whole = [point for run in self.painted.route for point in run]
        line = self._draw_lines([whole]) if self.maze.recipe.weave else self._route_image
        steps = self._lattice.thresholds.inked(line)
        for bridge, tunnel in self._tunnels.items():
            halves = {passage_between(bridge, end) for end in tunnel}
            if halves <= steps:
                steps = steps - halves | {tunnel}
        return steps

    @property
    def route_breaks(self) -> int:
        """The number of breaks in the route's line, other than those under bridges."""
        return len(self.painted.route) - 1 - len(self.steps.intersection(self._tunnels.values()))

    @cached_property
    def _lattice(self) -> PixelLattice:
        walls, grid = self.walls, self.maze.grid
        fineness = ceil(walls.corridor * self.painted.scale / LARGEST_PIXEL_PT / PIXELS_PER_CORRIDOR)
        if isinstance(walls, TrailWalls):
            return TrailLattice(walls, fineness)
        return lattice_of(
            grid, grid.box, tuple(walls.centres), walls.corridor, walls.overhang_corridors, fineness
        )

    @cached_property
    def _wall_image(self) -> Image.Image:
        return self._pixels_of("Walls").point(IS_INK)

    @property
    def _sign_zoom(self) -> float:
        return SIGN_PIXELS_PER_CORRIDOR / self.walls.corridor

    @cached_property
    def _sign_image(self) -> Image.Image:
        return self.page.pixels_of_layer(self.painted, "Signs", self._lattice.box, self._sign_zoom).point(
            IS_INK
        )

    @cached_property
    def _doors(self) -> set[Passage]:
        return self._lattice.ways_between.clear(self._wall_image)

    @cached_property
    def _tunnels(self) -> dict[int, Passage]:
        """The tunnels by the cell that bridges each: two tubes run up to its opposite sides."""
        if not self.maze.recipe.weave:
            return {}
        pixels = self._wall_image.tobytes()
        centres = self.maze.grid.centres

        def runs_up(cell: int, bridge: int) -> bool:
            line = self._lattice.line(
                centres[cell], point_between(centres[cell], centres[bridge], TUNNEL_MOUTH_SHARE)
            )
            is_door = passage_between(cell, bridge) in self._doors
            return not is_door and not any(255 in pixels[part] for part in line)

        return {
            bridge: passage_between(one, other)
            for bridge, around in enumerate(self.maze.grid.neighbours)
            if len(around) == 4
            for one, other in zip(around, around[2:])
            if runs_up(one, bridge) and runs_up(other, bridge)
        }

    @cached_property
    def _route_image(self) -> Image.Image:
        return self._draw_lines(self.painted.route)

    def _pixels_of(self, layer: str) -> Image.Image:
        return self.page.pixels_of_layer(self.painted, layer, self._lattice.box, self._lattice.zoom)

    def _draw_lines(self, runs: list[list[Point]]) -> Image.Image:
        image = Image.new("L", self._wall_image.size)
        for run in filter(None, runs):
            ImageDraw.Draw(image).line([self._lattice.pixel(point) for point in run], 255)
        return image


def passage_between(one: int, other: int) -> Passage:
    """Return two cells as a `Tracing` lists a passage: with the lower number first."""
    return (one, other) if one < other else (other, one)
