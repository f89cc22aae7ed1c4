"""The `octagon` grid."""

from mazebook.core.geometry import Point
from mazebook.core.grids.tiling import Address, Tiling

NEAR = 37  # From a cell's centre to a square's side, which is half the length of any side.
FAR = 89  # From a cell's centre to an octagon's side.
PITCH = NEAR + FAR

# Each corner, and the step in rows and columns across the side that starts there.
OCTAGON = {
    (-NEAR, -FAR): (-1, 0),
    (NEAR, -FAR): (-1, 1),
    (FAR, -NEAR): (0, 1),
    (FAR, NEAR): (1, 1),
    (NEAR, FAR): (1, 0),
    (-NEAR, FAR): (1, -1),
    (-FAR, NEAR): (0, -1),
    (-FAR, -NEAR): (-1, -1),
}
SQUARE = {(-NEAR, -NEAR): (-1, 0), (NEAR, -NEAR): (0, 1), (NEAR, NEAR): (1, 0), (-NEAR, NEAR): (0, -1)}


class Octagon(Tiling):
    """Octagons and small squares, which alternate like the colours of a chessboard."""

    pitch = (PITCH, PITCH)
    room = 2 * NEAR

    def around(self, row: int, column: int) -> list[Address]:
        tile = SQUARE if (row + column) % 2 else OCTAGON
        return [(row + down, column + across) for down, across in tile.values()]

    def corners(self, row: int, column: int) -> list[Point]:
        x, y = self.centre(row, column)
        return [(x + across, y + down) for across, down in (SQUARE if (row + column) % 2 else OCTAGON)]

    def centre(self, row: int, column: int) -> Point:
        return FAR + column * PITCH, FAR + row * PITCH
