"""The interface that each kind of grid implements."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, NamedTuple

from mazebook.core.geometry import UNIT, Box, Point, Run, sides_of, straighten_run
from mazebook.core.grids.border import Border

Address = tuple[int, int]
"""A cell's row and column, counted from 0. On a polar grid they are a ring and a place in it."""


class Size(NamedTuple):
    """The size of a maze as a user writes it, such as `20x30` or `20`."""

    columns: int
    rows: int | None = None  # None for a single number: a square, or so many rings.

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}" if self.rows else str(self.columns)

    @property
    def sides(self) -> tuple[int, int]:
        """The columns and the rows, where a single number stands for both."""
        return self.columns, self.rows or self.columns


class Backdrop(NamedTuple):
    """The picture that a shape was cut from, which is drawn behind the maze."""

    picture: str  # An emoji or one of mazebook's drawings, or "" for a user's file.
    is_openmoji: bool  # Generator 2 cuts its shapes from other art than is drawn elsewhere.
    square: Box  # Where the picture lies.
    art: Sequence[Point]  # Points on the parts of the picture that show outside the shape.
    floor: Sequence[Run]  # The shape, which hides the rest of the picture.
    eyes: Sequence[Box]  # The parts of the picture that walls keep off.


@dataclass(frozen=True)
class Tiling(ABC):
    """A pattern of cells. Corners and centres are whole numbers, so that all platforms agree on them."""

    columns: int
    rows: int

    pitch: ClassVar[Point] = (UNIT, UNIT)  # The distance from one column, and from one row, to the next.
    room: ClassVar[float] = UNIT  # The width of the circle that fits in every cell.
    ends: ClassVar[tuple[str, str]] = ("top-left", "bottom-right")  # The usual start and finish.
    is_shaped: ClassVar[bool] = False  # Whether the cells follow the outline of a shape.
    most_cells: ClassVar[int] = 1_000_000

    @classmethod
    def of(cls, size: Size) -> "Tiling":
        """Return the tiling of this size."""
        return cls(*size.sides)

    @classmethod
    def across(cls, columns: int, aspect: float) -> Size:
        """Return the size with this many columns that is `aspect` times as high as it is wide."""
        return Size(columns, max(2, round(columns * cls.pitch[0] * aspect / cls.pitch[1])))

    @property
    def size(self) -> Size:
        return Size(self.columns, self.rows)

    @property
    def backdrop(self) -> Backdrop | None:
        return None

    @property
    def trimmings(self) -> Sequence[Border]:
        """The lines that belong to the picture but to no cell, such as the dot of an i."""
        return ()

    @property
    def headings(self) -> Sequence[Box]:
        """The space over each part for its name, if the tiling has several parts, such as floors."""
        return ()

    @property
    def particulars(self) -> Sequence[object]:
        """What tells this tiling from others of its kind and size, for the code of a maze."""
        return ()

    def part_of(self, row: int, column: int) -> int:
        """Return the number of the part, such as the floor, that a cell lies in."""
        return 0

    @property
    def cell_count(self) -> int:
        return self.columns * self.rows

    @property
    def extent(self) -> Point:
        """Roughly the width and the height, without laying any cell."""
        return self.columns * self.pitch[0], self.rows * self.pitch[1]

    def addresses(self) -> list[Address]:
        return list(product(range(self.rows), range(self.columns)))

    @abstractmethod
    def around(self, row: int, column: int) -> Sequence[Address]:
        """Return the address across each side of a cell, clockwise, whether or not it is in the grid."""

    def corners(self, row: int, column: int) -> Sequence[Point]:
        """Return the point at which each side of a cell starts, in the order of `around`.

        Only `borders` calls this, so a tiling writes one of the two.
        """
        raise NotImplementedError

    @abstractmethod
    def centre(self, row: int, column: int) -> Point: ...

    def borders(self, row: int, column: int) -> list[Border]:
        """Return each side of a cell, in the order of `around`."""
        return [Border(start, end) for start, end in sides_of(self.corners(row, column))]

    def doors(self, row: int, column: int) -> Sequence[Address]:
        """Return the addresses round a cell into which a passage may be opened."""
        return self.around(row, column)

    def line_through(self, path: Sequence[Address]) -> Run:
        """Return a line that follows a path of neighbouring cells and touches no wall."""
        return straighten_run(self.centre(*address) for address in path)
