"""Squares."""

from mazebook.core.geometry import UNIT, Point
from mazebook.core.grids.tiling import Address, Tiling


class Square(Tiling):
    def around(self, row: int, column: int) -> list[Address]:
        return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]

    def corners(self, row: int, column: int) -> list[Point]:
        x, y = column * UNIT, row * UNIT
        return [(x, y), (x + UNIT, y), (x + UNIT, y + UNIT), (x, y + UNIT)]

    def centre(self, row: int, column: int) -> Point:
        return column * UNIT + UNIT // 2, row * UNIT + UNIT // 2

    def neighbours(self) -> list[tuple[int, ...]]:
        """What `around` gives for the whole rectangle, by arithmetic, several times faster."""
        width, count = self.columns, self.cell_count
        cells = list(range(count))
        beyond = [-1] * width
        table: list[tuple[int, ...]] = list(
            zip(beyond + cells, [*cells[1:], -1], cells[width:] + beyond, [-1, *cells])
        )
        sides = {*cells[:width], *cells[-width:], *cells[::width], *cells[width - 1 :: width]}
        for cell in sides:
            row, column = divmod(cell, width)
            inside = (row > 0, column < width - 1, row < self.rows - 1, column > 0)
            table[cell] = tuple(other for other, exists in zip(table[cell], inside) if exists)
        return table
