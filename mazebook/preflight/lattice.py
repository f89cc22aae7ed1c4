"""Pixels laid over a grid. They are the same for all its mazes, and so are the ones to look at."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress, groupby, pairwise
from operator import itemgetter, not_
from typing import Generic, TypeVar, cast

from PIL.Image import Image

from mazebook.core.geometry import Border, Point, moved, straightened
from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid

T = TypeVar("T")
Pixel = tuple[int, int]
PIXELS_ACROSS = 12
"""To the narrowest corridor. A wider one gets a multiple, so that no pixel is too large to show a rule."""
COMMA = slice(-1, None)
"""One is put after the last pixel, to part each walk from the next."""


class Walks(Generic[T]):
    """Named lines of pixels. A book has millions, so they are all read at once, with no loop in Python."""

    def __init__(self, walks: Iterable[tuple[T, list[slice]]]) -> None:
        self._names, stretches = list[T](), [COMMA]
        for name, walk in walks:
            self._names.append(name)
            stretches += walk
            stretches.append(COMMA)
        self._pick = itemgetter(*stretches, COMMA)

    def inked(self, image: Image) -> set[T]:
        """Those that meet ink, in an image that has 255 for ink and 0 for paper."""
        return set(compress(self._names, self._ink_on_each(image)))

    def clear(self, image: Image) -> set[T]:
        return set(compress(self._names, map(not_, self._ink_on_each(image))))

    def _ink_on_each(self, image: Image) -> list[bytes]:
        return b"".join(self._pick(image.tobytes() + b",")).translate(None, b"\0").split(b",")[1:]


class Lattice:
    def __init__(
        self, grid: Grid, centres: tuple[Point, ...], room: float, stray: float, fineness: int
    ) -> None:
        self.grid, self.centres, self.room = grid, centres, room
        self.stray = stray * room
        self.box, self.zoom = grid.box.grown(room), fineness * PIXELS_ACROSS / room
        self.width = round(self.box.width * self.zoom)

    def pixel(self, point: Point) -> Pixel:
        return int((point[0] - self.box.left) * self.zoom), int((point[1] - self.box.top) * self.zoom)

    def walk(self, *points: Point) -> list[slice]:
        """The pixels along a line, as stretches of the image's bytes."""
        width = self.width
        corners = cast(Sequence[Pixel], straightened(map(self.pixel, points)))
        return [
            slice(
                (y + top) * width + x + left,
                (y + bottom) * width + x + right + 1,
                1 if top == bottom else width,
            )
            for (x, y), (to_x, to_y) in pairwise(corners)
            for (left, top), (right, bottom) in _stretches(to_x - x, to_y - y)
        ]

    @cached_property
    def ways_between(self) -> Walks[Passage]:
        """From the middle of each cell to that of the next."""
        return Walks(
            ((cell, other), self.walk(self.centres[cell], *self._through(border), self.centres[other]))
            for cell, other, border in self._wide_borders()
            if other is not None
        )

    @cached_property
    def ways_out(self) -> Walks[Border]:
        """From the middle of each outer cell to just beyond its wall."""
        return Walks(
            (border, self.walk(self.centres[cell], *door, moved(door[-1], border.outward, 0.2 * self.room)))
            for cell, other, border in self._wide_borders()
            if other is None
            for door in [self._through(border)]
        )

    @cached_property
    def sills(self) -> Walks[Passage]:
        """Along the middle of each border that could be a door. To pass by is not to cross."""
        neighbours, reach = self.grid.neighbours, 0.25 * self.room
        sills = {
            (cell, other): self.walk(moved(middle, (y, -x), -reach), moved(middle, (y, -x), reach))
            for cell, other, border in self.grid.borders
            if other is not None and other in neighbours[cell]
            for middle, (x, y) in [(border.middle, border.outward)]
        }
        return Walks(sills.items())

    def _wide_borders(self) -> Iterator[tuple[int, int | None, Border]]:
        """At the tip of a wall, a side may be too short for the pixels. No pencil would get through it."""
        return (side for side in self.grid.borders if side[2].length > 0.2 * self.room)

    def _through(self, border: Border) -> list[Point]:
        """Square to its middle, for as far as a wall may stray from it."""
        if not self.stray:
            return [border.middle]
        return [moved(border.middle, border.outward, far) for far in (-self.stray, self.stray)]


lattice_of = lru_cache(maxsize=2)(Lattice)


@lru_cache(maxsize=4096)
def _stretches(across: int, down: int) -> list[tuple[Pixel, Pixel]]:
    """The ends of each straight part of a line from (0, 0). A diagonal step could slip through a wall."""
    steps = max(abs(across), abs(down), 1)
    line = [(round(across * at / steps), round(down * at / steps)) for at in range(steps + 1)]
    corners = [(to_x, y) for (_, y), (to_x, _) in pairwise(line)]
    row_or_column = itemgetter(1 if abs(across) >= abs(down) else 0)
    parts = groupby(sorted({*line, *corners}, key=row_or_column), row_or_column)
    return [(min(pixels), max(pixels)) for _, part in parts for pixels in [list(part)]]
