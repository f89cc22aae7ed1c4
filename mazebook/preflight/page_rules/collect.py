"""Reads `rule: collect` from a page, where whatever stands in a cell is an item."""

from collections.abc import Iterator

from mazebook.core.graph import graph_from_passages
from mazebook.preflight.page_rules.signs import PrintedSigns
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

MOST_ITEMS = 8
"""More items than this can only be stray ink, and each would double the time to solve the maze."""


def read_rules(tracing: Tracing) -> PageRules:
    maze = tracing.maze
    items = frozenset(PrintedSigns(tracing).cells)
    links = graph_from_passages(len(maze.grid), tracing.passages if len(items) <= MOST_ITEMS else ())

    def moves(state: tuple[int, frozenset[int]]) -> Iterator[tuple[int, frozenset[int]]]:
        here, missing = state
        return ((cell, missing - {cell}) for cell in links[here])

    done = maze.finish, frozenset[int]()
    return PageRules((maze.start, items), moves, lambda state: state == done, lambda state: state[0])
