"""The `triangle` grid."""

from mazebook.core.geometry import Point
from mazebook.core.grids.tiling import Address, Tiling

HALF_BASE, HEIGHT = 78, 135  # A cell's size, in the units of `geometry.UNIT`.


class Triangle(Tiling):
    """Triangles that point up and down by turns. One points up if its row plus its column is even."""

    pitch = (HALF_BASE, HEIGHT)
    room = 2 * HEIGHT // 3

    def around(self, row: int, column: int) -> list[Address]:
        left, right = (row, column - 1), (row, column + 1)
        return [(row - 1, column), right, left] if (row + column) % 2 else [right, (row + 1, column), left]

    def corners(self, row: int, column: int) -> list[Point]:
        x = (column + 1) * HALF_BASE
        top, bottom = row * HEIGHT, (row + 1) * HEIGHT
        if (row + column) % 2:
            return [(x - HALF_BASE, top), (x + HALF_BASE, top), (x, bottom)]
        return [(x, top), (x + HALF_BASE, bottom), (x - HALF_BASE, bottom)]

    def centre(self, row: int, column: int) -> Point:
        thirds = 1 if (row + column) % 2 else 2
        return (column + 1) * HALF_BASE, row * HEIGHT + thirds * HEIGHT // 3
