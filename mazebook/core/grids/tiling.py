"""What a kind of grid has to say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, NamedTuple

from mazebook.core.geometry import UNIT, Border, Box, Point, Run, straightened

Address = tuple[int, int]
"""A row and a column, from 0. On a polar grid, a ring and a place in it."""


class Size(NamedTuple):
    columns: int
    rows: int | None = None  # None for a single number: a square, or so many rings.

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}" if self.rows else str(self.columns)


class Backdrop(NamedTuple):
    """The picture that a shape was cut from."""

    emoji: str
    square: Box  # Where the picture lies.
    art: Sequence[Point]  # On the parts of it that show.
    floor: Sequence[Run]  # The shape, which hides the rest.


@dataclass(frozen=True)
class Tiling(ABC):
    """A pattern of cells. Corners and centres are whole numbers, so that all platforms agree on them."""

    columns: int
    rows: int

    pitch: ClassVar[Point] = (UNIT, UNIT)  # From one column, and one row, to the next.
    room: ClassVar[float] = UNIT  # The width of the circle that fits in every cell.
    ends: ClassVar[tuple[str, str]] = ("top-left", "bottom-right")
    most_cells: ClassVar[int] = 1_000_000

    @classmethod
    def of(cls, size: Size) -> "Tiling":
        return cls(size.columns, size.rows or size.columns)

    @classmethod
    def across(cls, columns: int, aspect: float) -> Size:
        """The size with this many columns that is `aspect` times as high as it is wide."""
        return Size(columns, max(2, round(columns * cls.pitch[0] * aspect / cls.pitch[1])))

    @property
    def size(self) -> Size:
        return Size(self.columns, self.rows)

    @property
    def is_shaped(self) -> bool:
        return False

    @property
    def backdrop(self) -> Backdrop | None:
        return None

    @property
    def trimmings(self) -> Sequence[Border]:
        """Lines that belong to the picture but to no cell."""
        return ()

    @property
    def headings(self) -> Sequence[Box]:
        """Where it is in several parts, the room over each for its name."""
        return ()

    def part_of(self, row: int, column: int) -> int:
        return 0

    @property
    def cell_count(self) -> int:
        return self.columns * self.rows

    @property
    def extent(self) -> Point:
        """Roughly its width and height, known without laying any cell."""
        return self.columns * self.pitch[0], self.rows * self.pitch[1]

    def addresses(self) -> list[Address]:
        return list(product(range(self.rows), range(self.columns)))

    @abstractmethod
    def around(self, row: int, column: int) -> Sequence[Address]:
        """What lies across each side, clockwise, whether or not it is in the grid."""

    @abstractmethod
    def corners(self, row: int, column: int) -> Sequence[Point]:
        """Where each side starts."""

    @abstractmethod
    def centre(self, row: int, column: int) -> Point: ...

    def borders(self, row: int, column: int) -> list[Border]:
        corners = self.corners(row, column)
        return [Border(start, end) for start, end in zip(corners, (*corners[1:], corners[0]))]

    def doors(self, row: int, column: int) -> Sequence[Address]:
        """Those of `around` into which a passage may be opened."""
        return self.around(row, column)

    def line_through(self, path: Sequence[Address]) -> Run:
        """A line along a path of neighbouring cells that touches no wall."""
        return straightened(self.centre(*address) for address in path)
