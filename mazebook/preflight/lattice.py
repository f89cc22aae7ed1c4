"""Works out which pixels to look at in the image of a maze, to tell where its walls are.

The pixels depend on the grid alone, so they are worked out once for all the mazes of a size.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress, pairwise
from operator import itemgetter, not_
from typing import Generic, TypeVar, cast

from PIL.Image import Image

from mazebook.core import Border, Box, Grid, Passage, Point, move_point, straighten_run

T = TypeVar("T")
Pixel = tuple[int, int]
PIXELS_PER_CORRIDOR = 12
"""A corridor that is printed wide gets a multiple of this, so that no pixel is too large to show a rule."""
SEPARATOR = slice(-1, None)
"""Picks the comma that is added after an image's last pixel, to separate one line's pixels from the next."""


class PixelLines(Generic[T]):
    """Many named lines of pixels, each a list of slices of an image's bytes.

    A book has millions, so all are read at once, with no loop in Python. An image must have only two values:
    255 for ink and 0 for paper.
    """

    def __init__(self, lines: Iterable[tuple[T, list[slice]]]) -> None:
        self._names: list[T] = []
        slices = [SEPARATOR]
        for name, line in lines:
            self._names.append(name)
            slices += [*line, SEPARATOR]
        self._pick = itemgetter(*slices, SEPARATOR)

    def inked(self, image: Image) -> set[T]:
        """Return the names of the lines that meet ink."""
        return set(compress(self._names, self._ink_on_each(image)))

    def clear(self, image: Image) -> set[T]:
        """Return the names of the lines that meet no ink."""
        return set(compress(self._names, map(not_, self._ink_on_each(image))))

    def _ink_on_each(self, image: Image) -> list[bytes]:
        """Return the inked pixels of each line, which are empty for a line that is clear."""
        return b"".join(self._pick(image.tobytes() + b",")).translate(None, b"\0").split(b",")[1:]


class PixelLattice:
    """The pixels of an image that covers a grid, and the lines of them that cross the cells' borders.

    `box` holds the cells, and `corridor` is a corridor's width, in units of the grid. `stray` is how far a
    wall may lie from its border, as a share of that width. `fineness` multiplies the pixels each way.
    """

    def __init__(
        self, grid: Grid, box: Box, centres: tuple[Point, ...], corridor: float, stray: float, fineness: int
    ) -> None:
        self.grid = grid
        self.centres = centres
        self.corridor = corridor
        self.stray = stray * corridor
        self.box = box.grown(corridor)
        self.zoom = fineness * PIXELS_PER_CORRIDOR / corridor  # Pixels to a unit of the grid.
        self.width = round(self.box.width * self.zoom)

    def pixel(self, point: Point) -> Pixel:
        """Return the pixel in which a point of the grid lies."""
        return int((point[0] - self.box.left) * self.zoom), int((point[1] - self.box.top) * self.zoom)

    def line(self, *points: Point) -> list[slice]:
        """Return the pixels of a line through these points, as slices of the image's bytes."""
        corners = cast(Sequence[Pixel], straighten_run(map(self.pixel, points)))
        return [
            slice(
                (y + top) * self.width + x + left,
                (y + bottom) * self.width + x + right + 1,
                1 if top == bottom else self.width,
            )
            for (x, y), (to_x, to_y) in pairwise(corners)
            for (left, top), (right, bottom) in _straight_parts(to_x - x, to_y - y)
        ]

    @cached_property
    def ways_between(self) -> PixelLines[Passage]:
        """The lines from the middle of each cell to the middle of each cell that it touches."""
        return PixelLines(
            (
                (cell, other),
                self.line(self.centres[cell], *self._crossing_points(border), self.centres[other]),
            )
            for cell, other, border in self._wide_borders()
            if other is not None
        )

    @cached_property
    def ways_out(self) -> PixelLines[Border]:
        """The lines from the middle of each outer cell to just beyond its outer wall."""
        return PixelLines(
            (border, self._line_out(cell, border))
            for cell, other, border in self._wide_borders()
            if other is None
        )

    @cached_property
    def thresholds(self) -> PixelLines[Passage]:
        """A line along the middle of each border that could be a door, for a route to cross."""
        lines = {
            (cell, other): self._line_along(border)
            for cell, other, border in self.grid.borders
            if other is not None and other in self.grid.neighbours[cell]
        }
        return PixelLines(lines.items())

    def _line_out(self, cell: int, border: Border) -> list[slice]:
        """Return a line from the middle of a cell to a fifth of a corridor beyond its outer wall."""
        crossing = self._crossing_points(border)
        return self.line(
            self.centres[cell], *crossing, move_point(crossing[-1], border.outward, 0.2 * self.corridor)
        )

    def _line_along(self, border: Border) -> list[slice]:
        """Return a line that is short enough not to touch a route that only passes by."""
        x, y = border.outward
        return self.line(
            *(move_point(border.middle, (y, -x), share * self.corridor) for share in (-0.25, 0.25))
        )

    def _wide_borders(self) -> Iterator[tuple[int, int | None, Border]]:
        """Yield the grid's borders, but for those too short for the pixels, which no pencil could pass."""
        return (side for side in self.grid.borders if side[2].length > 0.2 * self.corridor)

    def _crossing_points(self, border: Border) -> list[Point]:
        """Return points that cross the border's middle at a right angle, as far as a wall may stray."""
        if not self.stray:
            return [border.middle]
        return [move_point(border.middle, border.outward, far) for far in (-self.stray, self.stray)]


lattice_of = lru_cache(maxsize=2)(PixelLattice)


@lru_cache(maxsize=4096)
def _straight_parts(across: int, down: int) -> list[tuple[Pixel, Pixel]]:
    """Split a line from (0, 0) into level or upright runs of pixels, and return the ends of each.

    The runs overlap, because a diagonal step could slip through a wall.
    """
    if abs(down) > abs(across):
        return [
            ((left, top), (right, bottom)) for (top, left), (bottom, right) in _straight_parts(down, across)
        ]
    rows = range(down + 1) if down >= 0 else range(0, down - 1, -1)
    turns = [0, *(round(across * (row + 0.5) / abs(down)) for row in range(abs(down))), across]
    return [((min(ends), row), (max(ends), row)) for row, ends in zip(rows, pairwise(turns))]
