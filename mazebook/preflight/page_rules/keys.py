"""Reads `rule: keys` from a page, where a letter on a solid shape is a door, and any other letter a key."""

from collections.abc import Iterator

from mazebook.core.geometry import move_point
from mazebook.core.graph import graph_from_passages
from mazebook.preflight.page_rules.signs import PrintedSigns
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

CORNER, REACH = (-0.2, 0.26), 0.04
"""A door fills this patch, and a key leaves it bare. It is measured from the cell's centre, in corridors."""


def read_rules(tracing: Tracing) -> PageRules:
    maze, signs = tracing.maze, PrintedSigns(tracing)
    links = graph_from_passages(len(maze.grid), tracing.passages)
    letters = {cell: signs.letter(cell) for cell in signs.cells}
    room = tracing.walls.corridor
    corners = {cell: move_point(tracing.walls.centres[cell], CORNER, room) for cell in letters}
    doors = {cell: letters[cell] for cell, at in corners.items() if signs.ink_at(at, REACH * room) > 0.5}
    keys = {cell: {letter} for cell, letter in letters.items() if letter and cell not in doors}

    def moves(state: tuple[int, frozenset[str]]) -> Iterator[tuple[int, frozenset[str]]]:
        here, held = state
        unlocked = (cell for cell in links[here] if cell not in doors or doors[cell] in held)
        return ((cell, held.union(keys.get(cell, ()))) for cell in unlocked)

    first = maze.start, frozenset[str]()
    return PageRules(first, moves, lambda state: state[0] == maze.finish, lambda state: state[0])
