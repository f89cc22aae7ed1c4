"""Reads a maze back from its page as a pencil would: where it can go without touching ink.

The pixels show the maze's walls and all else that the page paints there, so a caption that lies across
a corridor counts as a wall, and a white box over a wall as a gap.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil
from operator import itemgetter

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from mazebook.core.geometry import UNIT, Border, Box, Point, between, moved
from mazebook.core.graph import Passage
from mazebook.core.grid import Grid
from mazebook.core.layout import Layout
from mazebook.draw.views import corridor_of
from mazebook.draw.weave import HALF
from mazebook.publish.preflight.page import Page, PaintedMaze

PIXELS_ACROSS = 12
"""To the narrowest corridor. A wider one gets a multiple, so that no pixel is too large to show a rule."""
LARGEST_PIXEL = 1.5  # In points.
IS_INK = [255 * (grey < 200) for grey in range(256)]
"""Darker than a tint behind a maze, but lighter than a fine rule that falls between two pixels."""
MOUTH = (HALF + 9) / UNIT
"""How far to the next cell of a weave one has passed a tube's own wall, but not yet met a bridge."""


@dataclass(frozen=True)
class Tracing:
    page: Page
    maze: PaintedMaze
    layout: Layout

    @cached_property
    def gaps(self) -> set[Border]:
        """In the outer wall."""
        return {border for _, other, border in self._clear if other is None}

    @cached_property
    def passages(self) -> set[Passage]:
        return self._doors | set(self._tunnels.values())

    @cached_property
    def labels(self) -> dict[int, str]:
        room = corridor_of(self.layout)
        slots = (
            Box(x - 0.42 * room, y - 0.1 * room, x + 0.42 * room, y + 0.1 * room)
            for x, y in self._grid.centres
        )
        return {cell: text for cell, slot in enumerate(slots) if (text := self.page.text_in(slot, self.maze))}

    @property
    def route_touches_ink(self) -> bool:
        return bool(ImageChops.darker(self._ink, self._lines(self._route)).getbbox())

    @cached_property
    def steps(self) -> set[Passage]:
        """Between the cells that the route visits. Its breaks are closed, as it breaks off under a bridge."""
        line = self._lines([[point for run in self._route for point in run]])
        near = line.filter(ImageFilter.BoxBlur(2 * self._lattice.fineness))
        doors, pixels = self._lattice.doors, near.tobytes()
        steps = {door for door, middle in doors.items() if pixels[middle]}
        for bridge, tunnel in self._tunnels.items():
            if (halves := {_ordered(bridge, end) for end in tunnel}) <= steps:
                steps = steps - halves | {tunnel}
        return steps

    @property
    def route_is_broken(self) -> bool:
        return len(self._route) > 1 + len(self.steps.intersection(self._tunnels.values()))

    @property
    def _grid(self) -> Grid:
        return self.layout.grid

    @cached_property
    def _lattice(self) -> "_Lattice":
        room = corridor_of(self.layout)
        return _lattice_of(self._grid, room, ceil(room * self.maze.scale / LARGEST_PIXEL / PIXELS_ACROSS))

    @cached_property
    def _ink(self) -> Image.Image:
        layers = self.maze.layers
        with self.page.without([thing for name in layers.keys() - {"Walls"} for thing, _ in layers[name]]):
            return self.page.pixels(self._lattice.box, self._lattice.zoom, self.maze).point(IS_INK)

    @cached_property
    def _clear(self) -> list[tuple[int, int | None, Border]]:
        pick, stops = self._lattice.walks
        met = bytes(pick(self._ink.tobytes())).find
        return [side for side, (start, stop) in zip(self._grid.borders, stops) if met(255, start, stop) < 0]

    @cached_property
    def _doors(self) -> set[Passage]:
        return {(cell, other) for cell, other, _ in self._clear if other is not None}

    @cached_property
    def _tunnels(self) -> dict[int, Passage]:
        """Where two tubes run up to opposite sides of a third, by the cell that bridges them."""
        if not self.layout.recipe.weave:
            return {}
        pixels, centres = self._ink.tobytes(), self._grid.centres

        def runs_up(cell: int, bridge: int) -> bool:
            walk = self._lattice.walk(centres[cell], between(centres[cell], centres[bridge], MOUTH))
            return _ordered(cell, bridge) not in self._doors and not any(pixels[at] for at in walk)

        return {
            bridge: _ordered(one, other)
            for bridge, around in enumerate(self._grid.neighbours)
            if len(around) == 4
            for one, other in zip(around, around[2:])
            if runs_up(one, bridge) and runs_up(other, bridge)
        }

    @cached_property
    def _route(self) -> list[list[Point]]:
        return self.maze.route()

    def _lines(self, runs: list[list[Point]]) -> Image.Image:
        image = Image.new("L", self._ink.size)
        for run in filter(None, runs):
            ImageDraw.Draw(image).line([self._lattice.pixel(point) for point in run], 255)
        return image


class _Lattice:
    """Pixels laid over a grid. They are the same for all its mazes, and so are the ones to look at."""

    def __init__(self, grid: Grid, room: float, fineness: int) -> None:
        self.grid, self.room, self.fineness = grid, room, fineness
        self.box, self.zoom = grid.box.grown(room), fineness * PIXELS_ACROSS / room
        self.width = round(self.box.width * self.zoom)

    def pixel(self, point: Point) -> tuple[int, int]:
        return int((point[0] - self.box.left) * self.zoom), int((point[1] - self.box.top) * self.zoom)

    def walk(self, *points: Point) -> Iterator[int]:
        """The places, in the image's bytes, of the pixels along a line."""
        for (x, y), (to_x, to_y) in pairwise(map(self.pixel, points)):
            yield from map((y * self.width + x).__add__, _offsets(to_x - x, to_y - y, self.width))

    @cached_property
    def walks(self) -> tuple["itemgetter[tuple[int, ...]]", list[tuple[int, int]]]:
        """Picks the pixels on a walk through the middle of each border in turn; and where each walk's lie."""
        centres, places, stops = self.grid.centres, list[int](), [0]
        for cell, other, border in self.grid.borders:
            beyond = (
                moved(border.middle, border.outward, 0.2 * self.room) if other is None else centres[other]
            )
            places += self.walk(centres[cell], border.middle, beyond)
            stops.append(len(places))
        return itemgetter(*places), list(pairwise(stops))

    @cached_property
    def doors(self) -> dict[Passage, int]:
        """The pixel in the middle of each border that could be a door."""
        neighbours = self.grid.neighbours
        return {
            (cell, other): y * self.width + x
            for cell, other, border in self.grid.borders
            if other is not None and other in neighbours[cell]
            for x, y in [self.pixel(border.middle)]
        }


_lattice_of = lru_cache(maxsize=2)(_Lattice)


@lru_cache(maxsize=2048)
def _offsets(across: int, down: int, width: int) -> list[int]:
    """With no diagonal step, which could slip through a slanting line."""
    steps = max(abs(across), abs(down), 1)
    line = [(round(across * at / steps), round(down * at / steps)) for at in range(steps + 1)]
    corners = [(to_x, y) for (_, y), (to_x, _) in pairwise(line)]
    return sorted({y * width + x for x, y in line + corners})


def _ordered(one: int, other: int) -> Passage:
    return (one, other) if one < other else (other, one)
