"""The `square` grid."""

from mazebook.core.geometry import UNIT, Point
from mazebook.core.grids.tiling import Address, Tiling


class Square(Tiling):
    """Square cells in rows and columns."""

    def around(self, row: int, column: int) -> list[Address]:
        return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]

    def corners(self, row: int, column: int) -> list[Point]:
        x, y = column * UNIT, row * UNIT
        return [(x, y), (x + UNIT, y), (x + UNIT, y + UNIT), (x, y + UNIT)]

    def centre(self, row: int, column: int) -> Point:
        return column * UNIT + UNIT // 2, row * UNIT + UNIT // 2

    def neighbours(self) -> list[tuple[int, ...]]:
        """Return the numbers of each cell's neighbours in the whole rectangle: north, east, south and west.

        Shifting the list of cells is several times faster than asking `around` for each.
        """
        width = self.columns
        cells = list(range(self.cell_count))
        beyond = [-1] * width
        table: list[tuple[int, ...]] = list(
            zip(beyond + cells, [*cells[1:], -1], cells[width:] + beyond, [-1, *cells])
        )
        # Only the cells along the four edges have been given neighbours that do not exist.
        for cell in {*cells[:width], *cells[-width:], *cells[::width], *cells[width - 1 :: width]}:
            row, column = divmod(cell, width)
            exists = (row > 0, column < width - 1, row < self.rows - 1, column > 0)
            table[cell] = tuple(other for other, is_cell in zip(table[cell], exists) if is_cell)
        return table
