"""Prim's algorithm: corridors that radiate from one spot, and very many dead ends."""

from mazebook.core.graph import Passage
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng

UNSEEN, FRONTIER, IN_MAZE = range(3)


def prim(grid: Grid, rng: Rng) -> list[Passage]:
    """Join a random cell of the frontier to the maze, again and again."""
    neighbours, random = grid.neighbours, rng.random
    state = [UNSEEN] * len(grid)
    frontier, passages = [rng.below(len(grid))], []
    while frontier:
        place = int(random() * len(frontier))
        cell, frontier[place] = frontier[place], frontier[-1]
        frontier.pop()
        state[cell], ways_in = IN_MAZE, []
        for other in neighbours[cell]:
            if state[other] == IN_MAZE:
                ways_in.append(other)
            elif state[other] == UNSEEN:
                state[other] = FRONTIER
                frontier.append(other)
        if ways_in:
            passages.append((ways_in[int(random() * len(ways_in))], cell))
    return passages
