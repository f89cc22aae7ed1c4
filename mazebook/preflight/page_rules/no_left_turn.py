"""Reads `rule: no-left-turn` from the walls on a page."""

from mazebook.core.geometry import signed_double_area
from mazebook.core.graph import graph_from_passages
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing


def read_rules(tracing: Tracing) -> PageRules:
    # A state is the cell that the solver came from, and the cell that they are in.
    maze = tracing.maze
    links, centres = graph_from_passages(len(maze.grid), tracing.passages), maze.grid.centres

    def moves(state: tuple[int, int]) -> list[tuple[int, int]]:
        before, here = state
        ahead = (cell for cell in links[here] if cell != before)
        return [
            (here, cell)
            for cell in ahead
            if signed_double_area(centres[before], centres[here], centres[cell]) >= 0
        ]

    return PageRules((maze.start, maze.start), moves, lambda at: at[1] == maze.finish, lambda at: at[1])
