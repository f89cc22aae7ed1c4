"""Reads `rule: keys` from a page, where a letter on a solid shape is a door, and any other letter a key."""

from mazebook.core import move_point
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

PATCH_OFFSET_CORRIDORS = (-0.2, 0.26)
"""A door fills a small patch at this offset from its cell's centre, and a key leaves that patch bare."""
PATCH_REACH_CORRIDORS = 0.04


def read_rules(tracing: Tracing) -> PageRules:
    """Return rules in which a state is a cell, and the letters of the keys that the solver holds."""
    letters = {cell: tracing.sign_letter(cell) for cell in tracing.cells_with_signs}
    patches = {
        cell: move_point(tracing.walls.centres[cell], PATCH_OFFSET_CORRIDORS, tracing.walls.corridor)
        for cell in letters
    }
    doors = {
        cell: letters[cell]
        for cell, patch in patches.items()
        if tracing.sign_ink_at(patch, PATCH_REACH_CORRIDORS) > 0.5
    }
    keys = {cell: {letter} for cell, letter in letters.items() if letter and cell not in doors}

    def moves(state: tuple[int, frozenset[str]]) -> list[tuple[int, frozenset[str]]]:
        here, held = state
        unlocked = (cell for cell in tracing.links[here] if cell not in doors or doors[cell] in held)
        return [(cell, held.union(keys.get(cell, ()))) for cell in unlocked]

    return PageRules(
        first=(tracing.maze.start, frozenset()),
        moves=moves,
        is_solved=lambda state: state[0] == tracing.maze.finish,
        cell_of=lambda state: state[0],
    )
