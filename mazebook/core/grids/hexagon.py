"""The `hex` grid."""

from mazebook.core.geometry import Point
from mazebook.core.grids.tiling import Address, Tiling

CORNERS = ((0, -64), (55, -32), (55, 32), (0, 64), (-55, 32), (-55, -32))
"""The corners, from the centre of a cell that is 110 wide and 128 high. Rows interlock, and lie 96 apart."""


def hexagons_around(row: int, column: int) -> list[Address]:
    """Return the six addresses round one, clockwise. Odd rows lie half a cell to the right."""
    right = column + row % 2  # The column of the right-hand neighbours above and below.
    return [
        (row - 1, right),
        (row, column + 1),
        (row + 1, right),
        (row + 1, right - 1),
        (row, column - 1),
        (row - 1, right - 1),
    ]


class Hexagon(Tiling):
    """Hexagons with a corner at the top. Odd rows lie half a cell to the right."""

    pitch = (110, 96)
    room = 110

    def around(self, row: int, column: int) -> list[Address]:
        return hexagons_around(row, column)

    def corners(self, row: int, column: int) -> list[Point]:
        x, y = self.centre(row, column)
        return [(x + across, y + down) for across, down in CORNERS]

    def centre(self, row: int, column: int) -> Point:
        return 55 + 110 * column + 55 * (row % 2), 64 + 96 * row
