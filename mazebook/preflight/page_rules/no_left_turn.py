"""`rule: no-left-turn`, by the walls on the page."""

from mazebook.core.geometry import turn
from mazebook.core.graph import linked
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing


def no_left_turn_rules(tracing: Tracing) -> PageRules:
    """A state is the cell that one came from, and the one that one is in."""
    maze = tracing.maze
    links, centres = linked(len(maze.grid), tracing.passages), maze.grid.centres

    def moves(state: tuple[int, int]) -> list[tuple[int, int]]:
        before, here = state
        ahead = (cell for cell in links[here] if cell != before)
        return [(here, cell) for cell in ahead if turn(centres[before], centres[here], centres[cell]) >= 0]

    return PageRules((maze.start, maze.start), moves, lambda at: at[1] == maze.finish, lambda at: at[1])
