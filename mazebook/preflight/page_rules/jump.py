"""Reads `rule: jump` from the numbers on a page."""

from collections.abc import Iterator

from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing


def read_rules(tracing: Tracing) -> PageRules:
    """Return the leaps from each cell: as far as its number says, along its row or its column."""
    numbers = {cell: int(text) for cell, text in tracing.labels.items() if text.isdecimal()}

    def moves(cell: int) -> Iterator[int]:
        row, column = tracing.maze.grid.address(cell)
        far = numbers.get(cell, 0)
        for address in (row + far, column), (row - far, column), (row, column + far), (row, column - far):
            if (landing := tracing.maze.grid.find(address)) is not None:
                yield landing

    return PageRules(tracing.maze.start, moves, lambda cell: cell == tracing.maze.finish)
