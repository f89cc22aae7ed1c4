"""Reads `rule: no-left-turn` from the walls on a page."""

from mazebook.core import signed_double_area
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing


def read_rules(tracing: Tracing) -> PageRules:
    """Return rules in which a state is the cell that the solver came from, and the cell that they are in."""
    centres = tracing.maze.grid.centres

    def moves(state: tuple[int, int]) -> list[tuple[int, int]]:
        before, here = state
        return [
            (here, cell)
            for cell in tracing.links[here]
            if cell != before and signed_double_area(centres[before], centres[here], centres[cell]) >= 0
        ]

    return PageRules(
        first=(tracing.maze.start, tracing.maze.start),
        moves=moves,
        is_solved=lambda state: state[1] == tracing.maze.finish,
        cell_of=lambda state: state[1],
    )
