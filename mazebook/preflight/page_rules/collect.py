"""Reads `rule: collect` from a page, where whatever stands in a cell is an item."""

from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

MOST_ITEMS = 8
"""More items than this can only be stray ink, and each would double the time to solve the maze."""


def read_rules(tracing: Tracing) -> PageRules:
    """Return rules in which a state is a cell, and the items that are still to be collected."""
    items = frozenset(tracing.cells_with_signs)

    def moves(state: tuple[int, frozenset[int]]) -> list[tuple[int, frozenset[int]]]:
        here, missing = state
        return [(cell, missing - {cell}) for cell in tracing.links[here]] if len(items) <= MOST_ITEMS else []

    return PageRules(
        first=(tracing.maze.start, items),
        moves=moves,
        is_solved=lambda state: state == (tracing.maze.finish, frozenset()),
        cell_of=lambda state: state[0],
    )
